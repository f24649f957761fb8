import { roughSizeOf, type Store, type Write } from "../../functions/src/runtime/index.js";

/** Well within Firestore's 10 MiB, which counts index entries too. */
const BATCH_BYTES = 1_000_000;

/** Commits what `work` adds, a batch at a time. Writes that are added together are committed together. */
export async function inBatches(
  store: Store,
  work: (add: (writes: readonly Write[]) => Promise<void>) => Promise<void>,
): Promise<void> {
  let batch: Write[] = [];
  let bytes = 0;
  await work(async (writes) => {
    batch.push(...writes);
    if ((bytes += roughSizeOf(writes)) < BATCH_BYTES) return;
    await store.commit(batch);
    [batch, bytes] = [[], 0];
  });
  if (batch.length > 0) await store.commit(batch);
}
