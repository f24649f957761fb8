// The shipped R script works from the CSV files alone, so it checks the report, and the report checks it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeDataset } from "../../cli/files/dataset.js";
import { compareTreatments, studySheets } from "../../functions/src/market/index.js";
import { rowsOf, shippedStudy } from "../market/experiment/liveExperiment.js";
import { pilotOf } from "../market/pilot.js";
import { scratchFolder } from "../support/cli.js";

function analysed(file: object) {
  const study = pilotOf(file, 6);
  const folder = scratchFolder();
  writeDataset(folder, studySheets(study));
  execFileSync("Rscript", ["seed/market/analysis.R", folder]);
  const fromR = (name: string) => rowsOf(readFileSync(join(folder, `analysis-${name}.csv`), "utf8"));
  return { ...compareTreatments(study), fromR };
}

/** R takes the first name in the alphabet as its baseline, and the report the first in the file. `sign` undoes that. */
function expectSame(rows: Record<string, string>[], effects, sign = 1) {
  expect(rows.map(({ measure }) => measure)).toEqual(Object.keys(effects));
  expect(rows.filter(({ p }) => p).length).toBeGreaterThan(2);
  const near = (cell: string) => (cell === "" ? null : expect.closeTo(Number(cell), 3));
  const signed = (value: number | null) => value && sign * value;
  for (const row of rows) {
    const { mean, low, high, p } = effects[row.measure];
    expect([...(sign > 0 ? [mean, low, high] : [mean, high, low]).map(signed), p], row.measure).toEqual(
      [row.difference, row.low, row.high, row.p].map(near),
    );
  }
}

test("R finds the report's differences, for people and for whole markets", () => {
  const file = { ...shippedStudy("reputation-and-warrants"), botSeats: { producers: 1, consumers: 1 } };
  const { people, allSeats, fromR } = analysed(file);
  expectSame(fromR("people-differences"), people.treatments[1].differences);
  expectSame(fromR("differences"), allSeats.treatments[1].differences);
});

test("R finds a 2×2's main effects and its interaction", () => {
  const { people, fromR } = analysed(shippedStudy("warrants-by-reputation"));
  ["warrants", "ratings", "interaction"].forEach((name, i) =>
    expectSame(
      fromR("people-effects").filter(({ effect }) => effect === name),
      people.factorial[i].effects,
    ),
  );
});

test("R finds the difference between blocks", () => {
  const { people, fromR } = analysed(shippedStudy("lemons"));
  expectSame(fromR("people-effects"), people.blocks[0].effects, -1);
});
