import type { Store } from "../functions/src/runtime/index.js";

/** Counts what Firestore would bill: a read for each document and at least one for a query, and each write. */
export class Meter {
  reads = 0;
  writes = 0;

  readonly around = (store: Store): Store => ({
    get: (paths) => {
      this.reads += paths.length;
      return store.get(paths);
    },
    query: async (query, after) => {
      const answer = await store.query(query, after);
      this.reads += Math.max(1, answer.docs.length);
      return answer;
    },
    commit: async (writes) => {
      const versions = await store.commit(writes);
      this.writes += writes.length;
      return versions;
    },
    purge: (path, keep) => store.purge(path, keep),
  });

  async during(work: () => Promise<unknown>): Promise<{ reads: number; writes: number }> {
    const { reads, writes } = this;
    await work();
    return { reads: this.reads - reads, writes: this.writes - writes };
  }
}
