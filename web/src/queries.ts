// Every query of the app that filters or orders. Production answers only those with an index, so all are tested.
import type { Filter, Order, Query } from "../../functions/src/core/index.js";

type Shape = Omit<Query, "collection">;

const PAGE = 30;

const own = (seat: string): Filter => ["seat", "==", seat];

export const ofSeat = (seat: string): Shape => ({ where: [own(seat)] });

export const ofRound = (round: number): Shape => ({ where: [["round", "==", round]] });

export const openOffers = (seat: string): Shape => ({ where: [own(seat), ["status", "==", "open"]] });

/** Open offers have no `closedTick`, and so come last. */
export const latestOffers = (seat: string): Shape => ({
  where: [own(seat)],
  orderBy: [["closedTick", "desc"]],
  limit: PAGE,
});

/** For a club's messages and its ledger. */
export const latestPapers = (seat: string): Shape => ({
  where: [own(seat)],
  orderBy: [["number", "desc"]],
  limit: PAGE,
});

export const latestNews: Shape = { orderBy: [["tick", "desc"]], limit: PAGE };

export const bestClubs: Shape = { orderBy: [["rating", "desc"]], limit: PAGE };

export const clubsNamed = (start: string): Shape => ({
  where: [
    ["name", ">=", start],
    ["name", "<", `${start}\u{10ffff}`],
  ],
  orderBy: [["name", "asc"]],
  limit: PAGE,
});

/** The ways to search the player index, in one position or in all. */
export const SEARCHES = {
  affordable: { title: "Within budget", flag: null, order: ["value", "desc"] },
  best: { title: "Best", flag: null, order: ["overall", "desc"] },
  cheapest: { title: "Cheapest", flag: null, order: ["value", "asc"] },
  youngest: { title: "Youngest", flag: null, order: ["age", "asc"] },
  listed: { title: "For sale", flag: "listed", order: ["overall", "desc"] },
  free: { title: "Free agents", flag: "freeAgent", order: ["overall", "desc"] },
} as const satisfies Record<string, { title: string; flag: string | null; order: Order }>;

export interface Search {
  readonly kind: keyof typeof SEARCHES;
  /** Empty for all. */
  readonly position: string;
  readonly budget: number;
}

export function playerSearch({ kind, position, budget }: Search): Shape {
  const { flag, order } = SEARCHES[kind];
  const where: Filter[] = [];
  if (flag) where.push([flag, "==", true]);
  if (position) where.push(["position", "==", position]);
  if (kind === "affordable") where.push(["value", "<=", budget]);
  return { where, orderBy: [order], limit: PAGE };
}
