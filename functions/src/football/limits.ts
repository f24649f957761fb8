/** Football's limits on size, count and rate. docs/football.md lists them. */
export const FOOTBALL_LIMITS = {
  npcClubs: 50_000,
  /** Checked against the count that the last tick made. */
  clubs: 100_000,
  operators: 20,
  openBidsPerClub: 12,
  openOffersPerPlayer: 10,
  /** A renaming changes every one of them in one commit. */
  openOffersPerClub: 50,
  /** After this many withdrawn bids to one person's club, the bidder must wait for the next week. */
  withdrawalsPerWeek: 3,
  clubsPerDivision: 20,
  scouts: 8,
  /** As a multiple of the seats that the club was founded with. */
  stadiumGrowth: 2,
  /** Messages and ended offers are kept for the season that they are from, and this many more. */
  seasonsKept: 1,
  unreadCounted: 99,
  /** Past this, the player whom a club let go longest ago leaves the game. */
  freeAgentsPerClub: 20,
  playersPerMatch: 60,
  minutesPerMatch: 150,
  /** Of one side, in a reported result. */
  goals: 99,
  pounds: 1_000_000_000_000,
  /** Weekly, in a bid. A squad on far more could run up a debt too large to count exactly. */
  salary: 100_000_000,
  /** Slots or weeks in one `advance`. */
  advanceCount: 160,
  /** Ticks that an operator may have waiting. */
  waitingTicks: 20_000,
  /** Damaged clubs that the operators' view names. The function logs name them all. */
  damagedClubsShown: 50,
} as const;

/** Jobs that share a deployed instance. Few, since each holds a page of clubs in its memory. */
export const SHARDS_AT_ONCE = 4;
