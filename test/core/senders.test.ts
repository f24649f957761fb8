import { expect, test } from "vitest";
import { SERVER, unlessSentBy, withHost } from "../../functions/src/core/index.js";

const ROLES = [undefined, "host", "producer", "consumer"];

test.each([
  ["anyone", ["ok", "ok", "ok", "ok"]],
  ["member", ["not-a-member", "ok", "ok", "ok"]],
  ["player", ["not-a-member", "not-allowed", "ok", "ok"]],
  ["host", ["not-allowed", "ok", "not-allowed", "not-allowed"]],
  ["producer", ["not-a-member", "not-allowed", "ok", "not-allowed"]],
  ["server", ["not-allowed", "not-allowed", "not-allowed", "not-allowed"]],
])("an action by %s, sent by a stranger, a host, a producer and a consumer", (by, verdicts) => {
  const verdictOf = (role, uid = "u") => unlessSentBy(by, { uid, type: "move" }, role)?.refusal.code ?? "ok";
  expect(ROLES.map((role) => verdictOf(role))).toEqual(verdicts);
  expect(verdictOf(undefined, SERVER)).toBe("ok");
});

test("hosts are limited, and one who is there already is not counted again", () => {
  expect(withHost(["a"], "b", 2)).toMatchObject({ value: ["a", "b"] });
  expect(withHost(["a", "b"], "b", 2)).toMatchObject({ value: ["a", "b"] });
  expect(withHost(["a", "b"], "c", 2)).toMatchObject({ refusal: { code: "too-many-hosts" } });
});
