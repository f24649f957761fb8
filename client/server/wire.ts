// What a phone and Roundkeeper's own server say to each other. docs/protocol.md describes it for other languages.
import type { Data, Query, Role } from "../../functions/src/core/index.js";
import type { Entry } from "../transport.js";

export const PROTOCOL = "roundkeeper.1";
/** A browser's WebSocket can send no header but its subprotocols, so the token travels as one. */
export const TOKEN_PREFIX = "token.";
/** The server says something at least this often, so a longer silence means that the line is dead. */
export const BEAT_MS = 5_000;
export const CLOSED = { signedOut: 4401, overLimit: 4429 } as const;

export type Call =
  | { readonly op: "create" | "merge"; readonly path: string; readonly data: Data }
  | { readonly op: "get" | "watch"; readonly path: string }
  | { readonly op: "list" | "watchList"; readonly query: Query }
  | { readonly op: "stop" };

export interface Failure {
  readonly code: string;
  readonly message: string;
}

/** A message from the server is a list of these. A write's answer has its `id`, and `data` if it is an action's receipt. */
export interface Answer {
  readonly id: number;
  /** A document. Null if it does not exist. */
  readonly data?: Data | null;
  /** A whole list. */
  readonly docs?: Entry[];
  /** What has changed in a watched list. A new entry takes its place by its id, and null removes one. */
  readonly changed?: Entry<Data | null>[];
  readonly error?: Failure;
  /** Only in the greeting, whose id is 0: the most bytes that one call may have. */
  readonly maxBytes?: number;
}

/** `/server.json`. */
export interface ServerInfo {
  /** Differs from one data folder to the next. */
  readonly id: string;
  readonly protocol: string;
  /** The time by which deadlines fall, in milliseconds. */
  readonly now: number;
  /** Where phones reach the server, if that is known. */
  readonly publicUrl: string | null;
}

export interface Account {
  readonly uid: string;
  /** Null while the account is anonymous. */
  readonly email: string | null;
  readonly roles: readonly Role[];
  /** The first host, who can also take roles away and replace a forgotten password. */
  readonly isOwner: boolean;
}

export interface Session {
  readonly token: string;
  readonly account: Account;
}

/** What a link that works once would do. */
export interface LinkOffer {
  /** Whether it leads to an account that has a role. */
  readonly isForHost: boolean;
  /** The address of the account whose password it replaces. Null where the user gives one. */
  readonly email: string | null;
}

const MAX_DEPTH = 64;

/** A copy of only the parts that hold something to tag, which is several times as fast as a replacer. */
function tagged(value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : { __number__: String(value) };
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Date) return { __date__: value.getTime() };
  let copy: Record<string, unknown> | undefined;
  for (const key of Object.keys(value)) {
    const item = (value as Data)[key];
    const sent = tagged(item);
    if (sent === item) continue;
    copy ??= (Array.isArray(value) ? [...(value as unknown[])] : { ...value }) as Record<string, unknown>;
    copy[key] = sent;
  }
  return copy ?? value;
}

/** JSON with a tag for dates and for the numbers that it lacks. No stored field can have a name like `__date__`. */
export const encode = (value: unknown): string => JSON.stringify(tagged(value));

/** In place, which is several times as fast as a reviver. */
function untagged(value: unknown, depth: number): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) throw new SyntaxError(`It is nested more than ${MAX_DEPTH} deep.`);
  const map = value as Record<string, unknown>;
  if (typeof map.__date__ === "number" && Math.abs(map.__date__) <= 8.64e15) return new Date(map.__date__);
  if (typeof map.__number__ === "string") return Number(map.__number__);
  for (const key of Object.keys(map)) map[key] = untagged(map[key], depth + 1);
  return map;
}

export const decode = (text: string): unknown => untagged(JSON.parse(text), 0);
