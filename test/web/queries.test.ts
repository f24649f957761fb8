import { expect, test } from "vitest";
import type { Contract, Query } from "../../functions/src/core/index.js";
import { floodGroupContract } from "../../functions/src/flood/table/contract.js";
import { footballWorldContract } from "../../functions/src/football/contract.js";
import { marketGameContract } from "../../functions/src/market/contract.js";
import { assertIndexed } from "../../server/sockets/calls.js";
import * as football from "../../web/src/football/queries.js";
import * as shared from "../../web/src/queries.js";
import { missingIndex } from "../support/indexes.js";

const queries = { ...shared, ...football };
const { BROWSING, ...shapes } = queries;

const searches = (Object.keys(BROWSING) as football.Criteria["kind"][]).flatMap((kind) =>
  ["", "ST"].map((position) => queries.playersBy({ kind, position, budget: 1 })),
);

const on = (collections: string[], ...used: Omit<Query, "collection">[]): Query[] =>
  collections.flatMap((collection) => used.map((shape) => ({ ...shape, collection })));

/** Where the app uses each shape. The type makes a new shape need a line here. */
const USES: Record<keyof typeof shapes, Query[]> = {
  ofSeat: on(["playerRounds", "producerRounds", "consumerRounds"], queries.ofSeat("p1")),
  ofRound: on(["playerRounds", "houseRisks"], queries.ofRound(1)),
  releasedHouses: on(["houseGroups"], queries.releasedHouses),
  openOffers: on(["offers"], queries.openOffers("club")),
  latestOffers: on(["offers"], queries.latestOffers("club")),
  latestPapers: on(["messages", "ledger"], queries.latestPapers("club")),
  latestNews: on(["news"], queries.latestNews),
  latestOfClub: on(["results", "transfers"], queries.latestOfClub("club")),
  honoursOf: on(["honours"], queries.honoursOf(1)),
  squadOf: on(["players"], queries.squadOf("club")),
  peoplesClubs: on(["clubs"], queries.peoplesClubs),
  clubsNamed: on(["clubs"], queries.clubsNamed("ro"), queries.clubsNamed(undefined)),
  playersNamed: on(["players"], queries.playersNamed("ro")),
  rejoinCodesOf: on(["rejoinCodes"], queries.rejoinCodesOf("club")),
  playersBy: on(["players"], ...searches),
};

/** What decides a query's index: the fields that it matches, and its order. */
function outline({ collection, where = [], orderBy = [] }: Query) {
  const ranged = orderBy.map(([field]) => field);
  const matched = where.map(([field]) => field).filter((field) => !ranged.includes(field));
  return `${collection} where ${matched.join()} by ${orderBy.join()}`;
}

const contracts: Contract[] = [floodGroupContract, marketGameContract, footballWorldContract];
const promised = contracts.flatMap((contract) => contract.queries ?? []).map(outline);

test.each(Object.keys(shapes))("%s is promised by a contract, and both backends have its index", (name) => {
  for (const query of USES[name as keyof typeof shapes]) {
    expect(promised).toContain(outline(query));
    expect(missingIndex(query)).toBeUndefined();
    const contract = contracts.find(({ views }) => query.collection in views)!;
    expect(() =>
      assertIndexed(query, query.collection === "players" ? footballWorldContract : contract),
    ).not.toThrow();
  }
});
