import { PermissionDenied, type Entry, type Observer, type Stop, type Transport } from "../client/common.js";
import type { Data, Query } from "../functions/src/core/index.js";
import type { WatchedStore } from "./store/memoryStore.js";

/** As a phone's SDK would send it: without undefined. */
export const sent = (data: Data): Data => JSON.parse(JSON.stringify(data)) as Data;

/** Counted, not drawn, so that a run can be repeated. */
const idsGiven = new WeakMap<WatchedStore, number>();

/**
 * A phone's line to the in-memory store. There are no security rules here, but for "create only".
 * @param stamp Gives the time of a write.
 */
export function memoryTransport(store: WatchedStore, uid: string, stamp: () => number): Transport {
  const list = (query: Query): Entry[] => store.find(query).map(({ id, data }) => ({ id, data }));

  function follow<T>(concerns: (path: string) => boolean, read: () => T, observer: Observer<T>): Stop {
    let listening = true;
    const tell = (): void => {
      const value = read();
      queueMicrotask(() => listening && observer.next(value));
    };
    const stop = store.listen((changes) => changes.some(({ path }) => concerns(path)) && tell());
    tell();
    return () => {
      listening = false;
      stop();
    };
  }

  return {
    uid,
    newId() {
      const count = (idsGiven.get(store) ?? 0) + 1;
      idsGiven.set(store, count);
      return `id${String(count).padStart(7, "0")}`;
    },
    async create(path, data) {
      if (store.peek(path)) throw new PermissionDenied(`${path} exists already.`);
      await store.commit([{ op: "create", path, data: { ...sent(data), createdAt: new Date(stamp()) } }]);
    },
    async merge(path, data) {
      stamp();
      await store.commit([{ op: store.peek(path) ? "update" : "create", path, data: sent(data) }]);
    },
    get: (path) => Promise.resolve(store.peek(path)?.data),
    list: (query) => Promise.resolve(list(query)),
    watch: (path, observer) =>
      follow(
        (changed) => changed === path,
        () => store.peek(path)?.data,
        observer,
      ),
    watchList: (query, observer) =>
      follow(
        (changed) => changed.startsWith(`${query.collection}/`),
        () => list(query),
        observer,
      ),
  };
}
