import fc from "fast-check";
import { expect, test } from "vitest";
import { readNumber } from "../../web/src/ui/readNumber.js";

test.each([
  ["nl", "120.000", 0, 120_000],
  ["nl", " 120 000 ", 0, 120_000],
  ["nl", "1.234,5", 2, 1234.5],
  ["nl", "2,50", 2, 2.5],
  ["en", "120,000", 0, 120_000],
  ["en", "007", 0, 7],
  ["en", "0", 0, 0],
  ["en", ".5", 2, 0.5],
  ["en", "−3", 0, -3],
])("in %s, %j with up to %i decimals is %d", (locale, typed, decimals, value) => {
  expect(readNumber(typed, locale, decimals)).toBe(value);
});

test.each([
  ["en", "120.000", 0],
  ["en", "120.000", 2],
  ["nl", "120,000", 0],
  ["nl", "1.5", 2],
  ["en", "1,5", 2],
  ["en", "12,34,5", 0],
  ["en", "1e3", 0],
  ["en", "12k", 0],
  ["en", "-", 0],
  ["en", "Infinity", 0],
])("in %s, %j with up to %i decimals is not guessed at", (locale, typed, decimals) => {
  expect(readNumber(typed, locale, decimals)).toBeNaN();
});

test("whatever a language writes, it reads back", () => {
  const locales = fc.constantFrom("en", "en-IN", "nl", "nl-BE", "de-CH", "fr", "es", "sv");
  fc.assert(
    fc.property(locales, fc.integer(), (locale, cents) => {
      expect(readNumber((cents / 100).toLocaleString(locale), locale, 2)).toBe(cents / 100);
    }),
    { seed: 1 },
  );
});
