import { isSame } from "../core/difference.js";
import type { Data } from "../core/input.js";
import type { UnitType, Views } from "../core/unit.js";
import type { Write } from "./store.js";

export function viewPath(unitPath: string, key: string): string {
  if (key === "") return unitPath;
  return key.startsWith("/") ? key.slice(1) : `${unitPath}/${key}`;
}

export const collectionOf = (key: string): string => key.split("/").at(-2) ?? "";

export function isIn(collections: readonly string[] | undefined, key: string): boolean {
  return collections?.includes(collectionOf(key)) ?? false;
}

/** What a commit does to each view: its new fields, or null to delete it. */
export type ViewChanges = ReadonlyMap<string, Data | null>;

/** @param isOutdated Names the views to write even if they seem unchanged, since older rules wrote them. */
export function viewChanges(
  { history }: Pick<UnitType<unknown, never>, "history">,
  before: Views,
  after: Views,
  isOutdated: (key: string) => boolean,
): Map<string, Data | null> {
  const changes = new Map<string, Data | null>();
  for (const key in after) {
    if (isOutdated(key) || !isSame(before[key], after[key])) changes.set(key, after[key] ?? null);
  }
  for (const key in before) {
    if (!(key in after) && !isIn(history, key)) changes.set(key, null);
  }
  return changes;
}

export function viewWrites(
  { unique = [] }: Pick<UnitType<unknown, never>, "unique">,
  unitPath: string,
  before: Views,
  changes: ViewChanges,
): Write[] {
  // Games share joinCodes/, so a code must never replace another game's.
  const claimed = [...unique, "joinCodes"];
  return [...changes].map(([key, data]): Write => {
    const path = viewPath(unitPath, key);
    if (data === null) return { op: "delete", path };
    return { op: isIn(claimed, key) && !(key in before) ? "create" : "set", path, data };
  });
}
