import type { GameFile, RecordedRound, RecordedTable } from "../../../functions/src/flood/gameFile/schema.js";
import { welfareTypeAt } from "../../../functions/src/flood/table/seats.js";
import type { History, PlayedRound } from "./history.js";

/** A game file has no place for a round without dice: there, a forgotten roll is an error. */
function recordedRound({ table }: PlayedRound): RecordedRound[] {
  const { sales, purchases, baskets, dice } = table.round;
  if (!dice) return [];
  const answers = table.seats.flatMap(({ seat, answers }) => answers.map((answer) => ({ seat, ...answer })));
  const measures = baskets.filter((basket) => basket.measures.length > 0);
  return [{ sales, purchases, measures, ...(answers.length > 0 && { answers }), dice }];
}

function recordedTable({ table, rounds }: History): RecordedTable {
  const players = table.seats.map((seat) => ({
    seat: seat.seat,
    welfareType: welfareTypeAt(table, seat),
    ...(seat.joinedInRound > 1 && { joinsInRound: seat.joinedInRound }),
  }));
  return { name: table.name, players, rounds: rounds.flatMap(recordedRound) };
}

/** The moves and dice that counted, as a file that `play` replays. Undefined while nobody has a seat. */
export function gameFileOf(histories: readonly History[]): GameFile | undefined {
  const seated = histories.filter(({ table }) => table.seats.length > 0);
  const scenario = seated[0]?.table.scenario;
  return scenario && { game: "flood", scenario, tables: seated.map(recordedTable) };
}
