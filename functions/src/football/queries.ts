import type { Filter, Order, Query } from "../core/index.js";

const ANY_CLUB = "a club's id";
const own: Filter = ["seat", "==", ANY_CLUB];

const BEST_FIRST: Order = ["overall", "desc"];
const SORTS: readonly Order[] = [BEST_FIRST, ["value", "desc"], ["value", "asc"], ["age", "asc"]];
const RANGES: readonly Filter[] = [
  ["overall", ">=", 60],
  ["age", "<=", 23],
  ["value", "<=", 5_000_000],
];
const POSITION: Filter = ["position", "==", "ST"];

const NAMED: Filter = ["searchTerms", "array-contains", "row"];

const players = (where: readonly Filter[], ...orderBy: Order[]): Query => ({
  collection: "players",
  where,
  orderBy,
});

/** Every order, with ranges on the fields that follow it in `orderBy`, in all positions or in one. */
const searches = [[], [POSITION]].flatMap((position) =>
  SORTS.flatMap((sort) => {
    const others = RANGES.filter(([field]) => field !== sort[0]).map(([field]): Order => [field, sort[1]]);
    return [players(position, sort), players([...position, ...RANGES], sort, ...others)];
  }),
);

/** The shapes of query that have an index. The values are examples, and a range may have either or both ends. */
export const footballQueries: readonly Query[] = [
  ...searches,
  players([["clubId", "==", ANY_CLUB]], BEST_FIRST),
  ...["freeAgent", "listed"].flatMap((flag) => [
    players([[flag, "==", true]], BEST_FIRST),
    players([[flag, "==", true], POSITION], BEST_FIRST),
  ]),
  players([POSITION, ["grade", "==", 14], ["spot", ">=", 0]], ["spot", "asc"]),
  { collection: "clubs", orderBy: [["rating", "desc"]] },
  { collection: "clubs", orderBy: [["name", "asc"]] },
  { collection: "clubs", where: [["npc", "==", false]], orderBy: [["name", "asc"]] },
  { collection: "clubs", where: [NAMED], orderBy: [["rating", "desc"]] },
  {
    collection: "clubs",
    where: [
      ["division", "==", 1],
      ["npc", "==", true],
    ],
    orderBy: [["rating", "desc"]],
  },
  {
    collection: "clubs",
    where: [
      ["npc", "==", true],
      ["rating", "<=", 70],
    ],
    orderBy: [["rating", "desc"]],
  },
  players([["callWeek", "<=", 0]], ["callWeek", "asc"]),
  players([NAMED], BEST_FIRST),
  { collection: "divisions", orderBy: [["number", "asc"]] },
  { collection: "divisions", orderBy: [["number", "desc"]] },
  { collection: "honours", where: [["division", "==", 1]], orderBy: [["season", "desc"]] },
  { collection: "offers", where: [own, ["status", "==", "open"]] },
  { collection: "offers", where: [own], orderBy: [["closedTick", "desc"]] },
  { collection: "rejoinCodes", where: [["clubId", "==", ANY_CLUB]] },
  { collection: "messages", where: [own], orderBy: [["number", "desc"]] },
  { collection: "ledger", where: [own], orderBy: [["number", "desc"]] },
  ...["news", "transfers", "results"].flatMap((collection): Query[] => [
    { collection, orderBy: [["tick", "desc"]] },
    { collection, where: [["clubIds", "array-contains", ANY_CLUB]], orderBy: [["tick", "desc"]] },
  ]),
  { collection: "transfers", where: [["playerId", "==", "a player's id"]], orderBy: [["tick", "desc"]] },
];
