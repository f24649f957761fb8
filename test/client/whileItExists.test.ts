import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { PermissionDenied } from "../../client/common.js";
import { whileItExists } from "../../client/emulator/whileItExists.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function watching() {
  const read = vi.fn().mockResolvedValue(undefined);
  const seen: unknown[] = [];
  const listeners = new Set<any>();
  const note = (value) => void seen.push(value);
  const observer = { next: note, error: note, interrupted: () => note("lost") };
  const stop = whileItExists(
    (inner) => (listeners.add(inner), () => listeners.delete(inner)),
    read,
    observer,
  );
  const hear = (value) => [...listeners].forEach(({ next }) => next(value));
  return { read, seen, listeners, hear, stop };
}
const aSecond = () => vi.advanceTimersByTimeAsync(1_000);

it("a document has a listener only from its creation to its deletion", async () => {
  const { read, seen, listeners, hear, stop } = watching();
  await aSecond();
  expect([seen, listeners.size]).toEqual([[undefined], 0]);
  read.mockResolvedValueOnce("first");
  await aSecond();
  expect([listeners.size, vi.getTimerCount()]).toEqual([1, 0]);
  ["first", "second", undefined].forEach(hear);
  await aSecond();
  expect([seen, listeners.size]).toEqual([[undefined, "first", "second", undefined], 0]);
  stop();
  expect(vi.getTimerCount()).toBe(0);
});

it("a lost connection is told, and so is its return", async () => {
  const { read, seen, stop } = watching();
  read.mockRejectedValueOnce(new Error("offline"));
  await aSecond();
  stop();
  expect(seen).toEqual([undefined, "lost", undefined]);
});

it("a path that cannot name a document is an error, and no lost connection", async () => {
  const { read, seen } = watching();
  const error = { code: "invalid-argument" };
  read.mockRejectedValue(error);
  await aSecond();
  expect([seen, vi.getTimerCount()]).toEqual([[undefined, error], 0]);
});

it("the polling ends with a denial, a closed app, or a stop in mid-read", async () => {
  const [denied, closed, stopped] = [watching(), watching(), watching()];
  const denial = new PermissionDenied();
  denied.read.mockRejectedValue(denial);
  closed.read.mockRejectedValue({ code: "failed-precondition" });
  stopped.stop();
  await aSecond();
  expect([denied.seen, closed.seen, stopped.seen]).toEqual([[undefined, denial], [undefined], []]);
  expect(vi.getTimerCount()).toBe(0);
});
