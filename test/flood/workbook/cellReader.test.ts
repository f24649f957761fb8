import { describe, expect, it } from "vitest";
import { CellReader, type CellKind } from "../../../functions/src/flood/workbook/grid/cellReader.js";

const cell = (text: string) => ({ text, place: { file: "houses.csv" } });

function read(text: string, kind: CellKind, others: string[] = []) {
  const reader = new CellReader([text, ...others].map(cell));
  const value = reader.read(cell(text), kind);
  return { value, problem: reader.problems[0]?.message, note: reader.notes[0]?.message };
}

describe("an amount", () => {
  it.each(
    Object.entries({
      "4000": 4000,
      "4000.00": 4000,
      "4.000,00": 4000,
      "4,000.00": 4000,
      "4 000": 4000,
      "4\u202F000": 4000,
      "4'000": 4000,
      "1.250.000": 1_250_000,
      "1,250,000": 1_250_000,
      "4E+03": 4000,
      "1,25E+05": 125_000,
      "€ 4000": 4000,
      "4000 EUR": 4000,
      "４０００": 4000,
      "+2": 2,
      "−2": -2,
      "(2)": -2,
      "2-": -2,
      "-£2": -2,
      "€ -2": -2,
      "-0": 0,
      "2,5": 2.5,
      "0.125": 0.125,
    }),
  )("written %s is %d", (text, value) => {
    expect(read(text, "money")).toEqual({ value });
  });

  it.each([
    "n/a",
    "NaN",
    "Infinity",
    "1e999",
    "#REF!",
    "about 5",
    "0x10",
    "10²",
    "1,23,4",
    "12 34",
    "--2",
    "1-2",
  ])("is not read from %s", (text) => {
    expect(read(text, "money")).toEqual({ problem: `"${text}" is not a number` });
  });

  it("takes only the sign that belongs to its kind", () => {
    expect(read("2,5 %", "percent").value).toBe(2.5);
    expect(read("5%", "money").problem).toBe('"5%" must not be a percentage');
    expect(read("€5", "percent").problem).toBe('"€5" must not be an amount of money');
  });
});

describe("a number such as 1.000", () => {
  const refused = { problem: '"1.000" is ambiguous: write 1000 or 1, or set thousandsSeparator to "point"' };

  it("is refused when nothing shows what the point means", () => {
    expect(read("1.000", "money", ["4000", "2.000"])).toEqual(refused);
  });

  it("is not taken for 1 because other cells have decimal points", () => {
    expect(read("1.000", "money", ["2.5"])).toEqual(refused);
  });

  it("is refused when the other cells disagree", () => {
    expect(read("1.000", "money", ["2,5", "7.5"])).toEqual(refused);
  });

  it("is a thousand, and is said to be, beside decimal commas", () => {
    expect(read("1.000", "money", ["2,5"])).toEqual({
      value: 1000,
      note: expect.stringContaining('"1.000" is read as 1000'),
    });
  });

  it("has only one meaning as a percentage", () => {
    expect(read("2,125", "percent")).toEqual({ value: 2.125 });
  });
});

describe("a word", () => {
  it("is yes or no as spreadsheets and people write them", () => {
    const values = (words: string[]) => new Set(words.map((word) => read(word, "yesNo").value));
    expect(values(["TRUE", "yes", "1", "WAAR"])).toEqual(new Set([true]));
    expect(values(["False", "NO", "0", "ONWAAR"])).toEqual(new Set([false]));
    expect(read("maybe", "yesNo").problem).toBe('"maybe" is not yes or no');
  });

  it("picks a choice in any case and spacing, unless two choices are alike", () => {
    expect(read("Until used.", ["forever", "untilUsed"]).value).toBe("untilUsed");
    expect(read("A", ["a", "A"]).value).toBe("A");
    expect(read("a 1", ["a1", "A1"]).value).toBe("a 1");
  });
});
