import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { fireSchedules, withSweeps } from "../../cli/backend/scheduler.js";

const SWEEPS = ["sweepFlood", "sweepFootball", "sweepMarket"];

beforeEach(() => void vi.useFakeTimers({ now: Date.parse("2026-03-01T09:13:30Z") }));
afterEach(() => void vi.useRealTimers());

function recorder() {
  const fired: Record<string, string[]> = {};
  const fire = (name: string, time: number) => {
    (fired[name] ??= []).push(new Date(time).toISOString().slice(11, 19));
    return Promise.resolve();
  };
  return { fired, fire };
}

it("fires each schedule on its own minutes, until it is stopped", async () => {
  const backend = recorder();
  const stop = fireSchedules(backend);
  await vi.advanceTimersByTimeAsync(180_000);
  stop();
  await vi.advanceTimersByTimeAsync(180_000);
  expect(backend.fired).toEqual({
    ...Object.fromEntries(SWEEPS.map((name) => [name, ["09:14:00", "09:15:00", "09:16:00"]])),
    onFootballTick: ["09:15:00"],
  });
});

it("a script gets the sweeps while it runs, but no tick, and leaves no timer", async () => {
  const backend = recorder();
  const script = withSweeps(backend, new Promise((resolve) => setTimeout(resolve, 120_000, "done")));
  await vi.advanceTimersByTimeAsync(120_000);
  expect(await script).toBe("done");
  expect(Object.keys(backend.fired).sort()).toEqual(SWEEPS);
  expect(vi.getTimerCount()).toBe(0);
});
