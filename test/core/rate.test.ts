import { expect, test } from "vitest";
import { LIMITS } from "../../functions/src/core/limits.js";
import { countAction, NO_RATE } from "../../functions/src/core/rate.js";

test("a crowd cannot grow the count past its limit, is never refused, and hides no flooder", () => {
  let rate = NO_RATE;
  const refused = new Set();
  for (let i = 0; i < 5000; i++) {
    const uid = i % 10 === 0 ? "flooder" : `stranger${i}`;
    const counted = countAction(rate, uid, 0, LIMITS.playerActionsPerWindow);
    if (counted.ok) rate = counted.value;
    else refused.add(uid);
    expect(rate.senders.length).toBeLessThanOrEqual(LIMITS.sendersPerWindow);
  }
  expect([...refused]).toEqual(["flooder"]);
});

test("an older action counts in the current window, and does not reset it", () => {
  const rate = { window: 5, senders: [{ uid: "a", count: 2 }] };
  expect(countAction(rate, "a", 0, 2)).toMatchObject({ refusal: { code: "too-fast" } });
  expect(countAction(rate, "a", 6 * LIMITS.rateWindowMs, 2)).toMatchObject({ ok: true });
});
