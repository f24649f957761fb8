import type { Column } from "../../core/index.js";
import type { Risk } from "../dice/risk.js";
import { HAZARD_WORDS, HAZARDS, type Hazard } from "../hazard.js";
import type { PlayerRound } from "../table/views/playerRound.js";
import type { RoundTranscript, TableTranscript } from "./transcript.js";

export function column<Row>(name: string, about: string, value: Column<Row>["value"]): Column<Row> {
  return { name, about, value };
}

/** The keys by which the sheets are joined. */
export const TABLE = column<{ table: TableTranscript }>(
  "table",
  "The table's name",
  ({ table }) => table.name,
);
export const ROUND = column<{ round: number }>("round", "Counted from 1", ({ round }) => round);
export const SEAT = column<{ seat: string }>("seat", "The player's seat at that table", ({ seat }) => seat);

/** One player's round, where most sheets start. */
export interface PlayerRow extends PlayerRound {
  readonly table: TableTranscript;
  readonly transcript: RoundTranscript;
}

export function playerRowsOf(tables: readonly TableTranscript[]): PlayerRow[] {
  return tables.flatMap((table) =>
    table.rounds.flatMap((transcript) =>
      transcript.players.map((player) => ({ ...player, table, transcript })),
    ),
  );
}

/** The same columns for rain and for the river. */
export function forEachHazard<Row>(
  columnsOf: (hazard: Hazard, word: string) => Column<Row>[],
): Column<Row>[] {
  return HAZARDS.flatMap((hazard) => columnsOf(hazard, HAZARD_WORDS[hazard]));
}

/** The exact risk of a row's house before the dice, without the float noise of 0.30000000000000004. */
export function riskColumns<Row>(riskOf: (row: Row) => Risk | null | undefined): Column<Row>[] {
  const figure = (name: "floodChance" | "expectedCost" | "expectedPenalty", about: string): Column<Row> =>
    column(name, `${about}, over all pairs of dice, with this round's measures`, (row) => {
      const risk = riskOf(row);
      return risk ? Number(risk[name].toPrecision(12)) : null;
    });
  return [
    figure("floodChance", "The chance, from 0 to 1, that water enters the house"),
    figure("expectedCost", "The mean repair cost for its owner"),
    figure("expectedPenalty", "The mean satisfaction lost by its owner"),
  ];
}
