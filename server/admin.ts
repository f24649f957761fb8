// What commands can ask of a running server. They prove themselves with the key from its data folder.
import { timingSafeEqual } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import type { Session } from "../client/server/wire.js";
import { required, type Role } from "../functions/src/core/index.js";
import { Conflict, Unstorable, type Store } from "../functions/src/runtime/index.js";
import { hashOf, newAccount, type Accounts, type StoredAccount } from "./accounts/accounts.js";
import { ServerError } from "./errors.js";
import type { Functions } from "./functions.js";
import type { SqliteStore } from "./storage/sqliteStore.js";

export interface Admin extends Store {
  fire(schedule: string, scheduleTime: number): Promise<void>;
  /** The paths of all documents, in order, a page at a time. */
  pathsAfter(path: string): Promise<string[]>;
  /** Takes what was deleted out of the files. False if another program's reading keeps it from that for now. */
  scrub(): Promise<boolean>;
  findAccount(column: "uid" | "email", value: string): Promise<StoredAccount | undefined>;
  /** Everyone who has a role or an email address. */
  namedAccounts(): Promise<StoredAccount[]>;
  saveAccount(account: StoredAccount): Promise<void>;
  removeAccounts(uids: readonly string[]): Promise<void>;
  /** Signs in to an account, or to a new one with these roles. */
  signIn(who: string | readonly Role[]): Promise<Session>;
  /** The token of a link that sets an account's password or, without one, invites a host. */
  addLink(uid: string | null, makesOwner?: boolean): Promise<string>;
}

/** @param roles What an invitation gives. */
export function adminOf(
  store: SqliteStore,
  accounts: Accounts,
  fire: Functions["fire"],
  roles: readonly Role[] = [],
): Admin {
  const accountOf = (who: string | readonly Role[]): StoredAccount =>
    typeof who === "string"
      ? required(accounts.find("uid", who), "account")
      : accounts.save({ ...newAccount(), roles: who });
  const flushed = <T>(answer: Promise<T>): Promise<T> => answer.finally(() => store.flushed());
  return {
    get: (paths) => flushed(store.get(paths)),
    query: (query, after) => flushed(store.query(query, after)),
    commit: (writes) => store.commit(writes),
    purge: (path, keep) => store.purge(path, keep),
    fire: (schedule, time) => flushed(fire(schedule, time)),
    pathsAfter: (path) => flushed(Promise.resolve(store.pathsAfter(path))),
    scrub: () => Promise.resolve(store.scrubber.scrub()),
    findAccount: (column, value) => Promise.resolve(accounts.find(column, value)),
    namedAccounts: () => Promise.resolve(accounts.named()),
    saveAccount: (account) => accounts.change(() => void accounts.save(account)),
    removeAccounts: (uids) =>
      accounts.change(() => {
        for (const uid of uids) accounts.remove(uid);
        store.scrubber.owe();
      }),
    signIn: (who) => accounts.change(() => accounts.startSession(accountOf(who))),
    addLink: (uid, makesOwner) =>
      accounts.change(() =>
        accounts.addLink({ uid, roles: uid === null || makesOwner ? roles : [], makesOwner, issuer: null }),
      ),
  };
}

export const isKey = (given: string, key: string): boolean =>
  timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(key)));

const ERRORS = { Conflict, Unstorable };
type Outcome = { value: unknown } | { error: string; message: string };

/** Node's own serialization keeps dates, and the undefined by which an update drops a field. */
export async function answerCommand(admin: Admin, body: Buffer): Promise<Buffer> {
  const [method, ...args] = deserialize(body) as [keyof Admin, ...unknown[]];
  const outcome = await (admin[method] as (...args: unknown[]) => Promise<unknown>)(...args).then(
    (value): Outcome => ({ value }),
    (error: Error): Outcome => ({ error: error.constructor.name, message: error.message }),
  );
  return serialize(outcome);
}

/** The `Admin` of a server in another process. */
export function remoteAdmin(url: string, key: string): Admin {
  async function call(...request: unknown[]): Promise<unknown> {
    const headers = { Authorization: `Bearer ${key}`, "Content-Type": "application/octet-stream" };
    const response = await fetch(`${url}/admin`, { method: "POST", headers, body: serialize(request) }).catch(
      () => {
        throw new ServerError(`The server at ${url} has stopped.`);
      },
    );
    if (!response.ok) throw new ServerError(`The server at ${url} answered with status ${response.status}.`);
    const outcome = deserialize(Buffer.from(await response.arrayBuffer())) as Outcome;
    if ("value" in outcome) return outcome.value;
    throw new (ERRORS[outcome.error as keyof typeof ERRORS] ?? ServerError)(outcome.message);
  }
  // Without a `then`, so that a promise can resolve to it.
  const methodOf = (_: Admin, name: string): unknown =>
    name === "then" ? undefined : call.bind(undefined, name);
  return new Proxy({} as Admin, { get: methodOf });
}
