import { expect, test } from "vitest";
import { Client, ServerClock } from "../../client/common.js";
import { MemoryBackend } from "../../testing/index.js";

test("a clock that is right stays right after a slow answer, and one that is wrong is corrected", () => {
  const errorAfter = (time) => {
    const clock = new ServerClock();
    clock.note(time, 10_000, 14_000);
    return Math.round((clock.now() - Date.now()) / 1000) + 0;
  };
  expect([12_000, 74_000, -50_000, NaN].map(errorAfter)).toEqual([0, 60, -60, 0]);
});

test("a client learns the server's time from a receipt, and tells of the moves that wait", async () => {
  const backend = new MemoryBackend({ startAt: Date.UTC(2020, 0, 1) });
  const client = new Client(backend.transport("host"));
  const states: object[] = [];
  client.watchConnection((state) => states.push(state));
  await client.market().act("create", { producers: [{}], consumers: [{}] });
  expect(new Date(client.clock.now() + 60_000).getUTCFullYear()).toBe(2020);
  expect(states.slice(-2)).toEqual([1, 0].map((waiting) => ({ status: "connected", waiting })));
});
