import { resultOf } from "../../../client/common.js";
import { required } from "../../../functions/src/core/index.js";
import type { SquadView } from "../../../functions/src/football/index.js";
import type { Progress } from "../../output/progress.js";
import { table, type Report } from "../../output/report.js";
import type { Chairman, WorldDriver } from "../driver.js";

const SLOTS_PER_DAY = 3;

/** Nine play the whole match, and two are replaced. */
const MINUTES = [90, 90, 90, 90, 90, 90, 90, 90, 90, 70, 55, 35, 20];

/** The best keeper, then the best of the rest. */
function teamSheet({ players }: SquadView): SquadView["players"] {
  const bestFirst = players.toSorted((a, b) => b.overall - a.overall);
  const keepers = bestFirst.filter(({ position }) => position === "GK");
  return [...keepers.slice(0, 1), ...bestFirst.filter((player) => !keepers.includes(player))].slice(
    0,
    MINUTES.length,
  );
}

/** A match is reported, and the scheduler fires a day's three slots. */
export async function showRecovery(
  world: WorldDriver,
  chairman: Chairman,
  progress: Progress,
): Promise<Report> {
  const readSquad = async (): Promise<SquadView> =>
    required(await chairman.phone.view("squads", chairman.clubId).get(), "squad");
  const team = teamSheet(await readSquad());
  const players = team.map(({ id }, index) => ({ playerId: id, minutes: MINUTES[index] ?? 0 }));

  progress.start("Football: a match and three slots", SLOTS_PER_DAY);
  await resultOf(world.operator.act("reportMatch", { matchId: "opening-friendly", players }));
  const squads = [await readSquad()];
  for (let slot = 1; slot <= SLOTS_PER_DAY; slot++) {
    await world.fireNextTick();
    squads.push(await readSquad());
    progress.step();
  }

  const rows = team.map(({ id, name, position, stamina }, index) => ({
    name,
    position,
    stamina,
    minutes: MINUTES[index] ?? 0,
    fitness: squads.map(
      (squad) =>
        required(
          squad.players.find((player) => player.id === id),
          name,
        ).fitness,
    ),
  }));
  const text = table(
    "Fitness after a match, and after each slot of the next day",
    ["Player", "Pos", "Stamina", "Minutes", "Match", "Slot 1", "Slot 2", "Slot 3"],
    rows.map(({ name, position, stamina, minutes, fitness }) => [
      name,
      position,
      stamina,
      minutes,
      ...fitness,
    ]),
  );
  return { json: rows, text };
}
