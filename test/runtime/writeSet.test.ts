import { expect, test } from "vitest";
import { WriteSet } from "../../functions/src/runtime/writeSet.js";

const write = (op, data?) => ({ op, path: "a/b", ...(data && { data }) });
function merged(...writes) {
  const set = new WriteSet();
  set.add(writes);
  return set.all;
}

test.each([
  [write("delete"), write("set", { n: 1 }), write("set", { n: 1 })],
  [write("set", { n: 1 }), write("delete"), write("set", { n: 1 })],
  [write("delete"), write("create", { n: 1 }), write("set", { n: 1 })],
  [write("create", { n: 1 }), write("delete"), write("set", { n: 1 })],
  [write("set", { n: 1 }), write("set", { m: 2 }), write("set", { m: 2 })],
  [write("create", { n: 1 }), write("update", { m: 2 }), write("create", { n: 1, m: 2 })],
])("%j and then %j are one write", (first, second, both) => {
  expect(merged(first, second)).toEqual([both]);
});

test("two claims to one document are a fault", () => {
  expect(() => merged(write("create", {}), write("create", {}))).toThrow("a/b is claimed or saved twice");
});
