import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { csvText, unguarded } from "../../../reports/index.js";
import { sheet, writeDataset } from "../../../cli/files/dataset.js";
import { scratchFolder } from "../../support/cli.js";

const scores = sheet<[string, number]>(
  "scores",
  "A row for each player",
  [
    { name: "name", about: "As typed", value: ([name]) => name },
    { name: "score", about: "Points", value: ([, score]) => score },
  ],
  [["=SUM(A1)", -4]],
);

test("text that looks like a formula stays text, and negative numbers stay numbers", () => {
  expect(csvText([["=1+1", "+1", "-x", "@a", " =1", "a;=1", -4, true, null, new Date(0)]])).toBe(
    `'=1+1,'+1,'-x,'@a,' =1,"a;=1",-4,TRUE,,1970-01-01T00:00:00.000Z\n`,
  );
});

test("any text comes back as it was", () => {
  const text = fc.string({ unit: fc.constantFrom(..."'=-+@ \t\r\n\",;a") });
  const property = fc.property(text, (cell) => {
    expect(unguarded(parse(csvText([[cell, "end"]]))[0]![0]!)).toBe(cell);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a dataset comes with a codebook and a manifest of row counts", () => {
  const folder = join(scratchFolder(), "new");
  writeDataset(folder, [scores]);
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"))).toEqual([
    "file,column,description\nscores.csv,name,As typed\nscores.csv,score,Points\n",
    "file,rows,description\nscores.csv,1,A row for each player\n",
    "name,score\n'=SUM(A1),-4\n",
  ]);
});

test("nothing is written over a user's file", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "manifest.csv"), "mine");
  expect(() => writeDataset(folder, [scores])).toThrow("manifest.csv exists already");
  expect(readdirSync(folder)).toEqual(["manifest.csv"]);
});
