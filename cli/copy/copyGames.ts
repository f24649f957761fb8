import { isSame, type Role } from "../../functions/src/core/index.js";
import {
  collectionOf,
  getDoc,
  lastId,
  outageWrites,
  statePath,
  UPGRADE_NOTES,
  type Doc,
  type Write,
} from "../../functions/src/runtime/index.js";
import type { Target } from "../backend/target.js";
import { UserError } from "../userError.js";
import { inBatches } from "./batches.js";

export interface Copied {
  readonly games: string[];
  /** The games that the destination has already. They are left as they are. */
  readonly skipped: string[];
  readonly documents: number;
  readonly accounts: number;
  /** The addresses of those who must choose a new password. */
  readonly withoutPassword: string[];
  /** The addresses that belong to another account at the destination. Their accounts came without them. */
  readonly takenAddresses: string[];
}

const gameOf = (path: string): string => path.split("/", 2).join("/");
const writeOf = ({ path, data }: Doc): Write => ({ op: "set", path, data });

/** What sets a game going: its own document, its state, and the inputs and jobs that wait. */
function isLive({ path, data }: Doc): boolean {
  const waits = data.status === "pending" && ["actions", "jobs"].includes(lastId(collectionOf(path)));
  return waits || path === gameOf(path) || path === statePath(gameOf(path));
}

async function copyAccounts(
  source: Target,
  destination: Target,
  roles: readonly Role[],
): Promise<Pick<Copied, "accounts" | "withoutPassword" | "takenAddresses">> {
  const copied = { accounts: 0, withoutPassword: [] as string[], takenAddresses: [] as string[] };
  for (const account of await source.users.named(roles)) {
    const { uid, email, password } = account;
    if (await destination.users.find(uid)) continue;
    const isTaken = email !== null && (await destination.users.find(email)) !== undefined;
    await destination.users.add(isTaken ? { ...account, email: null, password: null } : account);
    copied.accounts++;
    if (isTaken) copied.takenAddresses.push(email);
    else if (email !== null && !password) copied.withoutPassword.push(email);
  }
  return copied;
}

/**
 * Copies the games that the destination lacks. Triggers run there meanwhile, so each game's live documents come last
 * and in one commit. A copy that was cut short can therefore be run again.
 */
export async function copyGames(
  source: Target,
  destination: Target,
  collections: readonly string[],
  roles: readonly Role[],
): Promise<Copied> {
  const { readAt: from } = await source.store.get(["joinCodes/-"]);
  const accounts = await copyAccounts(source, destination, roles);
  /** By game. Null for one that is skipped. */
  const live = new Map<string, Doc[] | null>();
  let documents = 0;

  await inBatches(destination.store, async (add) => {
    for (const collection of collections) {
      for await (const doc of source.documents(collection)) {
        const game = gameOf(doc.path);
        if (!live.has(game)) live.set(game, (await getDoc(destination.store, statePath(game))) ? null : []);
        const held = live.get(game);
        if (!held) continue;
        documents++;
        if (isLive(doc)) held.push(doc);
        else await add([writeOf(doc)]);
      }
    }
    for await (const doc of source.documents("joinCodes")) {
      const { collection, id } = doc.data;
      if (!live.get(`${String(collection)}/${String(id)}`)) continue;
      const there = (await getDoc(destination.store, doc.path))?.data ?? doc.data;
      if (!isSame([there.collection, there.id], [collection, id])) {
        throw new UserError(
          `The code ${doc.id} opens another game in ${destination.name}. No game was copied.`,
        );
      }
      documents++;
      await add([writeOf(doc)]);
    }
    for await (const doc of source.documents("playerAccounts")) {
      if (!(await getDoc(destination.store, doc.path))) await add([writeOf(doc)]);
    }
  });
  await inBatches(destination.store, async (add) => {
    for (const docs of live.values()) {
      const states = docs?.filter(({ path }) => path === statePath(gameOf(path))) ?? [];
      // A timed game gets the time for which it was on its way.
      await add([...(docs ?? []).map(writeOf), ...outageWrites(states, from, Date.now())]);
    }
    // The games may be of an earlier release, so the next sweep must look through them.
    await add(collections.map((collection) => ({ op: "delete", path: `${UPGRADE_NOTES}/${collection}` })));
  });

  const hasState = (game: string): boolean =>
    live.get(game)?.some(({ path }) => path === statePath(game)) ?? false;
  const all = [...live.keys()];
  return {
    games: all.filter(hasState),
    skipped: all.filter((game) => live.get(game) === null),
    documents,
    ...accounts,
  };
}
