import { ownerOf } from "../../../functions/src/flood/round/board.js";
import { openRound } from "../../../functions/src/flood/round/opening.js";
import type { Measure } from "../../../functions/src/flood/round/position.js";
import { measureTypeOf } from "../../../functions/src/flood/scenario/lookUp.js";
import type { Table } from "../../../functions/src/flood/table/state.js";
import { sheet, type Column, type Sheet } from "../../files/dataset.js";
import { column, forEachHazard, ROUND, SEAT, TABLE } from "./columns.js";
import type { History, PlayedRound } from "./history.js";
import type { PlayerRound } from "./playerSheets.js";

interface Acquisition {
  readonly table: Table;
  readonly measure: Measure;
  readonly buyer: string | null;
  readonly house: string | null;
  readonly consumedInRound: number | null;
}

const alike = (a: Measure) => (b: Measure) =>
  a.type === b.type && a.house === b.house && a.seat === b.seat && a.boughtInRound === b.boughtInRound;

/** The measures that are new in a round: first those that came with a house, then those that were bought. */
function acquisitionsIn({ table, settlement }: PlayedRound, atTheEnd: readonly Measure[]): Acquisition[] {
  const carriedOver = table.round.opening.measures.length;
  const cameWithHouses = openRound(table.scenario, table.round).measures.length - carriedOver;
  return settlement.measures.slice(carriedOver).map((measure, i, fresh) => {
    const holder =
      measure.house === null
        ? settlement.players.find(({ seat }) => seat === measure.seat)
        : ownerOf(settlement, measure.house);
    // A house can come with two measures that only their order tells apart.
    const twinsBefore = fresh.slice(0, i).filter(alike(measure)).length;
    return {
      table,
      measure,
      buyer: i < cameWithHouses ? null : (holder?.seat ?? null),
      house: measure.house ?? holder?.house ?? null,
      consumedInRound: atTheEnd.filter(alike(measure))[twinsBefore]?.consumedInRound ?? null,
    };
  });
}

export function measureSheet(histories: readonly History[]): Sheet {
  const rows = histories.flatMap(({ rounds }) =>
    rounds.flatMap((round) => acquisitionsIn(round, rounds.at(-1)?.settlement.measures ?? [])),
  );
  const typeOf = ({ table, measure }: Acquisition) => measureTypeOf(table.scenario, measure.type);
  const columns: Column<Acquisition>[] = [
    TABLE,
    { ...ROUND, about: "When it was bought, or its house came on the market with it" },
    column("seat", "Its buyer; empty if it came with the house", ({ buyer }) => buyer),
    column("house", "The house that it is on, or that its buyer then lived in", ({ house }) => house),
    column("measure", "The id of its type", ({ measure }) => measure.type),
    column("name", "The name of its type", (row) => typeOf(row).name),
    column("price", "What was paid for it", ({ measure }) => measure.price),
    column("attachesTo", "house or player", (row) => typeOf(row).attachesTo),
    column("lasts", "forever, oneRound or untilUsed", (row) => typeOf(row).lasts),
    ...forEachHazard<Acquisition>((hazard, word) => [
      column(
        `${hazard}Protection`,
        `What it adds against the ${word}`,
        (row) => typeOf(row)[`${hazard}Protection`],
      ),
    ]),
    column("consumedInRound", "When a flood used it up, if one did", (row) => row.consumedInRound),
  ];
  return sheet("measures", "One row for each measure that was bought or came with a house", columns, rows);
}

export function savingsSheet(playerRounds: readonly PlayerRound[]): Sheet {
  const rows = playerRounds.flatMap(({ table, seat, explanation }) =>
    (explanation?.measures ?? []).map((measure) => ({ table, seat, ...measure })),
  );
  const columns: Column<(typeof rows)[number]>[] = [
    TABLE,
    ROUND,
    SEAT,
    column("measure", "The id of its type", ({ type }) => type),
    column("consumed", "Whether this roll used it up", ({ consumed }) => consumed),
    column(
      "savedCost",
      "How much more the repairs would have cost without this one measure",
      (row) => row.savedCost,
    ),
    column(
      "savedPenalty",
      "How much more satisfaction would have been lost without it",
      (row) => row.savedPenalty,
    ),
  ];
  return sheet(
    "measure-savings",
    "One row for each measure that protected a player at a roll",
    columns,
    rows,
  );
}
