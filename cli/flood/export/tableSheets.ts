import { welfareTypeAt } from "../../../functions/src/flood/table/seats.js";
import { sheet, type Column, type Sheet } from "../../files/dataset.js";
import { column, forEachHazard, ROUND, SEAT, TABLE } from "./columns.js";
import type { History } from "./history.js";

export function tableSheet(histories: readonly History[]): Sheet {
  const columns: Column<History>[] = [
    TABLE,
    column("groupId", "Its id in floodGroups", ({ table }) => table.id),
    column(
      "workshopId",
      "Its workshop's id in floodWorkshops, if it has one",
      ({ table }) => table.workshop?.id ?? null,
    ),
    column(
      "scenario",
      "The id of the scenario, which game.json holds whole",
      ({ table }) => table.scenario.id,
    ),
    column("players", "How many seats it has", ({ table }) => table.seats.length),
    column(
      "roundsRolled",
      "How many of its rounds have dice",
      ({ rounds }) => rounds.filter(({ settlement }) => settlement.dice).length,
    ),
    column("ended", "Whether the facilitator has ended the game", ({ table }) => table.ended),
  ];
  return sheet("tables", "One row for each table", columns, histories);
}

/** The only sheet with players' names, so that they are removed in one place. */
export function playerSheet(histories: readonly History[]): Sheet {
  const rows = histories.flatMap(({ table }) => table.seats.map((seat) => ({ table, ...seat })));
  const columns: Column<(typeof rows)[number]>[] = [
    TABLE,
    SEAT,
    column(
      "name",
      "The name that the player gave, or else the seat. No other file has it",
      ({ name }) => name,
    ),
    column("welfareType", "The household that the player was dealt", (row) => welfareTypeAt(row.table, row)),
    column("joinedInRound", "Above 1 for a latecomer", ({ joinedInRound }) => joinedInRound),
    column("away", "Whether the table had stopped waiting for this seat", ({ away }) => away),
  ];
  return sheet("players", "One row for each seat", columns, rows);
}

export function diceSheet(histories: readonly History[]): Sheet {
  const rows = histories.flatMap(({ moments }) => {
    const rolls = moments.filter(
      ({ before, table }) => table.round.dice && table.round.dice !== before?.round.dice,
    );
    return rolls.map(({ table, input }, i) => ({
      table,
      at: new Date(input.at),
      counts: rolls[i + 1]?.table.round.number !== table.round.number,
    }));
  });
  type Row = (typeof rows)[number];
  const columns: Column<Row>[] = [
    TABLE,
    ROUND,
    ...forEachHazard<Row>((hazard, word) => [
      column(`${hazard}FloodIntensity`, `The ${word} die`, ({ table }) => table.round.dice?.[hazard] ?? null),
    ]),
    column("at", "When the facilitator entered them, in UTC", ({ at }) => at),
    column(
      "counts",
      "FALSE for dice that were corrected later, which no other file reflects",
      ({ counts }) => counts,
    ),
  ];
  return sheet("dice", "One row for each pair of dice that was entered", columns, rows);
}
