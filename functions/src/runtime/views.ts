import { isSame } from "../core/difference.js";
import type { Views } from "../core/unit.js";
import type { Write } from "./store.js";

export function viewPath(unitPath: string, key: string): string {
  if (key === "") return unitPath;
  return key.startsWith("/") ? key.slice(1) : `${unitPath}/${key}`;
}

/** Whether a view stays when the state no longer projects it. */
export function isHistory(key: string, history: readonly string[] = []): boolean {
  return history.includes(key.split("/").at(-2) ?? "");
}

/** The writes that turn one projection into the next. */
export function viewWrites(
  unitPath: string,
  before: Views,
  after: Views,
  history?: readonly string[],
): Write[] {
  const writes: Write[] = [];
  for (const [key, data] of Object.entries(after)) {
    if (isSame(before[key], data)) continue;
    // Games share joinCodes/, so a code must never replace another game's.
    const op = key.startsWith("/joinCodes/") && !(key in before) ? "create" : "set";
    writes.push({ op, path: viewPath(unitPath, key), data });
  }
  for (const key of Object.keys(before)) {
    if (!(key in after) && !isHistory(key, history))
      writes.push({ op: "delete", path: viewPath(unitPath, key) });
  }
  return writes;
}
