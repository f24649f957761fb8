// What a workshop's phones are billed, from the listeners that the app's screens hold.
import { matches, type Data, type Query } from "../functions/src/core/index.js";
import { collectionOf, parentOf, type Change } from "../functions/src/runtime/index.js";
import type { MemoryBackend } from "../testing/index.js";

/** A document under a table, or a list there. */
type Listened = string | Query;

const where = (collection: string, field: string, value: unknown): Query => ({
  collection,
  where: [[field, "==", value]],
});
const HOUSES: Query = {
  collection: "houseGroups",
  where: [["status", "in", ["onMarket", "owned", "offMarket"]]],
};

/** The town is counted from each round's start until its dice, which is longer than the buying step shows it. */
export function playerListens(uid: string, seat: unknown, { rolled }: Data, house: unknown): Listened[] {
  const always = ["", `members/${uid}`, "scenario/current", where("playerRounds", "seat", seat)];
  return [...always, rolled ? `houseGroups/${String(house)}` : HOUSES];
}

/** All of the Round and Town tabs. */
export function hostListens(uid: string, { round }: Data): Listened[] {
  return [
    ...["", `members/${uid}`, "scenario/current", "wholeScenario/current", "desk/current"],
    ...["groupRounds", "houseRounds"].map((name) => `${name}/${String(round)}`),
    ...["playerRounds", "houseRisks"].map((name) => where(name, "round", round)),
    HOUSES,
  ];
}

/** Each answer to a listener costs its documents, and one read for the security rules' look at the member. */
export function countPhoneReads({ store }: MemoryBackend): () => number {
  const held = new Map<string, Set<string>>();
  let reads = 0;

  function listenersOf(table: string, uid: string, { role, seat }: Data): Listened[] {
    const root = store.peek(table)?.data ?? {};
    const account = store.peek(`${table}/playerRounds/${String(root.round)}_${String(seat)}`)?.data;
    if (role !== "host") return playerListens(uid, seat, root, account?.house);
    // Each of a workshop's facilitators may lead any table, and one does.
    return uid === (root.hosts as string[])[0] ? hostListens(uid, root) : [];
  }

  function delivered(table: string, listened: Listened, changes: readonly Change[] | undefined): number {
    if (typeof listened === "string") {
      const own = listened ? `${table}/${listened}` : table;
      return Number(!changes || changes.some(({ path }) => path === own));
    }
    const query = { ...listened, collection: `${table}/${listened.collection}` };
    if (!changes) return Math.max(store.find(query).length, 1);
    return changes.filter(
      ({ path, after }) => collectionOf(path) === query.collection && after && matches(after.data, query),
    ).length;
  }

  store.listen((changes) => {
    // Its sender listens to an action until it has its receipt.
    reads +=
      2 * changes.filter(({ path, after }) => path.includes("/actions/") && !after?.id.includes(".")).length;
    for (const { path, id: uid, data } of store.find({ collection: "members", group: true })) {
      const table = parentOf(path);
      if (!table.startsWith("floodGroups/")) continue;
      const listeners = listenersOf(table, uid, data);
      for (const listened of listeners) {
        const isHeld = held.get(path)?.has(JSON.stringify(listened));
        const documents = delivered(table, listened, isHeld ? changes : undefined);
        reads += documents && documents + 1;
      }
      held.set(path, new Set(listeners.map((listened) => JSON.stringify(listened))));
    }
  });
  return () => reads;
}
