import { expect, it } from "vitest";
import { marketViolations } from "../faults/games/marketInvariants.js";
import { liveMarket } from "./liveMarket.js";

it.each([
  ["producerRounds/1_p1", { ledger: [] }, "trade between players created -10"],
  ["consumerRounds/1_c2", { ledger: [] }, "the balance or score of c2 is not the sum of its lines"],
  ["consumerRounds/1_c1", { purchasedFrom: [] }, "was acknowledged, and did not count"],
])("the fault simulation's invariants catch a damaged %s", async (view, data, violation) => {
  const market = await liveMarket({ hostPaced: true, settings: { rounds: 1 } });
  const { store } = market.backend;
  await market.skipTo("ProducerChoice");
  await market.offer("p1", "high");
  await market.skipTo("ConsumerChoice");
  await market.buy("c1", "p1");
  await market.skipTo("Finished");
  expect(marketViolations(store)).toEqual([]);

  await store.commit([{ op: "update", path: `${market.host.path}/${view}`, data }]);
  expect(marketViolations(store)).toContainEqual(expect.stringContaining(violation));
});
