import { messageWrite } from "./actions.js";
import { eachDoc, parentOf, type Store } from "./store.js";

/**
 * Gives every game with a running clock the time for which a local server was down. Call it before any input or
 * sweep reaches them. The action is dated `from`, so it comes before the deadlines that fell in the outage.
 */
export async function announceOutage(store: Store, from: number, until: number): Promise<void> {
  const payload = { ms: Math.max(Math.round(until - from), 0) };
  const states = eachDoc(store, { collection: "state", group: true, select: ["collection", "dueAt"] });
  for await (const { path, data } of states) {
    // The first release stored no `dueAt`, so any of its games may have a clock.
    if (data.collection === undefined || data.dueAt === null) continue;
    const message = { to: parentOf(path), type: "outage", payload };
    await store.commit([messageWrite(message, ["outage", Math.round(until)], from)]);
  }
}
