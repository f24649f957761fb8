import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import iconv from "iconv-lite";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { readScenario } from "../../../cli/flood/scenarioSource.js";
import { sheetsOf } from "../../../cli/flood/sheets/folder.js";
import { anyScenario } from "./anyScenario.js";
import { folderWith, seedFile, seedJson } from "./scratch.js";

describe("JSON to sheets and back gives the same scenario", () => {
  it.each(["scenario-2024.json", "scenario-2025.json"])("for %s", (name) => {
    expect(readScenario(folderWith(sheetsOf(readScenario(seedFile(name)))))).toStrictEqual(seedJson(name));
  });

  it("for any valid scenario", () => {
    fc.assert(
      fc.property(anyScenario, (scenario) => {
        expect(readScenario(folderWith(sheetsOf(scenario)))).toStrictEqual(scenario);
      }),
      { seed: 4, numRuns: 100 },
    );
  });
});

describe("sheets give the same scenario when they are saved with", () => {
  const scenario = readScenario(seedFile("scenario-2024.json"));
  scenario.communities[0]!.name = "Café “Dijk” – €";
  scenario.measureTypes[0]!.costPercentOfHouse = 2.5;
  const sheets = Object.entries(sheetsOf(scenario))
    .filter(([name]) => name.endsWith(".csv"))
    .map(([name, text]) => [name, text.replace("\uFEFF", "")] as const);

  const saved = (save: (text: string) => string | Buffer, rename = (name: string) => name) =>
    folderWith(Object.fromEntries(sheets.map(([name, text]) => [rename(name), save(text)])));
  const eachCell =
    (change: (cell: string, row: number) => string, delimiter = ",") =>
    (text: string) =>
      stringify(
        parse(text).map((cells, row) => cells.map((cell) => change(cell, row))),
        { delimiter },
      );
  const inLocale = (locale: string) => (cell: string) =>
    /^-?[\d.]+$/.test(cell) ? Number(cell).toLocaleString(locale) : cell;

  it.each(
    Object.entries<(text: string) => string | Buffer>({
      "a byte order mark": (text) => `\uFEFF${text}`,
      "UTF-16 and tabs": (text) => iconv.encode(eachCell((cell) => cell, "\t")(text), "utf16"),
      "Windows-1252 and CRLF": (text) => iconv.encode(text.replaceAll("\n", "\r\n"), "windows1252"),
      "semicolons and decimal commas": eachCell((cell) => cell.replace(/^(\d+)\.(\d+)$/, "$1,$2"), ";"),
      "spaces between thousands": eachCell(inLocale("fr"), ";"),
      "other case and spaces in headers": eachCell((cell, row) =>
        row === 0 ? ` ${cell.replace(/[A-Z\d]/g, " $&").toUpperCase()}` : cell,
      ),
      "yes and no": (text) => text.replace(",TRUE,", ",yes,").replace(",FALSE,", ",no,"),
      "1 and 0": (text) => text.replace(",TRUE,", ",1,").replace(",FALSE,", ",0,"),
      "keywords in other case": (text) =>
        text.replaceAll("untilUsed", "Until used").replaceAll(",dyketown,", ",Dyketown,"),
      "decimals on whole numbers": eachCell((cell) => cell.replace(/^\d+$/, "$&.00")),
      "empty rows": (text) => text.replaceAll("\n", "\n\n,,,\n"),
      "a title above the header": (text) => `Delft workshop,,\n\n${text}`,
    }),
  )("%s", (_, save) => {
    expect(readScenario(saved(save))).toEqual(scenario);
  });

  it.each(["de", "en"])(
    "thousands separators that the decimals explain (%s), and a note says so",
    (locale) => {
      const said = vi.spyOn(console, "error").mockImplementation(() => {});
      expect(readScenario(saved(eachCell(inLocale(locale), ";")))).toEqual(scenario);
      expect(said.mock.calls).toEqual([
        [expect.stringMatching(/settings.csv, row \d+.*"4[.,]000" is read as 4000/)],
      ]);
      said.mockRestore();
    },
  );

  it("thousands separators that a setting explains", () => {
    const save = (text: string) =>
      text.replace(/,(\d+)000,/g, ",$1.000,").replace("thousandsSeparator,", "thousandsSeparator,Point");
    expect(readScenario(saved(save))).toEqual(scenario);
  });

  it("the file names that a spreadsheet gives", () => {
    const rename = (name: string) =>
      `Delft 2025 - ${name.replace("-", " ").toUpperCase().replace(".", " (1).")}`;
    expect(readScenario(saved((text) => text, rename))).toEqual(scenario);
  });

  it("a path to one of them", () => {
    expect(
      readScenario(
        join(
          saved((text) => text),
          "houses.csv",
        ),
      ),
    ).toEqual(scenario);
  });
});
