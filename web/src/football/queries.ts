// Football's queries. Production answers only those with an index, so all are tested.
import type { Filter, Order, Query } from "../../../functions/src/core/index.js";

type Shape = Omit<Query, "collection">;

const own = (seat: string): Filter => ["seat", "==", seat];
const BEST_FIRST: Order = ["overall", "desc"];

export const openOffers = (seat: string): Shape => ({ where: [own(seat), ["status", "==", "open"]] });

/** Open offers have no `closedTick`, and so come last. */
export const latestOffers = (seat: string): Shape => ({
  where: [own(seat)],
  orderBy: [["closedTick", "desc"]],
});

/** For a club's messages and its ledger. */
export const latestPapers = (seat: string): Shape => ({ where: [own(seat)], orderBy: [["number", "desc"]] });

export const latestNews: Shape = { orderBy: [["tick", "desc"]] };

/** For a club's results and its transfers. */
export const latestOfClub = (clubId: string): Shape => ({
  where: [["clubIds", "array-contains", clubId]],
  orderBy: [["tick", "desc"]],
});

export const honoursOf = (division: number): Shape => ({
  where: [["division", "==", division]],
  orderBy: [["season", "desc"]],
});

export const squadOf = (clubId: string): Shape => ({
  where: [["clubId", "==", clubId]],
  orderBy: [BEST_FIRST],
});

export const peoplesClubs: Shape = { where: [["npc", "==", false]], orderBy: [["name", "asc"]] };

export const clubsNamed = (term: string | undefined): Shape => ({
  where: term ? [["searchTerms", "array-contains", term]] : [],
  orderBy: [["rating", "desc"]],
});

export const playersNamed = (term: string): Shape => ({
  where: [["searchTerms", "array-contains", term]],
  orderBy: [BEST_FIRST],
});

/** The ways to browse the player index, in one position or in all. */
export const BROWSING = {
  affordable: { flag: null, order: ["value", "desc"] },
  best: { flag: null, order: BEST_FIRST },
  cheapest: { flag: null, order: ["value", "asc"] },
  youngest: { flag: null, order: ["age", "asc"] },
  listed: { flag: "listed", order: BEST_FIRST },
  free: { flag: "freeAgent", order: BEST_FIRST },
} as const satisfies Record<string, { flag: string | null; order: Order }>;

export interface Criteria {
  readonly kind: keyof typeof BROWSING;
  /** Empty for all. */
  readonly position: string;
  readonly budget: number;
}

export function playersBy({ kind, position, budget }: Criteria): Shape {
  const { flag, order } = BROWSING[kind];
  const where: Filter[] = [];
  if (flag) where.push([flag, "==", true]);
  if (position) where.push(["position", "==", position]);
  if (kind === "affordable") where.push(["value", "<=", budget]);
  return { where, orderBy: [order] };
}

export const rejoinCodesOf = (clubId: string): Shape => ({ where: [["clubId", "==", clubId]] });
