import { expect, test } from "vitest";
import { z } from "zod";
import { idSchema } from "../../functions/src/core/ids.js";
import { check, describeProblem } from "../../functions/src/core/problems.js";

const problemsOf = (schema, data) => {
  const checked = check(schema, data);
  return checked.ok ? [] : checked.problems.map(describeProblem);
};

test("every problem is listed, each with its place, value and cause", () => {
  const house = z.strictObject({ rating: z.int().max(10), kind: z.enum(["flat", "villa"]) });
  const houses = [{ rating: 13, kind: "tent" }, { ratng: 1, kind: "flat" }, { rating: 2.5 }];
  expect(problemsOf(z.object({ houses: z.array(house) }), { houses })).toEqual([
    "houses[0].rating: 13 must be at most 10",
    'houses[0].kind: "tent" is not one of "flat", "villa"',
    "houses[1].rating: is missing; it must be a number",
    'houses[1].ratng: unknown field "ratng" (did you mean "rating"?)',
    "houses[2].rating: 2.5 is not a whole number",
    'houses[2].kind: is missing; it must be one of "flat", "villa"',
  ]);
});

test("a long value is cut short", () => {
  expect(problemsOf(z.number(), "x".repeat(10_000))[0]!.length).toBeLessThan(100);
});

test.each(["a/b", ".", "..", "__proto__", "constructor", " a", "a\nb", "", "x".repeat(65)])(
  "%j cannot be an id",
  (id) => expect(idSchema.safeParse(id).success).toBe(false),
);

test.each(["t1p1", "Tafel 1", "=SUM(A1)", "家"])("%j can be an id", (id) =>
  expect(idSchema.parse(id)).toBe(id),
);
