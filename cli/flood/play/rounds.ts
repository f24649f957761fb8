import { resultOf } from "../../../client/receipt.js";
import { joinersOf } from "../../../functions/src/flood/gameFile/play.js";
import type { RecordedRound, RecordedTable } from "../../../functions/src/flood/gameFile/schema.js";
import type { NewPlayer } from "../../../functions/src/flood/table/actions.js";
import type { Step } from "../../../functions/src/flood/table/steps.js";
import type { Mover, TableHandle } from "./movers.js";

export function newPlayersOf(recorded: RecordedTable, round: number): NewPlayer[] {
  return joinersOf(recorded, round).map(({ joinsInRound, ...player }) => player);
}

/** A file may list a seat more than once; a table takes one basket from each. */
function basketsOf({ measures }: RecordedRound): RecordedRound["measures"] {
  return [...new Set(measures.map(({ seat }) => seat))].map((seat) => ({
    seat,
    measures: measures.filter((basket) => basket.seat === seat).flatMap((basket) => basket.measures),
  }));
}

/** Of two answers to one question, the later counts. */
function lastAnswersOf({ answers = [] }: RecordedRound): NonNullable<RecordedRound["answers"]> {
  return [...new Map(answers.map((answer) => [`${answer.seat}/${answer.question}`, answer])).values()];
}

async function makeMoves(mover: Mover, round: number, recorded: RecordedRound): Promise<void> {
  /** The moves of one step do not depend on each other, so they travel together. */
  async function inStep<Move>(step: Step, moves: Move[], make: (move: Move) => Promise<void>): Promise<void> {
    if (moves.length === 0) return;
    await mover.reach(round, step);
    await Promise.all(moves.map(make));
  }
  await inStep("selling", recorded.sales, (sale) => mover.make("sell", { round, ...sale }));
  await inStep("buying", recorded.purchases, (purchase) => mover.make("buy", { round, ...purchase }));
  await inStep("measures", basketsOf(recorded), (basket) => mover.make("buyMeasures", { round, ...basket }));
  await inStep("survey", lastAnswersOf(recorded), ({ seat, ...answer }) =>
    mover.make("answer", { round, seat, answers: [answer] }),
  );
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
    await mover.welcome(joinersOf(recorded, round).map(({ seat }) => seat));
    await makeMoves(mover, round, moves);
    await resultOf(table.roll(round, moves.dice));
    onRound();
  }
}
