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
  /** Senders counted in one window, so that strangers cannot grow a game's state. */
  sendersPerWindow: 1_000,
  /** How long settled actions and finished jobs are kept. */
  retentionDays: 30,
} as const;
