import { expect, test } from "vitest";
import { Alarms } from "../../functions/src/runtime/alarms.js";

test("an alarm never rings early, and frees the call that waited for the one it replaces", async () => {
  const alarms = new Alarms();
  const rung: [string, number][] = [];
  const ring = (name) => () => Promise.resolve(void rung.push([name, Date.now()]));
  const at = Date.now() + 30;
  await Promise.all([
    alarms.set("game", at + 600_000, ring("replaced")),
    alarms.set("game", at, ring("latest")),
  ]);
  expect(rung.map(([name]) => name)).toEqual(["latest"]);
  expect(rung[0]![1]).toBeGreaterThanOrEqual(at);
});
