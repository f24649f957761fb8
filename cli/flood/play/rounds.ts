import { resultOf } from "../../../client/common.js";
import {
  answersOf,
  basketsOf,
  newPlayersOf,
  type RecordedRound,
  type RecordedTable,
} from "../../../functions/src/flood/index.js";
import type { Mover, TableHandle } from "./movers.js";

async function makeMoves(mover: Mover, round: number, recorded: RecordedRound): Promise<void> {
  const inRound = <Move>(moves: Move[]): (Move & { round: number })[] =>
    moves.map((move) => ({ ...move, round }));
  await mover.play(round, "selling", "sell", inRound(recorded.sales));
  await mover.play(round, "buying", "buy", inRound(recorded.purchases));
  await mover.play(round, "measures", "buyMeasures", inRound(basketsOf(recorded)));
  await mover.play(round, "survey", "answer", inRound(answersOf(recorded)));
}

/** Plays a table's rounds. The last is left open, so that its dice can still be corrected. */
export async function playRounds(
  table: TableHandle,
  recorded: RecordedTable,
  mover: Mover,
  onRound: () => void,
): Promise<void> {
  for (const [i, moves] of recorded.rounds.entries()) {
    const round = i + 1;
    if (round > 1) {
      await resultOf(table.act("nextRound", { round: round - 1 }));
      for (const player of newPlayersOf(recorded, round)) {
        await resultOf(table.act("seatPlayer", { round, ...player }));
      }
    }
    await mover.welcome(newPlayersOf(recorded, round).map(({ seat }) => seat));
    await makeMoves(mover, round, moves);
    await resultOf(table.roll(round, moves.dice));
    onRound();
  }
}
