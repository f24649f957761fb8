import type { Snapshot, Store } from "../functions/src/runtime/index.js";

export interface Usage {
  reads: number;
  writes: number;
  /** Of all that was read and written, as JSON. */
  bytes: number;
}

/** Counts what Firestore would bill: a read for each document and at least one for a query, and each write. */
export class Meter implements Usage {
  reads = 0;
  writes = 0;
  bytes = 0;

  /** @param weighs Whether to count bytes too, which takes time. */
  constructor(private readonly weighs = false) {}

  readonly around = (store: Store): Store => ({
    get: async (paths) => this.read(paths.length, await store.get(paths)),
    query: async (query, after) => {
      const answer = await store.query(query, after);
      return this.read(Math.max(1, answer.docs.length), answer);
    },
    commit: async (writes) => {
      const versions = await store.commit(writes);
      this.writes += writes.length;
      this.weigh(writes);
      return versions;
    },
    purge: (path, keep) => store.purge(path, keep),
  });

  async during(work: () => Promise<unknown>): Promise<Usage> {
    const { reads, writes, bytes } = this;
    await work();
    return { reads: this.reads - reads, writes: this.writes - writes, bytes: this.bytes - bytes };
  }

  private read<T>(count: number, answer: Snapshot<T>): Snapshot<T> {
    this.reads += count;
    this.weigh(answer.docs);
    return answer;
  }

  private weigh(documents: unknown): void {
    if (this.weighs) this.bytes += Buffer.byteLength(JSON.stringify(documents));
  }
}
