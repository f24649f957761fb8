import { useEffect } from "react";
import type { Entry } from "../../../client/common.js";
import { useLive as useConfirmed, type Source } from "../../../client/react/index.js";
import { lastSeen, noteSeen, outdate } from "./lastSeen.js";

/** The client's hook, but for a page that was opened without a network, which shows what it saw last. */
export function useLive<T>(source: Source<T>): NonNullable<T> | null | undefined {
  const { key } = source;
  const confirmed = useConfirmed(source);
  const value = confirmed === undefined ? (lastSeen(key) as typeof confirmed) : confirmed;
  useEffect(() => void (confirmed !== undefined && outdate(key)), [key, confirmed]);
  useEffect(() => noteSeen(key, value), [key, value]);
  return value;
}

/** A list's documents, without their ids. */
export function useList<T>(source: Source<Entry<T>[]>): T[] | undefined {
  return useLive(source)?.map(({ data }) => data);
}

/** Like `useLive`, for something that is asked once for each key. */
export function useAnswer<T>(key: string, ask: () => Promise<T>): NonNullable<T> | null | undefined {
  const watch: Source<T>["watch"] = (next, fail = console.error) => {
    let isWanted = true;
    ask().then((answer) => isWanted && next(answer), fail);
    return () => (isWanted = false);
  };
  return useLive({ key, watch });
}
