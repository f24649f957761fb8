import { houseLevel, protectionOf } from "../../../functions/src/flood/dice/protection.js";
import { marketValueOf } from "../../../functions/src/flood/dice/value.js";
import { ownerOf } from "../../../functions/src/flood/round/board.js";
import { isReleased } from "../../../functions/src/flood/round/market.js";
import { planOf } from "../../../functions/src/flood/scenario/lookUp.js";
import { sheet, type Column, type Sheet } from "../../files/dataset.js";
import { column, forEachHazard, riskColumns, ROUND, TABLE } from "./columns.js";
import type { PlayedRound } from "./history.js";

export function houseSheet(rounds: readonly PlayedRound[]): Sheet {
  const rows = rounds.flatMap(({ table, settlement }) =>
    settlement.houses.map((house) => {
      const plan = planOf(table.scenario, house.code);
      const assessment = settlement.assessments.find(({ code }) => code === house.code);
      return { table, settlement, house, plan, assessment, released: isReleased(plan, settlement.round) };
    }),
  );
  type Row = (typeof rows)[number];
  const columns: Column<Row>[] = [
    TABLE,
    ROUND,
    column("code", "The house", ({ house }) => house.code),
    column("community", "Where it stands", ({ plan }) => plan.community),
    column("rating", "How good it is to live in", ({ plan }) => plan.rating),
    column("released", "Whether it has come on the market, in this round or before", (row) => row.released),
    column(
      "owner",
      "Its owner's seat, if it has one",
      ({ settlement, house }) => ownerOf(settlement, house.code)?.seat ?? null,
    ),
    column("originalPrice", "Its price in the scenario", ({ plan }) => plan.price),
    column(
      "lastSoldPrice",
      "The price of its latest sale or purchase, if any",
      ({ house }) => house.lastSoldPrice,
    ),
    column("damageReduction", "What floods take off its value", ({ house }) => house.damageReduction),
    column("marketValue", "lastSoldPrice, or else originalPrice, less damageReduction", ({ table, house }) =>
      marketValueOf(table.scenario, house),
    ),
    ...forEachHazard<Row>((hazard, word) => [
      column(
        `${hazard}Protection`,
        `The highest ${word} die that leaves it dry, with its own and its owner's measures`,
        ({ settlement, house }) => houseLevel(protectionOf(settlement.beforeDice, house.code)[hazard]),
      ),
      column(
        `${hazard}CommunityDamage`,
        `Points by which the ${word} flooded its community; empty before the roll`,
        ({ assessment }) => assessment?.damage[hazard].community ?? null,
      ),
      column(
        `${hazard}HouseDamage`,
        `Points by which the ${word} flooded the house; empty before the roll`,
        ({ assessment }) => assessment?.damage[hazard].house ?? null,
      ),
    ]),
    ...riskColumns<Row>(({ settlement, house, released }) => ({
      board: settlement.beforeDice,
      house: released ? house.code : null,
    })),
  ];
  return sheet(
    "houses",
    "One row for each house of the scenario, at each table, in each round",
    columns,
    rows,
  );
}
