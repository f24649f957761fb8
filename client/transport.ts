import type { Data, Query } from "../functions/src/core/index.js";

export type Stop = () => void;

export interface Observer<T> {
  next(value: T): void;
  error(error: Error): void;
  /** The listener has lost touch with the server. `next` follows when it is back. */
  interrupted?(): void;
}

export interface Entry<T = Data> {
  readonly id: string;
  readonly data: T;
}

/** Watched only to learn of the connection. Anyone may watch a join code, and this one never exists. */
export const NEVER_WRITTEN = "joinCodes/-";

/** The security rules turned a request down. */
export class PermissionDenied extends Error {}

/** The session has ended: by signing out, by a new password, or because the server does not know it. */
export class SignedOut extends PermissionDenied {}

/**
 * What the client needs of a database, for one signed-in user. Timestamps arrive as Dates, and listeners hear
 * only what the server has confirmed.
 */
export interface Transport {
  readonly uid: string;
  /** An id for a game or an action, which no other phone will pick. */
  newId(): string;
  /** Writes a document with the server's time as `createdAt`. Resolves once the server has it, and with an action's receipt if that is there already. */
  create(path: string, data: Data): Promise<Data | void>;
  /** Sets some fields of a document, and creates it if need be. */
  merge(path: string, data: Data): Promise<void>;
  get(path: string): Promise<Data | undefined>;
  list(query: Query): Promise<Entry[]>;
  watch(path: string, observer: Observer<Data | undefined>): Stop;
  watchList(query: Query, observer: Observer<Entry[]>): Stop;
}
