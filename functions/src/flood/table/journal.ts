import { z } from "zod";
import { SERVER, type Outcome, type Views } from "../../core/index.js";
import { DEALS_AND_BASKETS, listOf } from "./entries.js";
import { journalEntrySchema, type JournalEntry, type Table } from "./state.js";

/*
 * What was done at a table and when, for its hosts and their export. The log cannot serve, since it holds the
 * seed. The latest entries travel in the desk, which changes anyway, so that an input costs no further write.
 */

const PAGE_SIZE = 20;

export const journalPageSchema = z.object({ entries: z.array(journalEntrySchema) });

/** Writes out full pages. The last entry always stays in the state, since the next is numbered from it. */
export function paginate(table: Table, entries: readonly JournalEntry[]): { state: Table; views: Views } {
  const full = Math.max(Math.ceil(entries.length / PAGE_SIZE) - 1, 0);
  const pages = Array.from({ length: full }, (_, i) => entries.slice(i * PAGE_SIZE, (i + 1) * PAGE_SIZE));
  const keyOf = ([first]: JournalEntry[]): string => `journal/${Math.ceil((first?.number ?? 1) / PAGE_SIZE)}`;
  return {
    state: { ...table, journal: entries.slice(full * PAGE_SIZE) },
    views: Object.fromEntries(pages.map((page) => [keyOf(page), { entries: page }])),
  };
}

/** An action, or with the type "roll" and no sender, the facilitator's dice. */
export interface TableInput {
  readonly type: string;
  readonly at: number;
  readonly uid?: string;
  readonly payload?: object;
}

export function senderOf(hosts: readonly string[], uid: string | undefined): JournalEntry["by"] {
  if (uid === SERVER) return "server";
  return uid === undefined || hosts.includes(uid) ? "facilitator" : "player";
}

/** The seat that an action names, or whose request it answers, or that it adds, or else the sender's own. */
function seatOf(before: Table, after: Table, { type, uid, payload }: TableInput): string | null {
  if (type === "create") return null;
  const named: { seat?: string; request?: number } = payload ?? {};
  const asker = before.seats.find(({ requests }) => requests.some(({ id }) => id === named.request));
  const added = after.seats[before.seats.length];
  return named.seat ?? (asker ?? added ?? after.seats.find((seat) => seat.uid === uid))?.seat ?? null;
}

export function withJournalEntry(before: Table, outcome: Outcome<Table>, input: TableInput): Outcome<Table> {
  const after = outcome.state;
  const { dice } = after.round;
  const late = after.seats.some(({ requests }) =>
    requests.some(({ id, late }) => late && id > before.requestsMade),
  );
  const entered = DEALS_AND_BASKETS.find((kind) =>
    listOf(after.round, kind).some((move) => !listOf(before.round, kind).includes(move)),
  );
  const entry: JournalEntry = {
    number: (before.journal.at(-1)?.number ?? 0) + 1,
    at: input.at,
    round: before.round.number,
    step: before.step,
    by: senderOf(after.hosts, input.uid),
    seat: seatOf(before, after, input),
    type: input.type,
    ...(late && { late }),
    ...(entered && { entered }),
    ...(dice && dice !== before.round.dice && { dice }),
  };
  const { state, views } = paginate(after, [...before.journal, entry]);
  return { ...outcome, state, views: { ...outcome.views, ...views } };
}
