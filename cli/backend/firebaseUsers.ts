import type { Auth, UserRecord } from "firebase-admin/auth";
import { ROLES, type Role } from "../../functions/src/core/index.js";
import { hashPassword, type StoredAccount } from "../../server/index.js";
import type { Users } from "./target.js";

/** The Auth emulator keeps a password as it was typed. A project's own hashes need a key that only its console shows. */
const EMULATOR_HASH = /^fakeHash:salt=.*?:password=(.*)$/s;

async function accountOf(
  { uid, email, customClaims, passwordHash }: UserRecord,
  known: readonly Role[],
): Promise<StoredAccount> {
  const typed = EMULATOR_HASH.exec(passwordHash ?? "")?.[1];
  return {
    uid,
    email: email ?? null,
    password: typed === undefined ? null : await hashPassword(typed),
    roles: known.filter((role) => customClaims?.[role] === true),
    isOwner: false,
  };
}

export function firebaseUsers(auth: Auth): Users {
  return {
    async find(user) {
      try {
        return (await (user.includes("@") ? auth.getUserByEmail(user) : auth.getUser(user))).uid;
      } catch (error) {
        const { code = "" } = error as { code?: string };
        if (/^auth\/(user-not-found|invalid-email|invalid-uid)$/.test(code)) return undefined;
        throw error;
      }
    },
    async isKnown(uid) {
      const { emailVerified, customClaims } = await auth.getUser(uid);
      return emailVerified || ROLES.some((role) => customClaims?.[role] === true);
    },
    async setRole(uid, role, granted) {
      const { customClaims } = await auth.getUser(uid);
      await auth.setCustomUserClaims(uid, { ...customClaims, [role]: granted || undefined });
    },
    remove: async (uids) => void (uids.length > 0 && (await auth.deleteUsers([...uids]))),
    async named(known = ROLES) {
      const accounts: StoredAccount[] = [];
      let pageToken: string | undefined;
      do {
        const page = await auth.listUsers(1000, pageToken);
        accounts.push(
          ...(await Promise.all(
            page.users.filter(({ disabled }) => !disabled).map((user) => accountOf(user, known)),
          )),
        );
        pageToken = page.pageToken;
      } while (pageToken);
      return accounts.filter(({ email, roles }) => email !== null || roles.length > 0);
    },
    async add({ uid, email, roles, password }) {
      const user = {
        uid,
        ...(email !== null && { email }),
        customClaims: Object.fromEntries(roles.map((role) => [role, true])),
        ...(password && {
          passwordHash: Buffer.from(password.key, "base64"),
          passwordSalt: Buffer.from(password.salt, "base64"),
        }),
      };
      const hash = password && {
        algorithm: "STANDARD_SCRYPT" as const,
        memoryCost: password.cost.N,
        blockSize: password.cost.r,
        parallelization: password.cost.p,
        derivedKeyLength: Buffer.byteLength(password.key, "base64"),
      };
      const [failure] = (await auth.importUsers([user], hash ? { hash } : undefined)).errors;
      if (failure)
        throw new Error(`The account ${email ?? uid} could not be added: ${failure.error.message}`);
    },
  };
}
