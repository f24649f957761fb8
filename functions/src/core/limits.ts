/** The limits that every game shares. docs/limits.md explains them. */
export const LIMITS = {
  /** An action's payload, as JSON. */
  payloadBytes: 16_000,
  /** The payload of a host's `create`, which may carry a scenario. An event holds it twice, in 512 KB. */
  createPayloadBytes: 200_000,
  payloadDepth: 12,
  rateWindowMs: 10_000,
  playerActionsPerWindow: 150,
  hostActionsPerWindow: 2_000,
  /** Only the busiest senders are counted, so that a crowd cannot grow a game's state. */
  sendersPerWindow: 32,
  /** The hosts of one game, unless it sets a limit of its own. */
  hosts: 20,
  /** The security rules hold the payload of someone who is no member to two levels of short values. */
  strangerFields: 24,
  strangerTextLength: 1_000,
  /** A linked account's note of its games, in characters. */
  gameListLength: 4_000,
  /** The bytes of waiting actions that a handler reads at once. It takes one however large, and leaves the rest to the next commit. */
  pageBytes: 2_000_000,
  /** How long settled actions and finished jobs are kept. */
  retentionDays: 30,
} as const;
