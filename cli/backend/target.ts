import { randomUUID } from "node:crypto";
import { Client, type Receipt, type Transport } from "../../client/common.js";
import { show, type Data, type Role } from "../../functions/src/core/index.js";
import { getDoc, type Doc, type Store } from "../../functions/src/runtime/index.js";
import type { StoredAccount } from "../../server/index.js";
import type { Backend } from "./backend.js";
import { poll } from "./poll.js";
import { UserError } from "../userError.js";

export interface Users {
  /** The uid of the user who has this email address, or this uid. */
  find(user: string): Promise<string | undefined>;
  /** Whether the user has proved their email address, or has been trusted with a role already. */
  isKnown(uid: string): Promise<boolean>;
  /** Gives or takes one role, and keeps the others. */
  setRole(uid: string, role: Role, granted: boolean): Promise<void>;
  remove(uids: readonly string[]): Promise<void>;
  /** Everyone who has a role or an email address. A password that cannot be carried elsewhere is null. */
  named(roles?: readonly Role[]): Promise<StoredAccount[]>;
  add(account: StoredAccount): Promise<void>;
}

/** A backend that outlives the command, as its administrator sees it. */
export interface Target {
  /** A `file` is a data folder or a backup, without a server: no trigger runs there. */
  readonly kind: "server" | "file" | "emulators" | "project";
  readonly name: string;
  readonly store: Store;
  readonly users: Users;
  /** Every document, or every one under a top-level collection, in the order of their paths. */
  documents(collection?: string): AsyncIterable<Doc>;
  /** A simulated phone of a new user, under the access rules. It lasts until `close`. */
  signIn(...roles: Role[]): Promise<Transport>;
  /** Runs a scheduled function. On a deployed project only Cloud Scheduler can. */
  fire(schedule: string, scheduleTime: number): Promise<void>;
  /** Call it after deleting or erasing. It says where copies of that are left. */
  forget(): Promise<string[]>;
  close(): Promise<void>;
}

export function backendOn(target: Target): Backend {
  return {
    store: target.store,
    phone: async (role) => new Client(await (role ? target.signIn(role) : target.signIn())),
    fire: (schedule, time) => target.fire(schedule, time),
    now: () => Date.now(),
    until: poll,
    close: () => target.close(),
  };
}

/** Writes an action in a user's name, and waits for its receipt. */
export async function send(
  { store }: Target,
  unitPath: string,
  uid: string,
  type: string,
  payload: unknown,
): Promise<Receipt> {
  const path = `${unitPath}/actions/${randomUUID()}`;
  const action = JSON.parse(JSON.stringify({ uid, type, payload })) as Data;
  await store.commit([{ op: "create", path, data: { ...action, status: "pending", createdAt: new Date() } }]);
  const { status, result, refusal } = await poll(`the receipt of ${path}`, async () => {
    const settled = (await getDoc(store, path))?.data;
    return settled?.status !== "pending" && settled;
  });
  return (status === "applied" ? { status, result } : { status, refusal }) as Receipt;
}

/** Anyone can register an address that is not theirs, so powers go by an address only to a user who is known. */
export async function trustedUidOf(target: Target, user: string): Promise<string> {
  const uid = await uidOf(target, user);
  if (uid === user || (await target.users.isKnown(uid))) return uid;
  const way =
    target.kind === "server"
      ? "Send the person a link from `roundkeeper invite`."
      : "Ask the person for the command that the app shows them, which has their uid.";
  throw new UserError(
    `${show(user)} is not verified, so anyone may have registered it. Nothing was changed. ${way}`,
  );
}

export async function uidOf({ users }: Target, user: string): Promise<string> {
  const uid = await users.find(user);
  if (uid === undefined)
    throw new UserError(`There is no user ${show(user)}. They must have signed in once.`);
  return uid;
}
