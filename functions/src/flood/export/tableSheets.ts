import { sheet, type Column, type Sheet } from "../../core/index.js";
import { STEPS, type Step } from "../table/state.js";
import { column, forEachHazard, ROUND, SEAT, TABLE } from "./columns.js";
import type { TableTranscript } from "./transcript.js";

export function tableSheet(tables: readonly TableTranscript[]): Sheet {
  const columns: Column<{ table: TableTranscript }>[] = [
    TABLE,
    column("groupId", "Its id in floodGroups", ({ table }) => table.id),
    column(
      "workshopId",
      "Its workshop's id in floodWorkshops, if it has one",
      ({ table }) => table.workshopId,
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
      ({ table }) => table.rounds.filter(({ dice }) => dice).length,
    ),
    column("ended", "Whether the facilitator has ended the game", ({ table }) => table.ended),
  ];
  return sheet(
    "tables",
    "One row for each table",
    columns,
    tables.map((table) => ({ table })),
  );
}

/** The only sheet with players' names, so that they are removed in one place. */
export function playerSheet(tables: readonly TableTranscript[]): Sheet {
  const rows = tables.flatMap((table) => table.seats.map((seat) => ({ table, ...seat })));
  const columns: Column<(typeof rows)[number]>[] = [
    TABLE,
    SEAT,
    column(
      "name",
      "The name that the player gave, or else the seat. No other file has it",
      ({ name }) => name,
    ),
    column("welfareType", "The household that the player was dealt", (row) => row.welfareType),
    column("joinedInRound", "Above 1 for a latecomer", ({ joinedInRound }) => joinedInRound),
    column("away", "Whether the table had stopped waiting for this seat", ({ away }) => away),
  ];
  return sheet("players", "One row for each seat", columns, rows);
}

export function diceSheet(tables: readonly TableTranscript[]): Sheet {
  const rows = tables.flatMap((table) =>
    table.journal
      .filter(({ dice }) => dice)
      .map((roll, i, rolls) => ({ table, ...roll, counts: rolls[i + 1]?.round !== roll.round })),
  );
  type Row = (typeof rows)[number];
  const columns: Column<Row>[] = [
    TABLE,
    ROUND,
    ...forEachHazard<Row>((hazard, word) => [
      column(`${hazard}FloodIntensity`, `The ${word} die`, ({ dice }) => dice?.[hazard] ?? null),
    ]),
    column("at", "When the facilitator entered them, in UTC", ({ at }) => new Date(at)),
    column(
      "counts",
      "FALSE for dice that were corrected later, which no other file reflects",
      ({ counts }) => counts,
    ),
  ];
  return sheet("dice", "One row for each pair of dice that was entered", columns, rows);
}

const STEP = column<{ step: Step }>("step", `One of ${STEPS.join(", ")}`, ({ step }) => step);

/** An entry left the table where the next one found it. */
function visitsAt(table: TableTranscript) {
  const now = { round: table.rounds.length, step: table.step };
  const turns = table.journal.flatMap((entry, i) => {
    const { round, step } = table.journal[i + 1] ?? now;
    const ends = entry.type === "endGame";
    return i === 0 || ends || round !== entry.round || step !== entry.step
      ? { round, step, ends, at: entry.at }
      : [];
  });
  return turns.flatMap(({ round, step, ends, at }, i) =>
    ends ? [] : { table, round, step, start: at, end: turns[i + 1]?.at },
  );
}

export function stepSheet(tables: readonly TableTranscript[]): Sheet {
  const rows = tables.flatMap(visitsAt);
  const columns: Column<(typeof rows)[number]>[] = [
    TABLE,
    ROUND,
    STEP,
    column("startedAt", "On the server's clock, in UTC", ({ start }) => new Date(start)),
    column("endedAt", "Empty for the step that the table is still in", ({ end }) =>
      end === undefined ? null : new Date(end),
    ),
    column("seconds", "From startedAt to endedAt", ({ start, end }) =>
      end === undefined ? null : (end - start) / 1000,
    ),
  ];
  return sheet(
    "step-times",
    "One row for each time a table was in a step; going back gives another",
    columns,
    rows,
  );
}

export function actionSheet(tables: readonly TableTranscript[]): Sheet {
  const rows = tables.flatMap((table) => table.journal.map((entry) => ({ table, ...entry })));
  const columns: Column<(typeof rows)[number]>[] = [
    TABLE,
    column("number", "Its place in the order in which the table took them", ({ number }) => number),
    column("at", "When it reached the server, in UTC", ({ at }) => new Date(at)),
    { ...ROUND, about: "The round that the table was in" },
    { ...STEP, about: "The step that the table was in" },
    column("by", "player, facilitator or server", ({ by }) => by),
    column(
      "seat",
      "The seat that it concerns, if any. A removed seat is in no other file",
      ({ seat }) => seat,
    ),
    column("type", "The action's type, or roll for the dice", ({ type }) => type),
    column(
      "late",
      "Whether it came too late, and counted only if the facilitator approved",
      ({ late }) => late ?? false,
    ),
  ];
  return sheet("actions", "One row for each action or roll that was not refused", columns, rows);
}
