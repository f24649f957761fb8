import type { Sheet } from "../../core/index.js";
import type { GameFile, RecordedRound, RecordedTable } from "../gameFile/schema.js";
import { lateAnswerSheet, movingSheet, rejectedMoveSheet, surveySheet } from "./answerSheets.js";
import { playerRowsOf } from "./columns.js";
import { houseSheet, measureSheet, savingsSheet } from "./houseSheets.js";
import { ledgerSheet, playerRoundSheet } from "./playerSheets.js";
import { counted, type RoundTranscript, type TableTranscript } from "./transcript.js";
import { actionSheet, diceSheet, playerSheet, stepSheet, tableSheet } from "./tableSheets.js";

export interface FloodDataset {
  readonly sheets: Sheet[];
  /** The moves and dice that counted, as a file that `play` replays. Undefined while nobody has a seat. */
  readonly gameFile: GameFile | undefined;
  /** What a researcher would otherwise find out from numbers that do not match. */
  readonly notes: string[];
}

/** A game file has no place for a round without dice: there, a forgotten roll is an error. */
function recordedRound({ dice, players, ...moves }: RoundTranscript): RecordedRound[] {
  if (!dice) return [];
  const sales = moves.sales.map(({ seat, price }) => ({
    seat,
    price,
    ...players.find((player) => player.seat === seat)?.moving,
  }));
  const measures = moves.baskets.map(({ seat, measures }) => ({
    seat,
    measures: measures.map(({ type }) => type),
  }));
  const answers = players.flatMap(({ seat, answers }) =>
    answers.map(({ question, value }) => ({ seat, question, value })),
  );
  return [{ sales, purchases: [...moves.purchases], measures, ...(answers.length > 0 && { answers }), dice }];
}

function recordedTable({ name, seats, rounds }: TableTranscript): RecordedTable {
  const players = seats
    .filter(({ joinedInRound }) => joinedInRound <= rounds.length)
    .map(({ seat, welfareType, joinedInRound }) => ({
      seat,
      welfareType,
      ...(joinedInRound > 1 && { joinsInRound: joinedInRound }),
    }));
  return { name, players, rounds: rounds.flatMap(recordedRound) };
}

function notesOn({ name, rounds, seats, ended, isRoundVoid }: TableTranscript): string[] {
  if (seats.length === 0) return [`${name} has no players, so it is not in game.json.`];
  if (isRoundVoid)
    return [
      `${name} ended before the dice of round ${rounds.length}. That round counts for nothing: only its answers and actions are here.`,
    ];
  const unrolled = `${name} has no dice for round ${rounds.length}, so that round is in the CSV files and not in game.json.`;
  const open = `${name} has not ended, so round ${rounds.length} can still change.`;
  return [...(ended ? [] : [open]), ...(rounds.at(-1)?.dice ? [] : [unrolled])];
}

/** The export of a table, or of a workshop's tables. */
export function floodDataset(tables: readonly TableTranscript[]): FloodDataset {
  const players = playerRowsOf(tables);
  const played = tables.map(counted);
  const figures = playerRowsOf(played);
  const seated = tables.filter(({ seats }) => seats.length > 0);
  const scenario = seated[0]?.scenario;
  // These are left out when empty, so that a game without them exports exactly as it always has.
  const occasional = [movingSheet(players), lateAnswerSheet(players), rejectedMoveSheet(players)];
  return {
    sheets: [
      tableSheet(tables),
      playerSheet(tables),
      playerRoundSheet(figures),
      ledgerSheet(figures),
      houseSheet(played),
      measureSheet(played),
      savingsSheet(figures),
      surveySheet(players),
      diceSheet(tables),
      stepSheet(tables),
      actionSheet(tables),
      ...occasional.filter(({ rows }) => rows.length > 0),
    ],
    gameFile: scenario && { game: "flood", scenario, tables: seated.map(recordedTable) },
    notes: tables.flatMap(notesOn),
  };
}
