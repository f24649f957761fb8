import { sumOf } from "../../../functions/src/core/index.js";
import type { GameFile, RecordedTable } from "../../../functions/src/flood/index.js";
import { table, type Cell, type Report } from "../../output/report.js";
import type { Results } from "./results.js";

type Row = Results["playerRounds"][number];

const floodCost = (row: Row): number => row.costPluvialDamage + row.costFluvialDamage;
const floodPenalty = (row: Row): number => row.satisfactionPluvialPenalty + row.satisfactionFluvialPenalty;

function titleOf({ name, rounds }: RecordedTable): string {
  const dice = rounds.map(({ dice }) => `${dice.pluvial}/${dice.fluvial}`).join(", ");
  return `${name}. Dice (rain/river): ${dice || "none"}`;
}

/** A line for each player and round. */
function roundsTable(recorded: RecordedTable, rows: readonly Row[]): string {
  const head = [
    "Round",
    "Seat",
    "House",
    "Rain cost",
    "River cost",
    "Penalty",
    "Money",
    "Mortgage",
    "Satisfaction",
  ];
  const cells = rows.map((row): Cell[] => [
    ...[row.round, row.seat, row.house, row.costPluvialDamage, row.costFluvialDamage, floodPenalty(row)],
    ...[row.spendableIncome, row.mortgageLeft, row.personalSatisfaction],
  ]);
  return table(titleOf(recorded), head, cells);
}

/** A line for each player, the winner first. */
export function standingsTable(recorded: RecordedTable, rows: readonly Row[]): string {
  const head = ["Seat", "Houses", "Flood costs", "Flood penalty", "Money", "Satisfaction by round"];
  const cells = rows
    .filter(({ round }) => round === recorded.rounds.length)
    .sort((a, b) => b.personalSatisfaction - a.personalSatisfaction)
    .map(({ seat, spendableIncome }): Cell[] => {
      const own = rows.filter((row) => row.seat === seat);
      const houses = own.map(({ house }) => house ?? "none").filter((house, i, all) => house !== all[i - 1]);
      const scores = own.map(({ personalSatisfaction }) => String(personalSatisfaction).padStart(3));
      return [
        seat,
        houses.join(" → "),
        sumOf(own, floodCost),
        sumOf(own, floodPenalty),
        spendableIncome,
        scores.join(" "),
      ];
    });
  return table(titleOf(recorded), head, cells);
}

export function reportOf(file: GameFile, { playerRounds, houseRounds }: Results, draw = roundsTable): Report {
  const tables = file.tables.map((recorded) =>
    draw(
      recorded,
      playerRounds.filter((row) => row.table === recorded.name),
    ),
  );
  return { json: { playerRounds, houseRounds }, text: tables.join("\n\n") };
}
