import { useEffect, useEffectEvent, useState } from "react";
import type { Entry, Live } from "../../../client/index.js";
import { lastSeen, noteSeen, outdate } from "./lastSeen.js";

type Source<T> = Pick<Live<T>, "key" | "watch">;

interface Heard<T> {
  readonly key: string;
  readonly value?: T;
  readonly error?: Error;
}

/** Undefined while it loads, and null if it does not exist. A failure goes to the nearest error boundary. */
export function useLive<T>(source: Source<T>): NonNullable<T> | null | undefined {
  const { key } = source;
  const [heard, setHeard] = useState<Heard<T>>();
  const listen = useEffectEvent(() =>
    source.watch(
      (value) => {
        outdate(key);
        setHeard({ key, value });
      },
      (error) => setHeard({ key, error }),
    ),
  );
  useEffect(() => listen(), [key]);
  const isHeard = heard?.key === key;
  const value = isHeard ? (heard.value ?? null) : (lastSeen(key) as NonNullable<T> | null | undefined);
  useEffect(() => noteSeen(key, value), [key, value]);
  if (isHeard && heard.error) throw heard.error;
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
