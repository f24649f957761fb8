// What a phone can ask about accounts: each entry is `POST /api/{name}`. docs/protocol.md lists them.
import { z } from "zod";
import type { Account, LinkOffer, Session } from "../../client/server/wire.js";
import { check, describeProblem } from "../../functions/src/core/index.js";
import { Lanes } from "../../functions/src/runtime/index.js";
import { Allowance } from "../allowance.js";
import { Declined } from "../errors.js";
import type { Limits } from "../limits.js";
import { newAccount, withoutPassword, type Accounts, type StoredAccount } from "./accounts.js";
import { hashPassword, isPassword, type PasswordHash } from "./passwords.js";

export interface Caller {
  readonly address: string;
  /** Empty if the request has none. */
  readonly token: string;
}

type AccountCall = (body: unknown, caller: Caller) => unknown;

const text = z.string().max(2_000);
const email = z.string().trim().toLowerCase().max(254);

const tooMany = (what: string): Declined =>
  new Declined("auth/too-many-requests", `Too many ${what}. Wait a few minutes.`);
const wrongPassword = (): Declined =>
  new Declined("auth/invalid-credential", "The email address or the password is wrong.");

function taking<Shape extends z.ZodRawShape>(
  shape: Shape,
  answer: (body: z.output<z.ZodObject<Shape>>, caller: Caller) => unknown,
): AccountCall {
  const schema = z.object(shape);
  return (body, caller) => {
    const read = check(schema, body ?? {});
    if (!read.ok) throw new Declined("invalid-argument", `${read.problems.map(describeProblem).join("; ")}.`);
    return answer(read.value, caller);
  };
}

export function accountCalls(accounts: Accounts, limits: Limits): ReadonlyMap<string, AccountCall> {
  const signUps = new Allowance(limits.accountsPerAddress);
  const hashes = new Allowance(limits.passwordsPerAddress);
  const guessesHere = new Allowance(limits.wrongPasswords);
  const guessesAnywhere = new Allowance(limits.wrongPasswordsPerEmail);
  /** One hash at a time for an address, so that it cannot fill the thread pool. */
  const hashing = new Lanes();

  function hashed<T>({ address }: Caller, work: () => Promise<T>): Promise<T> {
    if (!hashes.take(address)) throw tooMany("passwords from this network");
    return hashing.run(address, work);
  }

  function chosenPassword(password: string, caller: Caller): Promise<PasswordHash> {
    const { min, max } = limits.passwordLength;
    if (password.length < min || password.length > max) {
      throw new Declined("auth/weak-password", `A password has ${min} to ${max} characters.`);
    }
    return hashed(caller, () => hashPassword(password));
  }

  function chosenEmail(address: string): string {
    if (/^[^\s@\p{C}]+@[^\s@\p{C}]+$/u.test(address)) return address;
    throw new Declined("auth/invalid-email", "That is not an email address.");
  }

  /** Gives a way to read the account that a password opens, which fails if that password has been replaced since. */
  async function proved(address: string, password: string, caller: Caller): Promise<() => StoredAccount> {
    const here = `${caller.address} ${address}`;
    const hash = accounts.find("email", address)?.password ?? null;
    await hashed(caller, async () => {
      if (!guessesHere.has(here) || !guessesAnywhere.has(address)) throw tooMany("wrong passwords");
      if (await isPassword(password, hash)) return;
      guessesHere.take(here);
      guessesAnywhere.take(address);
      throw wrongPassword();
    });
    return () => {
      const account = accounts.find("email", address);
      if (!account || account.password?.key !== hash?.key) throw wrongPassword();
      return account;
    };
  }

  function signedIn({ token }: Caller): StoredAccount {
    const account = accounts.signedIn(token);
    if (!account) throw new Declined("auth/user-token-expired", "You have been signed out.");
    return account;
  }

  function owner(caller: Caller): StoredAccount {
    const account = signedIn(caller);
    if (!account.isOwner) throw new Declined("permission-denied", "Only the first host can do this.");
    return account;
  }

  function known(column: "uid" | "email", value: string): StoredAccount {
    const account = accounts.find(column, value);
    if (!account) throw new Declined("auth/user-not-found", "There is no such account.");
    return account;
  }

  function withNewPassword(account: StoredAccount, password: PasswordHash): Session {
    const saved = accounts.save({ ...account, password });
    accounts.endAccess(account.uid);
    return accounts.startSession(saved);
  }

  async function acceptLink(
    token: string,
    address: string,
    password: string,
    caller: Caller,
  ): Promise<Session> {
    const { uid, roles, makesOwner = false } = accounts.link(token);
    // Someone who has an account already keeps it, and shows that it is theirs.
    const existing =
      uid === null && accounts.find("email", address) && (await proved(address, password, caller));
    const hash = existing ? null : await chosenPassword(password, caller);
    return accounts.change(() => {
      accounts.link(token);
      const before = existing ? existing() : uid === null ? newAccount() : known("uid", uid);
      const account = {
        ...before,
        email: before.email ?? chosenEmail(address),
        roles: [...before.roles, ...roles],
        isOwner: before.isOwner || makesOwner,
      };
      const session = hash ? withNewPassword(account, hash) : accounts.startSession(accounts.save(account));
      accounts.removeLink(token);
      return session;
    });
  }

  const calls: Record<string, AccountCall> = {
    "sign-up": taking({}, (_, { address }) => {
      if (!signUps.take(address)) throw tooMany("new accounts from this network");
      return accounts.change(() => accounts.startSession(accounts.save(newAccount())));
    }),
    "sign-in": taking({ email, password: text }, async (body, caller) => {
      const account = await proved(body.email, body.password, caller);
      return accounts.change(() => accounts.startSession(account()));
    }),
    "sign-out": taking({}, async (_, { token }) => {
      if (accounts.signedIn(token)) await accounts.change(() => accounts.endSession(token));
    }),
    account: taking({}, (_, caller): Account => withoutPassword(signedIn(caller))),
    "add-password": taking({ email, password: text }, async (body, caller) => {
      const anonymous = (): StoredAccount => {
        const account = signedIn(caller);
        if (account.email === null) return { ...account, email: chosenEmail(body.email) };
        throw new Declined("auth/provider-already-linked", "This account has an email address already.");
      };
      anonymous();
      const password = await chosenPassword(body.password, caller);
      return accounts.change(() => withoutPassword(accounts.save({ ...anonymous(), password })));
    }),
    "change-password": taking({ oldPassword: text, password: text }, async (body, caller) => {
      const account = await proved(signedIn(caller).email ?? "", body.oldPassword, caller);
      const password = await chosenPassword(body.password, caller);
      return accounts.change(() => withNewPassword(account(), password));
    }),

    invite: taking({ roles: z.array(text).min(1) }, ({ roles }, caller) =>
      accounts.change(() => {
        const host = signedIn(caller);
        if (roles.some((role) => !host.roles.includes(role))) {
          throw new Declined("permission-denied", "You can give only roles that you have.");
        }
        return { link: accounts.addLink({ uid: null, roles, issuer: host.uid }) };
      }),
    ),
    // Such a link opens someone else's games, so not every host may make one.
    "password-link": taking({ email }, (body, caller) =>
      accounts.change(() => {
        const issuer = owner(caller).uid;
        return { link: accounts.addLink({ uid: known("email", body.email).uid, roles: [], issuer }) };
      }),
    ),
    "read-link": taking({ link: text }, ({ link }): LinkOffer => {
      const { uid } = accounts.link(link);
      const account = uid === null ? undefined : known("uid", uid);
      return { isForHost: account?.roles.length !== 0, email: account?.email ?? null };
    }),
    "accept-link": taking({ link: text, email, password: text }, (body, caller) =>
      acceptLink(body.link, body.email, body.password, caller),
    ),
    hosts: taking({}, (_, caller) => {
      owner(caller);
      const hosts = accounts.named().filter((account) => account.email !== null && account.roles.length > 0);
      return { hosts: hosts.map(withoutPassword) };
    }),
    "revoke-roles": taking({ uid: text }, ({ uid }, caller) =>
      accounts.change(() => {
        if (owner(caller).uid === uid)
          throw new Declined("permission-denied", "You cannot take your own roles.");
        accounts.save({ ...known("uid", uid), roles: [] });
      }),
    ),
  };
  return new Map(Object.entries(calls));
}
