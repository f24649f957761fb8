/** `roundkeeper/client/react`: hooks for React and React Native. */
import { useEffect, useRef, useState } from "react";
import type { Client, ConnectionState } from "../client.js";
import type { Live } from "../live.js";
import type { Entry } from "../transport.js";

export type Source<T> = Pick<Live<T>, "key" | "watch">;

/** Undefined while it loads, and null if it does not exist. A failure goes to the nearest error boundary. */
export function useLive<T>(source: Source<T>): NonNullable<T> | null | undefined {
  const { key } = source;
  const [heard, setHeard] = useState<{ key: string; value?: T; error?: Error }>();
  // A handle makes a new `Live` at each render, and only another key calls for another listener.
  const latest = useRef(source);
  useEffect(() => void (latest.current = source));
  useEffect(
    () =>
      latest.current.watch(
        (value) => setHeard({ key, value }),
        (error) => setHeard({ key, error }),
      ),
    [key],
  );
  if (heard?.key !== key) return undefined;
  if (heard.error) throw heard.error;
  return heard.value ?? null;
}

/** A list's documents, without their ids. */
export function useList<T>(source: Source<Entry<T>[]>): T[] | undefined {
  return useLive(source)?.map(({ data }) => data);
}

export function useConnection(client: Client): ConnectionState {
  const [state, setState] = useState<ConnectionState>({ status: "connected", waiting: 0 });
  useEffect(() => client.watchConnection(setState), [client]);
  return state;
}

/** The server's time in milliseconds, which it renews four times a second. */
export function useServerTime({ clock }: Client): number {
  const [now, setNow] = useState(() => clock.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(clock.now()), 250);
    return () => clearInterval(timer);
  }, [clock]);
  return now;
}
