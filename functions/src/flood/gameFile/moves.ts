import type { RecordedTable, RecordedRound } from "./schema.js";

export function newPlayersOf({ players }: RecordedTable, round: number): RecordedTable["players"] {
  return players.flatMap(({ joinsInRound = 1, ...player }) => (joinsInRound === round ? player : []));
}

/** A file may list a seat more than once; a table takes one basket from each. */
export function basketsOf({ measures }: RecordedRound): RecordedRound["measures"] {
  return [...new Set(measures.map(({ seat }) => seat))].map((seat) => ({
    seat,
    measures: measures.filter((basket) => basket.seat === seat).flatMap((basket) => basket.measures),
  }));
}

/** A later answer replaces an earlier one. Moves are sent together, so only the last is sent. */
export function answersOf({
  answers = [],
}: RecordedRound): { seat: string; answers: { question: string; value: string | number }[] }[] {
  const last = new Map(answers.map((answer) => [`${answer.seat}/${answer.question}`, answer]));
  return [...last.values()].map(({ seat, ...answer }) => ({ seat, answers: [answer] }));
}
