import type { Role } from "../../functions/src/core/index.js";
import { ServerClock } from "../serverClock.js";
import { readItem, writeItem, type OutboxStorage } from "../storage.js";
import { serverTransport, type ServerTransport } from "./transport.js";
import {
  PROTOCOL,
  type Account,
  type Failure,
  type LinkOffer,
  type ServerInfo,
  type Session,
} from "./wire.js";

const PATIENCE_MS = 60_000;
/** With a session at hand, a network that carries nothing must not keep an app from opening. */
const CHECK_PATIENCE_MS = 5_000;
const UNREACHABLE = "auth/network-request-failed";

/** Its codes are those of Firebase Auth, so an app words them once for both. */
export class AccountError extends Error {
  readonly code: string;

  constructor({ code, message }: Failure, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

async function fetchJson<T>(url: string, init: RequestInit, patience = PATIENCE_MS): Promise<T> {
  // React Native has no `AbortSignal.timeout`.
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), patience);
  let answer: T & { error?: Failure };
  try {
    answer = (await (await fetch(url, { ...init, signal: limit.signal })).json()) as typeof answer;
  } catch (cause) {
    throw new AccountError(
      { code: UNREACHABLE, message: `No Roundkeeper server answers at ${url}.` },
      { cause },
    );
  } finally {
    clearTimeout(timer);
  }
  if (answer.error) throw new AccountError(answer.error);
  return answer;
}

export interface AccountOptions {
  /** Where the session, and actions that have no receipt yet, outlive a restart. */
  readonly storage?: OutboxStorage;
  /** Tells apart several accounts that share one storage. */
  readonly name?: string;
}

/** Who is signed in to one server, and the ways to change that. */
export class ServerAccount {
  readonly clock = new ServerClock();
  private session?: Session;

  private constructor(
    readonly url: string,
    private readonly storage: OutboxStorage | undefined,
    private readonly key: string,
  ) {}

  /** Takes up the stored session, if there is one. That also works while the server is out of reach. */
  static async open(
    address: string,
    { storage, name = "player" }: AccountOptions = {},
  ): Promise<ServerAccount> {
    const url = address.replace(/\/+$/, "").replace(/^ws/, "http");
    // One address can serve several data folders in turn, and each has its own accounts.
    const idKey = `roundkeeper-server:${url}`;
    const lastId = await readItem(storage, idKey);
    const askedAt = Date.now();
    const info = await fetchJson<ServerInfo>(
      `${url}/server.json`,
      {},
      lastId ? CHECK_PATIENCE_MS : undefined,
    ).catch((error: Error) => (lastId ? undefined : Promise.reject(error)));
    if (info && info.protocol !== PROTOCOL) {
      throw new Error(`${url} speaks ${info.protocol}, and this client ${PROTOCOL}.`);
    }
    if (info) await writeItem(storage, idKey, info.id);
    const opened = new ServerAccount(
      url,
      storage,
      `roundkeeper-session:${name}:${info?.id ?? lastId}:${url}`,
    );
    if (info) opened.clock.note(info.now, askedAt, Date.now());
    opened.session = await opened.stored();
    if (info && opened.session) await opened.refresh(opened.session);
    return opened;
  }

  /** Undefined while nobody is signed in. */
  get current(): Account | undefined {
    return this.session?.account;
  }

  /** Opens a line as whoever is signed in, or else as a new anonymous user. */
  async connect(): Promise<ServerTransport> {
    // Another tab may have signed up meanwhile, and a second account would take the place of that one.
    this.session ??= await this.stored();
    return serverTransport(this.url, this.session ?? (await this.enter("sign-up", {})));
  }

  async signIn(email: string, password: string): Promise<void> {
    await this.enter("sign-in", { email, password });
  }

  /** Gives an anonymous account an email address and a password. It keeps its id, and so its seats. */
  async addPassword(email: string, password: string): Promise<void> {
    const account = await this.post<Account>("add-password", { email, password });
    await this.keep(this.session && { ...this.session, account });
  }

  /** Ends every session of this account, and starts a new one. Connect again afterwards. */
  async changePassword(oldPassword: string, password: string): Promise<void> {
    await this.enter("change-password", { oldPassword, password });
  }

  async signOut(): Promise<void> {
    await this.post("sign-out", {});
    await this.keep(undefined);
  }

  /** For a host: the token of a link that gives one person these roles. */
  async invite(roles: readonly Role[]): Promise<string> {
    return (await this.post<{ link: string }>("invite", { roles })).link;
  }

  /** For the owner: the token of a link with which someone chooses a new password. */
  async passwordLink(email: string): Promise<string> {
    return (await this.post<{ link: string }>("password-link", { email })).link;
  }

  readLink(link: string): Promise<LinkOffer> {
    return this.post("read-link", { link });
  }

  /** Uses a link up, and signs in. */
  async acceptLink(link: string, email: string, password: string): Promise<void> {
    await this.enter("accept-link", { link, email, password });
  }

  /** For the owner: everyone who has a role and can sign in. */
  async hosts(): Promise<Account[]> {
    return (await this.post<{ hosts: Account[] }>("hosts", {})).hosts;
  }

  /** For the owner. */
  async revokeRoles(uid: string): Promise<void> {
    await this.post("revoke-roles", { uid });
  }

  private async stored(): Promise<Session | undefined> {
    return (JSON.parse((await readItem(this.storage, this.key)) ?? "null") as Session | null) ?? undefined;
  }

  private async refresh({ token }: Session): Promise<void> {
    let session: Session | undefined;
    try {
      session = { token, account: await this.post<Account>("account", {}) };
    } catch (error) {
      // Any other failure says nothing about the session, which may be the only key to a seat.
      if (!(error instanceof AccountError && error.code === "auth/user-token-expired")) return;
    }
    const latest = await this.stored();
    await this.keep(latest?.token === token ? session : latest);
  }

  private async enter(call: string, body: object): Promise<Session> {
    const session = await this.post<Session>(call, body);
    await this.keep(session);
    return session;
  }

  private async keep(session: Session | undefined): Promise<void> {
    this.session = session;
    await writeItem(this.storage, this.key, JSON.stringify(session ?? null));
  }

  private post<T>(call: string, body: object): Promise<T> {
    const headers = {
      "Content-Type": "application/json",
      ...(this.session && { Authorization: `Bearer ${this.session.token}` }),
    };
    return fetchJson(`${this.url}/api/${call}`, { method: "POST", headers, body: JSON.stringify(body) });
  }
}
