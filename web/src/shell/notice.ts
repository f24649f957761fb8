import { useSyncExternalStore } from "react";

export interface Notice {
  readonly tone: "good" | "bad";
  readonly text: string;
}

const GOOD_NEWS_MS = 4_000;
const listeners = new Set<() => void>();
let current: Notice | null = null;

/** Shows one message at the foot of the screen. Bad news stays until it is dismissed or the next move is made. */
export function notify(notice: Notice | null): void {
  current = notice;
  listeners.forEach((listener) => listener());
  if (notice?.tone === "good") setTimeout(() => current === notice && notify(null), GOOD_NEWS_MS);
}

function watchNotice(changed: () => void): () => void {
  listeners.add(changed);
  return () => listeners.delete(changed);
}

export function useNotice(): Notice | null {
  return useSyncExternalStore(watchNotice, () => current);
}

addEventListener("hashchange", () => notify(null));
