import { sheet, type Column, type Sheet } from "../../core/index.js";
import { lineSchema, type Line } from "../round/ledger.js";
import type { PlayerResult } from "../settlement/settle.js";
import { planOf } from "../scenario/lookUp.js";
import { column, forEachHazard, riskColumns, ROUND, SEAT, TABLE, type PlayerRow } from "./columns.js";

const result = (name: keyof PlayerResult, about: string): Column<PlayerRow> =>
  column(name, about, (row) => row[name]);

/** Before the roll a bill is unknown, which is not the same as 0. */
const billed = (name: keyof PlayerResult, about: string): Column<PlayerRow> =>
  column(name, `${about}; empty before the roll`, (row) => (row.transcript.dice ? row[name] : null));

const hazardColumns = forEachHazard<PlayerRow>((hazard, word) => [
  column(`${hazard}FloodIntensity`, `The ${word} die`, (row) => row.transcript.dice?.[hazard] ?? null),
  column(
    `${hazard}BaseProtection`,
    `The community's own protection against the ${word}`,
    (row) => row[`${hazard}BaseProtection`],
  ),
  column(`${hazard}CommunityDelta`, "What the news adds to that", (row) => row[`${hazard}CommunityDelta`]),
  column(
    `${hazard}HouseDelta`,
    "What the house's and the player's measures add",
    (row) => row[`${hazard}HouseDelta`],
  ),
  column(
    `${hazard}HouseDamage`,
    `Points by which the ${word} die passed those three together`,
    (row) => row.explanation?.[hazard].houseDamage ?? null,
  ),
]);

export function playerRoundSheet(rows: readonly PlayerRow[]): Sheet {
  const columns: Column<PlayerRow>[] = [
    TABLE,
    ROUND,
    SEAT,
    result(
      "house",
      "The code of the player's house; without one, this and the house's other columns are empty",
    ),
    billed("costPluvialDamage", "Repairs paid for the rain"),
    billed("costFluvialDamage", "Repairs paid for the river"),
    billed("satisfactionPluvialPenalty", "Satisfaction lost to the rain"),
    billed("satisfactionFluvialPenalty", "Satisfaction lost to the river"),
    result("spendableIncome", "Money at the end of the round; below 0 is debt"),
    result("personalSatisfaction", "Satisfaction at the end of the round"),
    result("mortgageLeft", "The loan at the end of the round"),
    column(
      "closed",
      "FALSE for a round still in play, whose figures can change",
      (row) => row.transcript.closed,
    ),
    column("welfareType", "The player's household", (row) => row.welfareType),
    column("community", "Where the house stands", ({ table, house }) =>
      house === null ? null : planOf(table.scenario, house).community,
    ),
    ...hazardColumns,
    ...riskColumns<PlayerRow>(
      ({ transcript, house }) => transcript.houses.find(({ code }) => code === house)?.risk,
    ),
    column(
      "explanation",
      "The flood bill as the player read it",
      ({ explanation, explanationText }) => explanation && explanationText,
    ),
  ];
  return sheet("player-rounds", "One row for each player in each round", columns, rows);
}

export function ledgerSheet(playerRounds: readonly PlayerRow[]): Sheet {
  const rows = playerRounds.flatMap(({ table, round, seat, lines }) =>
    lines.map((line, i) => ({ table, round, seat, line, number: i + 1 })),
  );
  type Row = (typeof rows)[number];
  const part = (name: keyof Line, about: string): Column<Row> =>
    column(name, about, ({ line }) => line[name]);
  const columns: Column<Row>[] = [
    TABLE,
    ROUND,
    SEAT,
    column("line", "Its order within the player's round", ({ number }) => number),
    part(
      "kind",
      `One of ${lineSchema.shape.kind.options.join(", ")}. Leave out broughtForward when adding up several rounds`,
    ),
    part("subject", "The house, community or measure type that it is about"),
    part("money", "Received, or below 0 paid. A round's lines add up to spendableIncome"),
    part("satisfaction", "Gained, or below 0 lost. A round's lines add up to personalSatisfaction"),
    part("mortgage", "Borrowed, or below 0 repaid. A round's lines add up to mortgageLeft"),
    column("text", "The line as the player read it", ({ line }) => line.text),
  ];
  return sheet("ledger-lines", "One row for each item in a player's account of a round", columns, rows);
}
