import { createHash, randomBytes } from "node:crypto";
import type { Account, Session } from "../../client/server/wire.js";
import { codeFor, type Role } from "../../functions/src/core/index.js";
import { Declined } from "../errors.js";
import type { Journal } from "../storage/journal.js";
import type { Sqlite } from "../storage/sqlite.js";
import type { PasswordHash } from "./passwords.js";

export interface StoredAccount extends Account {
  readonly password: PasswordHash | null;
}

/** A link that works once. With a `uid` it sets that account's password, and without one it invites someone. */
export interface Link {
  readonly uid: string | null;
  readonly roles: readonly Role[];
  /** Whether it is the first host's. */
  readonly makesOwner?: boolean;
  /** The host who made it, or null for a command. */
  readonly issuer: string | null;
}

export const newToken = (): string => randomBytes(24).toString("base64url");

/** A token is too long to guess, so a fast hash hides it. */
export const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

export const withoutPassword = ({ password, ...account }: StoredAccount): Account => account;

export const newAccount = (): StoredAccount => ({
  uid: codeFor(28, newToken()),
  email: null,
  password: null,
  roles: [],
  isOwner: false,
});

/** The tables of accounts, sessions and links. Whatever writes must be called inside `change`. */
export class Accounts {
  /** Runs when an account's roles or sessions have changed, before anything else is told to anyone. */
  onChanged: (uid: string) => void = () => undefined;
  private readonly db: Sqlite;

  constructor(
    private readonly journal: Journal,
    private readonly linkDays: number,
  ) {
    this.db = journal.db;
  }

  /** Resolves when what `work` wrote is on disk. */
  change<T>(work: () => T): Promise<T> {
    return this.journal.write(work);
  }

  find(column: "uid" | "email", value: string): StoredAccount | undefined {
    type Row = [string, string | null, string | null, string, number];
    const sql = `select uid, email, password, roles, is_owner from accounts where ${column} = ?`;
    const row = this.db.row<Row>(sql, column === "email" ? value.toLowerCase() : value);
    if (!row) return undefined;
    const [uid, email, password, roles, isOwner] = row;
    const hash = JSON.parse(password ?? "null") as PasswordHash | null;
    return { uid, email, password: hash, roles: JSON.parse(roles) as Role[], isOwner: isOwner === 1 };
  }

  /** Everyone who has a role or an email address. */
  named(): StoredAccount[] {
    const uids = this.db.texts(
      "select uid as value from accounts where email is not null or roles != '[]' order by email",
    );
    return uids.flatMap((uid) => this.find("uid", uid) ?? []);
  }

  signedIn(token: string): StoredAccount | undefined {
    const [uid] = this.db.row<[string]>("select uid from sessions where hash = ?", hashOf(token)) ?? [];
    return uid === undefined ? undefined : this.find("uid", uid);
  }

  save(account: StoredAccount): StoredAccount {
    const { uid, password, isOwner } = account;
    const email = account.email?.toLowerCase() ?? null;
    const roles = [...new Set(account.roles)].sort();
    if (email !== null && (this.find("email", email)?.uid ?? uid) !== uid) {
      throw new Declined("auth/email-already-in-use", "Another account has this email address.");
    }
    const hasLostRole = this.find("uid", uid)?.roles.some((role) => !roles.includes(role));
    if (hasLostRole) this.db.run("delete from links where issuer = ?", uid);
    this.db.run(
      "insert or replace into accounts values (?, ?, ?, ?, ?)",
      ...[uid, email, password && JSON.stringify(password), JSON.stringify(roles), Number(isOwner)],
    );
    this.onChanged(uid);
    return { ...account, email, roles };
  }

  remove(uid: string): void {
    this.db.run("delete from accounts where uid = ?", uid);
    this.endAccess(uid);
  }

  startSession(account: StoredAccount): Session {
    const token = newToken();
    this.db.run("insert into sessions values (?, ?)", hashOf(token), account.uid);
    return { token, account: withoutPassword(account) };
  }

  endSession(token: string): void {
    const uid = this.signedIn(token)?.uid;
    this.db.run("delete from sessions where hash = ?", hashOf(token));
    if (uid) this.onChanged(uid);
  }

  /** Ends every session of an account, and every link that leads into it or that it has made. */
  endAccess(uid: string): void {
    this.db.run("delete from sessions where uid = ?", uid);
    this.db.run("delete from links where uid = ?1 or issuer = ?1", uid);
    this.onChanged(uid);
  }

  /** Gives the link's token. An earlier link into the same account, or for the first host, stops working. */
  addLink({ uid, roles, makesOwner = false, issuer }: Link): string {
    const [token, now] = [newToken(), this.journal.clock.now()];
    this.db.run(
      "delete from links where expires < ? or uid = ? or makes_owner and ?",
      now,
      uid,
      Number(makesOwner),
    );
    this.db.run(
      "insert into links values (?, ?, ?, ?, ?, ?)",
      ...[
        hashOf(token),
        uid,
        JSON.stringify(roles),
        Number(makesOwner),
        issuer,
        now + this.linkDays * 86_400_000,
      ],
    );
    return token;
  }

  link(token: string): Link {
    const sql = "select uid, roles, makes_owner, issuer from links where hash = ? and expires > ?";
    const row = this.db.row<[string | null, string, number, string | null]>(
      sql,
      hashOf(token),
      this.journal.clock.now(),
    );
    if (!row) throw new Declined("auth/invalid-action-code", "This link has been used, or has expired.");
    const [uid, roles, makesOwner, issuer] = row;
    return { uid, roles: JSON.parse(roles) as Role[], makesOwner: makesOwner === 1, issuer };
  }

  removeLink(token: string): void {
    this.db.run("delete from links where hash = ?", hashOf(token));
  }
}
