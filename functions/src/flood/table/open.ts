import { joinCodeFor, ok, SERVER, type Outcome, type Result } from "../../core/index.js";
import { refuse } from "../refusals.js";
import { firstRound } from "../round/round.js";
import { admitScenario } from "../scenario/admit.js";
import { conclude } from "./act.js";
import type { TableMove } from "./actions.js";
import { figuresOf } from "./figures.js";
import { addSeat } from "./seats.js";
import type { Table } from "./state.js";

export function openTable(
  { uid, at, payload }: Pick<TableMove<"create">, "uid" | "at" | "payload">,
  unit: { id: string; seed: string },
): Result<Outcome<Table>> {
  const { name, players, maxPlayers, workshop } = payload;
  if (workshop && uid !== SERVER) return refuse("not-allowed", "A workshop opens its tables itself.");
  const scenario = admitScenario(payload.scenario);
  if (!scenario.ok) return scenario;
  const round = firstRound(scenario.value);
  const empty: Table = {
    ...unit,
    name,
    workshop: workshop ? { id: workshop.id, number: workshop.number } : null,
    hosts: workshop?.hosts ?? [uid],
    joinCode: workshop?.joinCode ?? joinCodeFor(unit.seed),
    maxPlayers,
    scenario: scenario.value,
    seats: [],
    removedSeats: [],
    formerPhones: [],
    round,
    figures: figuresOf(scenario.value, round),
    step: "news",
    ended: false,
    standings: null,
    pastDice: [],
    requestsMade: 0,
    journal: [],
  };
  let table = empty;
  for (const player of players) {
    const added = addSeat(table, player);
    if (!added.ok) return added;
    table = added.value.table;
  }
  return conclude(empty, ok({ state: table, result: { joinCode: table.joinCode } }), {
    type: "create",
    uid,
    at,
  });
}
