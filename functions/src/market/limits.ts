/** The limits of markets and experiments. docs/market.md lists them. */
export const MARKET_LIMITS = {
  producers: 40,
  consumers: 150,
  rounds: 100,
  /** Any one price, cost, value or top-up. */
  amount: 1_000_000,
  /** The length of a stage, a lobby's wait, or one extension. */
  seconds: 86_400,
  hosts: 20,
  treatments: 20,
  /** Everyone who ever joins one experiment, seated or not. */
  participants: 1_000,
} as const;
