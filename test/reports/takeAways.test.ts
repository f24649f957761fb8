import { read, utils } from "@e965/xlsx";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { sheet } from "../../functions/src/core/index.js";
import {
  barChart,
  datasetFiles,
  datasetWorkbook,
  datasetZip,
  lineChart,
  page,
  workbookOf,
} from "../../reports/index.js";

const row = ["Zoë & <Jörg>", "=SUM(A1)", -4.5, true, null, new Date("2025-03-04T05:06:07Z")];
const columns = row.map((_, i) => ({ name: `c${i}`, about: `Column ${i}`, value: (cells) => cells[i] }));
const sheets = [sheet("scores", "A row for each player", columns, [row])];

test("the zip holds the CSV files as they are", () => {
  const unzipped = Object.entries(unzipSync(datasetZip(sheets, { "game.json": "{}" })));
  expect(Object.fromEntries(unzipped.map(([name, bytes]) => [name, strFromU8(bytes)]))).toEqual(
    datasetFiles(sheets, { "game.json": "{}" }),
  );
});

test("the workbook keeps accents and types, and holds no formula", () => {
  const book = read(datasetWorkbook(sheets), { cellDates: true, UTC: true });
  expect(book.SheetNames).toEqual(["scores", "codebook", "manifest"]);
  const scores = book.Sheets.scores!;
  expect(utils.sheet_to_json(scores, { header: 1, defval: null, UTC: true })[1]).toEqual(row);
  expect(scores.B2.f).toBeUndefined();
});

test("users' text stays text in a report", () => {
  const name = `"><img src=x>`;
  const body = [
    lineChart({
      title: name,
      stepName: name,
      steps: [name],
      series: [{ name, values: [1] }],
      format: () => name,
    }),
    barChart({
      title: name,
      bars: [name, name],
      rows: [{ label: name, note: name, values: [1] }],
      format: () => name,
    }),
  ];
  const text = page({ lang: name, title: name, body });
  expect(text).not.toContain("<img");
  expect(text).toContain("&#34;&#62;&#60;img src=x&#62;");
});

test("bars start at zero, and a line has a gap where a value is missing", () => {
  const bars = barChart({
    title: "",
    bars: ["a", "b"],
    rows: [{ label: "", values: [-1, 3] }],
    format: String,
  });
  expect(bars.markup.match(/margin-left: [^"]+/g)).toEqual([
    "margin-left: 0.00%; width: 25.00%",
    "margin-left: 25.00%; width: 75.00%",
  ]);
  const series = [{ name: "", values: [0, 4, null, 2] }];
  const lines = lineChart({ title: "", stepName: "", steps: ["1", "2", "3", "4"], series, format: String });
  expect(lines.markup).toContain('d="M12.50 100.00L37.50 0.00M87.50 50.00"');
});

test("a tab that passes the last row goes on in another, and odd text stays as it is", () => {
  const texts = ['<a href="x">&amp;', " _x0041_ \u0007", "=1+1", "é😀\nline", "5"];
  const book = read(workbookOf([{ name: "long", rows: [["text"], ...texts.map((text) => [text])] }], 3));
  expect(book.SheetNames).toEqual(["long", "long 2", "long 3"]);
  expect(
    book.SheetNames.flatMap((name) => utils.sheet_to_json<any>(book.Sheets[name]).map(({ text }) => text)),
  ).toEqual(texts);
});
