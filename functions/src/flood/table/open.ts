import { joinCodeFor, ok, SERVER, type Move, type Outcome, type Result } from "../../core/index.js";
import { refuse } from "../refusals.js";
import { firstRound } from "../round/round.js";
import { admitScenario } from "../scenario/admit.js";
import type { tableActions } from "./actions.js";
import { addSeat } from "./seats.js";
import type { Table } from "./state.js";

type Create = Extract<Move<typeof tableActions>, { type: "create" }>;

export function openTable(
  { uid, payload }: Pick<Create, "uid" | "payload">,
  unit: { id: string; seed: string },
): Result<Outcome<Table>> {
  const { name, players, maxPlayers, workshop } = payload;
  if (workshop && uid !== SERVER) return refuse("not-allowed", "A workshop opens its tables itself.");
  const scenario = admitScenario(payload.scenario);
  if (!scenario.ok) return scenario;
  let table: Table = {
    ...unit,
    name,
    workshop: workshop ? { id: workshop.id, number: workshop.number } : null,
    hosts: workshop?.hosts ?? [uid],
    joinCode: workshop?.joinCode ?? joinCodeFor(unit.seed),
    maxPlayers,
    scenario: scenario.value,
    seats: [],
    round: firstRound(scenario.value),
    step: "news",
    ended: false,
    pastDice: [],
    requestsMade: 0,
  };
  for (const player of players) {
    const added = addSeat(table, player);
    if (!added.ok) return added;
    table = added.value.table;
  }
  return ok({ state: table, result: { joinCode: table.joinCode } });
}
