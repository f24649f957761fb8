import { expect, test } from "vitest";
import { LIMITS } from "../../functions/src/core/limits.js";
import { countAction, NO_RATE } from "../../functions/src/core/rate.js";

test("a crowd of strangers cannot grow the count past its limit", () => {
  let rate = NO_RATE;
  for (let i = 0; i < LIMITS.sendersPerWindow + 50; i++) {
    const counted = countAction(rate, `stranger${i}`, 0, 1);
    if (counted.ok) rate = counted.value;
  }
  expect(rate.senders).toHaveLength(LIMITS.sendersPerWindow);
});

test("an older action counts in the current window, and does not reset it", () => {
  const rate = { window: 5, senders: [{ uid: "a", count: 2 }] };
  expect(countAction(rate, "a", 0, 2)).toMatchObject({ refusal: { code: "too-fast" } });
  expect(countAction(rate, "a", 6 * LIMITS.rateWindowMs, 2)).toMatchObject({ ok: true });
});
