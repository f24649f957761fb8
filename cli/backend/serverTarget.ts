import { serverTransport, type ServerTransport } from "../../client/server/index.js";
import { required, type Role } from "../../functions/src/core/index.js";
import type { Admin, DataFolder } from "../../server/index.js";
import { oldSavesWarning } from "../serve/oldSaves.js";
import { UserError } from "../userError.js";
import type { Target, Users } from "./target.js";

/** Roundkeeper's own server, or its file. */
export interface ServerTarget extends Target {
  readonly admin: Admin;
  /** Undefined without a server. */
  readonly url: string | undefined;
  readonly folder: DataFolder | undefined;
}

export const isOurServer = (target: Target): target is ServerTarget => "admin" in target;

export interface ServerAccess {
  readonly admin: Admin;
  readonly name: string;
  readonly url?: string;
  readonly folder?: DataFolder;
  /** The account that simulated hosts sign in to. Left out, each gets a new one. */
  readonly hostUid?: string;
  readonly onClose?: () => unknown;
}

function usersOf(admin: Admin): Users {
  return {
    find: async (user) => (await admin.findAccount(user.includes("@") ? "email" : "uid", user))?.uid,
    isKnown: async (uid) => Boolean((await admin.findAccount("uid", uid))?.roles.length),
    async setRole(uid, role, granted) {
      const account = required(await admin.findAccount("uid", uid), "account");
      const others = account.roles.filter((one) => one !== role);
      await admin.saveAccount({ ...account, roles: granted ? [...others, role] : others });
    },
    remove: (uids) => admin.removeAccounts(uids),
    named: () => admin.namedAccounts(),
    add: (account) => admin.saveAccount({ ...account, isOwner: false }),
  };
}

export function serverTarget({ admin, name, url, folder, hostUid, onClose }: ServerAccess): ServerTarget {
  const phones: ServerTransport[] = [];
  return {
    kind: url ? "server" : "file",
    name,
    admin,
    url,
    folder,
    store: admin,
    users: usersOf(admin),
    async *documents(collection) {
      const prefix = collection ? `${collection}/` : "";
      for (let last: string | undefined = prefix; last !== undefined;) {
        const paths: string[] = (await admin.pathsAfter(last)).filter((path) => path.startsWith(prefix));
        for (const doc of (await admin.get(paths)).docs) if (doc) yield doc;
        last = paths.at(-1);
      }
    },
    async signIn(...roles: Role[]) {
      if (!url) throw new UserError(`No server runs on ${name}.`);
      const phone = serverTransport(url, await admin.signIn(hostUid && roles.length > 0 ? hostUid : roles));
      phones.push(phone);
      return phone;
    },
    fire: (schedule, time) => admin.fire(schedule, time),
    async forget() {
      const later = "Another program is reading the database. The bytes leave its files when that has ended.";
      return [...((await admin.scrub()) ? [] : [later]), ...(folder ? oldSavesWarning(folder) : [])];
    },
    async close() {
      for (const phone of phones.splice(0)) phone.close();
      await onClose?.();
    },
  };
}
