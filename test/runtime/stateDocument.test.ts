import { expect, test } from "vitest";
import { z } from "zod";
import { decodeState, encodeState } from "../../functions/src/runtime/stateDocument.js";

const format = {
  version: 3,
  schema: z.object({ points: z.int(), rounds: z.int() }),
  migrations: { 1: (body) => ({ points: body.score }), 2: (body) => ({ ...body, rounds: 1 }) },
};
const stored = (formatVersion, body) => ({
  path: "a/b/state/current",
  data: { formatVersion, body: JSON.stringify(body) },
});

test("an older state goes through each migration in turn", () => {
  expect(decodeState(format, stored(1, { score: 7 }))).toEqual({ points: 7, rounds: 1 });
  expect(decodeState(format, stored(3, { points: 7, rounds: 4 }))).toEqual({ points: 7, rounds: 4 });
});

test("a version without a migration is named", () => {
  expect(() => decodeState(format, stored(0, {}))).toThrow("formatVersion 0, which has no migration");
});

test("a state that could not be read back is never stored", () => {
  expect(() => encodeState(format, { points: NaN, rounds: 1 })).toThrow("invalid state: points: NaN");
});
