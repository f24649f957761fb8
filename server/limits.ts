/** A rate: how much may be used at once, and how much comes back each minute. */
export interface Rate {
  readonly burst: number;
  readonly perMinute: number;
}

/** The server's limits. docs/limits.md explains them. A host is an account that has a role. */
export const SERVER_LIMITS = {
  /** One call, in bytes. Each leaves room for the largest payload that a game takes. */
  messageBytes: { player: 20_000, host: 250_000 },
  queryBytes: 2_000,
  /** Of one connection. An action that waits for its receipt needs one. */
  listeners: { player: 500, host: 5_000 },
  /** The documents that one query of a player may look at. */
  listedDocuments: 2_000,
  listBytes: { player: 4_000_000, host: 48_000_000 },
  connections: { account: 20, address: 2_000, server: 4_000 },
  /** Open TCP sockets, which a browser also needs to fetch the app. */
  sockets: { address: 5_000, server: 10_000 },
  /** What all connections together may hold in listeners, waiting calls and unsent answers. */
  heldBytes: 96_000_000,

  accountsPerAddress: { burst: 2_000, perMinute: 30 },
  /** A write counts once for each 1,000 bytes. */
  writesPerPlayer: { burst: 400, perMinute: 1_800 },
  /** Writes by those who are no members of the game, such as `join`. */
  strangerWritesPerAddress: { burst: 5_000, perMinute: 600 },
  wrongCodesPerAccount: { burst: 20, perMinute: 6 },
  wrongCodesPerAddress: { burst: 1_000, perMinute: 60 },
  /** For one email address, from one network address. */
  wrongPasswords: { burst: 10, perMinute: 1 },
  wrongPasswordsPerEmail: { burst: 100, perMinute: 5 },
  /** Every call that hashes a password, right or wrong. */
  passwordsPerAddress: { burst: 600, perMinute: 30 },

  /** The shortest is Firebase's, so that an account can move either way. */
  passwordLength: { min: 6, max: 1_000 },
  linkDays: 7,
};

export type Limits = typeof SERVER_LIMITS;
