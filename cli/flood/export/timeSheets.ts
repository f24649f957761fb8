import { SERVER } from "../../../functions/src/core/index.js";
import { STEPS } from "../../../functions/src/flood/table/steps.js";
import { sheet, type Column, type Sheet } from "../../files/dataset.js";
import { column, ROUND, TABLE } from "./columns.js";
import type { History, Moment } from "./history.js";

const STEP = column<Pick<Moment, "table">>("step", `One of ${STEPS.join(", ")}`, ({ table }) => table.step);

const timeOf = ({ input }: Moment): Date => new Date(input.at);

function visitsIn({ moments }: History): { table: Moment["table"]; start: Date; end: Date | null }[] {
  const turns = moments.filter(
    ({ before, table }) =>
      before?.step !== table.step ||
      before.round.number !== table.round.number ||
      before.ended !== table.ended,
  );
  return turns.flatMap((turn, i) => {
    const next = turns[i + 1];
    return turn.table.ended
      ? []
      : [{ table: turn.table, start: timeOf(turn), end: next ? timeOf(next) : null }];
  });
}

export function stepSheet(histories: readonly History[]): Sheet {
  const rows = histories.flatMap(visitsIn);
  const columns: Column<(typeof rows)[number]>[] = [
    TABLE,
    ROUND,
    STEP,
    column("startedAt", "On the server's clock, in UTC", ({ start }) => start),
    column("endedAt", "Empty for the step that the table is still in", ({ end }) => end),
    column(
      "seconds",
      "From startedAt to endedAt",
      ({ start, end }) => end && (end.getTime() - start.getTime()) / 1000,
    ),
  ];
  return sheet(
    "step-times",
    "One row for each time a table was in a step; going back gives another",
    columns,
    rows,
  );
}

function senderOf({ input, table }: Moment): string {
  if (!("uid" in input)) return "facilitator";
  if (input.uid === SERVER) return "server";
  return table.hosts.includes(input.uid) ? "facilitator" : "player";
}

/** The seat that an action names, or whose request it answers, or else the sender's own. */
function seatOf({ input, before, table }: Moment): string | null {
  if (input.kind !== "action") return null;
  const named = input.payload as { seat?: string; request?: number };
  const asker = before?.seats.find(({ requests }) => requests.some(({ id }) => id === named.request));
  const added = table.seats[before?.seats.length ?? 0];
  return named.seat ?? (asker ?? added ?? table.seats.find(({ uid }) => uid === input.uid))?.seat ?? null;
}

function isLate({ before, table }: Moment): boolean {
  const isNew = (id: number): boolean => id > (before?.requestsMade ?? 0);
  return table.seats.some(({ requests }) => requests.some(({ id, late }) => late && isNew(id)));
}

/** Payloads stay out: they hold join codes and names. */
export function actionSheet(histories: readonly History[]): Sheet {
  const rows = histories.flatMap(({ moments }) =>
    moments.map((moment, i) => ({ moment, table: moment.before ?? moment.table, number: i + 1 })),
  );
  const columns: Column<(typeof rows)[number]>[] = [
    TABLE,
    column("number", "Its place in the order in which the table took them", ({ number }) => number),
    column("at", "When it reached the server, in UTC", ({ moment }) => timeOf(moment)),
    { ...ROUND, about: "The round that the table was in" },
    { ...STEP, about: "The step that the table was in" },
    column("by", "player, facilitator or server", ({ moment }) => senderOf(moment)),
    column("seat", "The seat that it concerns, if any. A removed seat is in no other file", ({ moment }) =>
      seatOf(moment),
    ),
    column("type", "The action's type, or roll for the dice", ({ moment: { input } }) =>
      "type" in input ? input.type : "roll",
    ),
    column("late", "Whether it came too late, and counted only if the facilitator approved", ({ moment }) =>
      isLate(moment),
    ),
  ];
  return sheet("actions", "One row for each action or roll that was not refused", columns, rows);
}
