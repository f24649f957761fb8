import { riskOf } from "../../../functions/src/flood/dice/risk.js";
import { HAZARD_WORDS, HAZARDS, type Hazard } from "../../../functions/src/flood/hazard.js";
import type { Board } from "../../../functions/src/flood/round/board.js";
import type { Table } from "../../../functions/src/flood/table/state.js";
import type { Column } from "../../files/dataset.js";

export function column<Row>(name: string, about: string, value: Column<Row>["value"]): Column<Row> {
  return { name, about, value };
}

/** The keys by which the sheets are joined. */
export const TABLE = column<{ table: Table }>("table", "The table's name", ({ table }) => table.name);
export const ROUND = column<{ table: Table }>("round", "Counted from 1", ({ table }) => table.round.number);
export const SEAT = column<{ seat: string }>("seat", "The player's seat at that table", ({ seat }) => seat);

/** The same columns for rain and for the river. */
export function forEachHazard<Row>(
  columnsOf: (hazard: Hazard, word: string) => Column<Row>[],
): Column<Row>[] {
  return HAZARDS.flatMap((hazard) => columnsOf(hazard, HAZARD_WORDS[hazard]));
}

/** Without the float noise of 0.30000000000000004. */
const tidy = (value: number): number => Number(value.toPrecision(12));

/** The exact risk of a row's house, on the board as it stood before the dice. */
export function riskColumns<Row>(
  siteOf: (row: Row) => { board: Board; house: string | null },
): Column<Row>[] {
  const figure = (name: "floodChance" | "expectedCost" | "expectedPenalty", about: string): Column<Row> =>
    column(name, `${about}, over all pairs of dice, with this round's measures`, (row) => {
      const { board, house } = siteOf(row);
      return house === null ? null : tidy(riskOf(board, house)[name]);
    });
  return [
    figure("floodChance", "The chance, from 0 to 1, that water enters the house"),
    figure("expectedCost", "The mean repair cost for its owner"),
    figure("expectedPenalty", "The mean satisfaction lost by its owner"),
  ];
}
