import { expect, it } from "vitest";
import { MARKET_LIMITS } from "../../functions/src/market/limits.js";
import { openOffline } from "../../functions/src/market/offline.js";
import { BRAND_NAMES } from "../../functions/src/market/rules/brands.js";
import { endStage } from "../../functions/src/market/rules/stageEnd.js";

const DOCUMENT_BYTES = 1_048_576;
const bytesOf = (state: unknown) => Buffer.byteLength(JSON.stringify(state));
const longest = (number: number, length: number, sign: string) => String(number).padEnd(length, sign);

it("the largest market fits in one document, though everyone buys, rates and challenges everything", () => {
  const seats = (count: number, from: number) =>
    Array.from({ length: count }, (_, i) => ({
      seat: longest(from + i, 64, "語"),
      uid: longest(from + i, 128, "u"),
    }));
  const creation = {
    producers: seats(MARKET_LIMITS.producers, 0),
    consumers: seats(MARKET_LIMITS.consumers, 100),
  };
  const opened = endStage(openOffline("m", creation, "secret"), 0).state;
  const ids = opened.producers.map(({ brand }) => brand!.id);
  const consumerReviews = Object.fromEntries(ids.map((id) => [id, -1 as const]));
  let market = {
    ...opened,
    brandsUsed: Array.from({ length: MARKET_LIMITS.producers * MARKET_LIMITS.rounds }, (_, i) => i),
    producers: opened.producers.map((one) => ({
      ...one,
      offer: { quality: "low", warrant: true, price: 12 },
    })),
    consumers: opened.consumers.map((one) => ({ ...one, cart: ids, challenged: ids, consumerReviews })),
  } as typeof opened;
  for (let stage = 0; stage < 4; stage++) {
    market = endStage(market, 0).state;
    expect(bytesOf(market)).toBeLessThan(0.8 * DOCUMENT_BYTES);
  }
  expect(BRAND_NAMES).toBeGreaterThan(1.5 * MARKET_LIMITS.producers * (MARKET_LIMITS.rounds + 1));
});
