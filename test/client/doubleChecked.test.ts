import { setImmediate } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { doubleChecked } from "../../client/emulator/doubleChecked.js";

function listening(stored) {
  const server = { stored };
  const read = vi.fn(() => Promise.resolve(server.stored));
  const seen: unknown[] = [];
  let listener;
  const unlisten = vi.fn();
  const note = (value) => void seen.push(value);
  const stop = doubleChecked((inner) => ((listener = inner), unlisten), read, { next: note, error: note });
  const hear = (...values) => (values.forEach(listener.next), setImmediate());
  return { server, read, seen, listener, hear, stop, unlisten };
}

describe("a double-checked listener", () => {
  it("costs one read if its first value is right", async () => {
    const { hear, seen, read } = listening({ at: new Date(0), step: 1 });
    await hear({ step: 1, at: new Date(0) }, { step: 2 }, { step: 3 });
    expect(seen).toMatchObject([{ step: 1 }, { step: 2 }, { step: 3 }]);
    expect(read).toHaveBeenCalledTimes(1);
  });

  it("keeps showing a document that a list missed, through later changes", async () => {
    const { server, hear, seen } = listening(["missed"]);
    await hear([]);
    server.stored = ["missed", "later"];
    await hear(["later"]);
    expect(seen).toEqual([["missed"], ["missed", "later"]]);
  });

  it("never goes back to an older value that was still on its way", async () => {
    const { hear, seen } = listening(3);
    await hear(1, 2, 3, 4);
    expect(seen).toEqual([3, 3, 3, 4]);
  });

  it("checks again after a lost connection", async () => {
    const { server, listener, hear, seen } = listening("pending");
    await hear("pending");
    listener.interrupted();
    server.stored = "applied";
    await hear("pending");
    expect(seen).toEqual(["pending", "applied"]);
  });

  it("passes on what it heard if the read fails, and then the listener's error", async () => {
    const { read, listener, seen } = listening(2);
    read.mockRejectedValue(new Error("offline"));
    listener.next(1);
    listener.error("denied");
    await setImmediate();
    expect(seen).toEqual([1, "denied"]);
  });

  it("is silent once stopped, also in mid-read", async () => {
    const { read, hear, seen, stop, unlisten } = listening(1);
    read.mockImplementation(() => (stop(), Promise.resolve(1)));
    await hear(1, 2);
    expect(seen).toEqual([]);
    expect(unlisten).toHaveBeenCalledOnce();
  });
});
