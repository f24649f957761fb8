// A player who reloads without a network gets the screen that they last saw, under the notice that it may be out of
// date. With a network, only what the server confirms is ever shown. A host's screens are never kept.
import { isOutOfReach } from "./site.js";
import { keep, recall } from "./storage.js";

const KEY = "last-seen";
const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

const asDate = (_: string, value: unknown): unknown =>
  typeof value === "string" && ISO_TIME.test(value) ? new Date(value) : value;

const earlier = new Map(Object.entries(recall<object>(KEY, asDate) ?? {}));
const onScreen = new Map<object, [key: string, value: unknown]>();

export function lastSeen(key: string): unknown {
  return isOutOfReach() ? earlier.get(key) : undefined;
}

/** Once the server has spoken, what was seen earlier must not come back. */
export function outdate(key: string): void {
  earlier.delete(key);
}

/** Notes a value as being on the screen, until the returned function is called. */
export function noteSeen(key: string, value: unknown): () => void {
  const note = {};
  onScreen.set(note, [key, value]);
  return () => onScreen.delete(note);
}

function save(): void {
  if (!location.hash.startsWith("#/host/")) keep(KEY, Object.fromEntries(onScreen.values()));
}

addEventListener("pagehide", save);
document.addEventListener("visibilitychange", save);
