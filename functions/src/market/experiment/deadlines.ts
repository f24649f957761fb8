import { z } from "zod";
import { getRecords, withRecords, type Records } from "../../core/index.js";

const PAGE_SIZE = 64;

export const deadlineSchema = z.tuple([z.number(), z.int()]);
/** A time, and the number of the participant whose time it is. */
export type Deadline = z.infer<typeof deadlineSchema>;

/**
 * A list that a crowd cannot make large: whenever 64 deadlines have gathered they move to a page, which is a
 * record, and only its first and last time stay here.
 */
export const deadlinesSchema = z.object({
  recent: z.array(deadlineSchema),
  pages: z.array(z.tuple([z.string(), z.number(), z.number()])),
  pagesMade: z.int(),
});
export type Deadlines = z.infer<typeof deadlinesSchema>;

export const NO_DEADLINES: Deadlines = { recent: [], pages: [], pagesMade: 0 };

type WithPages = { readonly deadlines: Readonly<Record<string, Deadline[] | null>> };

const inOrder = (a: Deadline, b: Deadline): number => a[0] - b[0] || a[1] - b[1];

function readPages(records: Records<WithPages>, pages: Deadlines["pages"]): Deadline[][] {
  const keys = pages.map(([key]) => key);
  return getRecords(records, "deadlines", keys).map((page) => page ?? []);
}

/** Infinity for an empty list. */
export function earliest({ recent, pages }: Deadlines): number {
  return Math.min(recent[0]?.[0] ?? Infinity, ...pages.map(([, first]) => first));
}

/** The numbers of those whose time has come, earliest first. */
export function dueBy({ recent, pages }: Deadlines, records: Records<WithPages>, time: number): number[] {
  const reached = pages.filter(([, first]) => first <= time);
  return [...recent, ...readPages(records, reached).flat()]
    .filter(([at]) => at <= time)
    .sort(inOrder)
    .map(([, number]) => number);
}

export interface DeadlineChange {
  readonly removed: readonly Deadline[];
  readonly added: readonly Deadline[];
  /** Starts the key of each new page. */
  readonly pagePrefix: string;
}

export function changeDeadlines<T extends WithPages>(
  list: Deadlines,
  records: Records<T>,
  { removed, added, pagePrefix }: DeadlineChange,
): { list: Deadlines; records: Records<T> } {
  if (removed.length + added.length === 0) return { list, records };
  const gone = new Set(removed.map(([, number]) => number));
  const stays = ([, number]: Deadline): boolean => !gone.has(number);
  const touched = list.pages.filter(([, first, last]) => removed.some(([at]) => at >= first && at <= last));
  const contents = readPages(records, touched);
  const written = touched.map(([key], i): [string, Deadline[]] => [key, contents[i]?.filter(stays) ?? []]);

  const recent = [...list.recent.filter(stays), ...added].sort(inOrder);
  let { pagesMade } = list;
  while (recent.length >= PAGE_SIZE) {
    written.push([`${pagePrefix}-${++pagesMade}`, recent.splice(0, PAGE_SIZE)]);
  }
  const pages = list.pages.filter((page) => !touched.includes(page));
  for (const [key, page] of written) {
    const times = page.map(([at]) => at);
    if (times.length > 0) pages.push([key, Math.min(...times), Math.max(...times)]);
  }
  const changes = written.map(([key, page]) => [key, page.length > 0 ? page : null] as const);
  return {
    list: { recent, pages, pagesMade },
    records: withRecords<WithPages, "deadlines">(records, "deadlines", changes) as Records<T>,
  };
}
