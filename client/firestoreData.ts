import type { Data } from "../functions/src/core/index.js";
import { PermissionDenied, type Entry } from "./transport.js";

interface Snapshot {
  readonly id: string;
  data(): unknown;
}

/** The full SDK and the lite one each have a class of their own. */
const isTimestamp = (value: object): value is { toDate(): Date } =>
  "toDate" in value && typeof value.toDate === "function";

/** Firestore takes no undefined, and apps should not have to know its Timestamp. */
export function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain);
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (isTimestamp(value)) return value.toDate();
  const defined = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(defined.map(([key, item]) => [key, plain(item)]));
}

export const dataOf = (snapshot: Snapshot): Data | undefined => plain(snapshot.data()) as Data | undefined;

export const entriesOf = ({ docs }: { readonly docs: readonly Snapshot[] }): Entry[] =>
  docs.map((entry) => ({ id: entry.id, data: dataOf(entry) ?? {} }));

export function translated(error: Error, path: string): Error {
  const denied = "code" in error && error.code === "permission-denied";
  return denied ? new PermissionDenied(`You have no access to ${path}.`, { cause: error }) : error;
}

export async function attempt<T>(path: string, request: Promise<T>): Promise<T> {
  try {
    return await request;
  } catch (error) {
    throw translated(error as Error, path);
  }
}
