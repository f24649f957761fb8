import { expect, test } from "vitest";
import { latestMarkets, latestParticipants, pausedMarkets } from "../../web/src/market/study/queries.js";
import { missingIndex } from "../support/indexes.js";

test.each([
  ["markets", latestMarkets(1)],
  ["markets", pausedMarkets],
  ["participants", latestParticipants("", 1)],
  ["participants", latestParticipants("finished", 1)],
])("production has an index for the study monitor's query of %s, %j", (collection, shape) => {
  expect(missingIndex({ ...shape, collection })).toBeUndefined();
});
