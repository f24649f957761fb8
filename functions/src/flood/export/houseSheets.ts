import { sheet, type Column, type Sheet } from "../../core/index.js";
import { measureTypeOf, planOf } from "../scenario/lookUp.js";
import { column, forEachHazard, riskColumns, ROUND, SEAT, TABLE, type PlayerRow } from "./columns.js";
import type { TableTranscript } from "./transcript.js";

export function houseSheet(tables: readonly TableTranscript[]): Sheet {
  const rows = tables.flatMap((table) =>
    table.rounds.flatMap(({ number: round, houses }) =>
      houses.map((house) => ({ table, round, house, plan: planOf(table.scenario, house.code) })),
    ),
  );
  type Row = (typeof rows)[number];
  const columns: Column<Row>[] = [
    TABLE,
    ROUND,
    column("code", "The house", ({ house }) => house.code),
    column("community", "Where it stands", ({ plan }) => plan.community),
    column("rating", "How good it is to live in", ({ plan }) => plan.rating),
    column(
      "released",
      "Whether it has come on the market, in this round or before",
      ({ house }) => house.released,
    ),
    column("owner", "Its owner's seat, if it has one", ({ house }) => house.owner),
    column("originalPrice", "Its price in the scenario", ({ plan }) => plan.price),
    column(
      "lastSoldPrice",
      "The price of its latest sale or purchase, if any",
      ({ house }) => house.lastSoldPrice,
    ),
    column("damageReduction", "What floods take off its value", ({ house }) => house.damageReduction),
    column(
      "marketValue",
      "lastSoldPrice, or else originalPrice, less damageReduction",
      ({ house }) => house.marketValue,
    ),
    ...forEachHazard<Row>((hazard, word) => [
      column(
        `${hazard}Protection`,
        `The highest ${word} die that leaves it dry, with its own and its owner's measures`,
        ({ house }) => house.protection[hazard],
      ),
      column(
        `${hazard}CommunityDamage`,
        `Points by which the ${word} flooded its community; empty before the roll`,
        ({ house }) => house.damage?.[hazard].community ?? null,
      ),
      column(
        `${hazard}HouseDamage`,
        `Points by which the ${word} flooded the house; empty before the roll`,
        ({ house }) => house.damage?.[hazard].house ?? null,
      ),
    ]),
    ...riskColumns<Row>(({ house }) => house.risk),
  ];
  return sheet(
    "houses",
    "One row for each house of the scenario, at each table, in each round",
    columns,
    rows,
  );
}

export function measureSheet(tables: readonly TableTranscript[]): Sheet {
  const rows = tables.flatMap((table) => table.measures.map((measure) => ({ table, ...measure })));
  type Row = (typeof rows)[number];
  const typeOf = ({ table, type }: Row) => measureTypeOf(table.scenario, type);
  const columns: Column<Row>[] = [
    TABLE,
    { ...ROUND, about: "When it was bought, or its house came on the market with it" },
    column("seat", "Its buyer; empty if it came with the house", ({ seat }) => seat),
    column("house", "The house that it is on, or that its buyer then lived in", ({ house }) => house),
    column("measure", "The id of its type", ({ type }) => type),
    column("name", "The name of its type", (row) => typeOf(row).name),
    column("price", "What was paid for it", ({ price }) => price),
    column("attachesTo", "house or player", (row) => typeOf(row).attachesTo),
    column("lasts", "forever, oneRound or untilUsed", (row) => typeOf(row).lasts),
    ...forEachHazard<Row>((hazard, word) => [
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

export function savingsSheet(playerRounds: readonly PlayerRow[]): Sheet {
  const rows = playerRounds.flatMap(({ table, round, seat, explanation }) =>
    (explanation?.measures ?? []).map((measure) => ({ table, round, seat, ...measure })),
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
