import { read, utils, write } from "@e965/xlsx";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readScenario } from "../../../cli/flood/scenarioSource.js";
import { helpTab, scenarioTabs } from "../../../functions/src/flood/workbook/index.js";
import { workbookOf } from "../../../reports/index.js";
import { WORKBOOK_LIMITS } from "../../../reports/readWorkbook/index.js";
import { anyScenario } from "./anyScenario.js";
import { complaintsOf, folderWith, seedFile } from "./scratch.js";

const scenario = readScenario(seedFile("scenario-2024.json"));
const bytesOf = (one) => workbookOf([helpTab(), ...scenarioTabs(one)]);
const shipped = bytesOf(scenario);

const open = (bytes) => readScenario(join(folderWith({ "delft.xlsx": Buffer.from(bytes) }), "delft.xlsx"));
function edited(change) {
  const book = read(shipped);
  change(book.Sheets, book);
  return write(book, { type: "buffer" });
}
const withCell = (sheet, address, cell) =>
  edited((sheets) => utils.sheet_add_aoa(sheets[sheet], [[cell]], { origin: address }));
function withXml(change) {
  const parts = unzipSync(shipped);
  const houses = "xl/worksheets/sheet6.xml";
  return zipSync({ ...parts, [houses]: strToU8(change(strFromU8(parts[houses]!))) });
}

describe("a workbook", () => {
  it("gives back any valid scenario", () => {
    const property = fc.property(anyScenario, (one) => {
      expect(open(bytesOf(one))).toStrictEqual(one);
    });
    fc.assert(property, { seed: 4, numRuns: 20 });
  });

  it("that LibreOffice saved is read by its values", () => {
    const saved = open(readFileSync(new URL("libreoffice.xlsx", import.meta.url)));
    expect(saved.houses).toEqual(scenario.houses.with(0, { ...scenario.houses[0]!, price: 330_000 }));
    expect(saved.parameters).toMatchObject({ mortgagePercent: 12.5, allowNegativeSatisfaction: true });
    expect(saved.communities[0]!.name).toBe("Café “Dijk”");
  });

  it("has no ambiguous numbers, and no float error from a formula or a percentage", () => {
    const percent = (cell) => open(withCell("measure-types", "D2", cell)).measureTypes[0]!.costPercentOfHouse;
    expect(percent({ t: "n", v: 2.125 })).toBe(2.125);
    expect(percent({ t: "n", v: 0.07, z: "0%" })).toBe(7);
    expect(percent({ t: "n", v: 7, z: '0"%"' })).toBe(7);
    const price = withCell("houses", "C2", { t: "n", f: "300000*1.1", v: 300_000 * 1.1 });
    expect(open(price).houses[0]!.price).toBe(330_000);
  });

  it("may have titles, other letter case and sheets of the author's own", () => {
    const bytes = edited((sheets, book) => {
      const rows: any[] = utils.sheet_to_json(sheets.houses, { header: 1 });
      sheets.Houses = utils.aoa_to_sheet([["Our houses"], [], ...rows.map((row) => [null, ...row])]);
      book.SheetNames[book.SheetNames.indexOf("houses")] = "Houses";
      utils.book_append_sheet(book, utils.aoa_to_sheet([[1]]), "# house");
    });
    expect(open(bytes)).toEqual(scenario);
  });

  it.each([
    '<hyperlinks><hyperlink ref="A1:XFD1048576" location="help!A1"/></hyperlinks>',
    '<mergeCells><mergeCell ref="A40:XFD1048576"/></mergeCells>',
  ])("is not held up by a range that covers a whole sheet: %s", (link) => {
    expect(open(withXml((xml) => xml.replace("</sheetData>", `$&${link}`)))).toEqual(scenario);
  });
});

describe("a workbook reads as people see it:", () => {
  const [first] = scenario.houses;

  it("a computed price is the one that is shown", () => {
    const price = withCell("houses", "C2", { t: "n", f: "311100/1.1", v: 282_818.18, z: "#,##0" });
    expect(open(price).houses[0]!.price).toBe(282_818);
  });

  it("a line break in a name is a space", () => {
    expect(open(withCell("communities", "B2", "Old\r\nTown")).communities[0]!.name).toBe("Old Town");
  });

  it.each(["", "-", "–"])("%j is no protection", (nothing) => {
    const bytes = edited(({ "measure-types": sheet }) => {
      const column = utils.sheet_to_json<string[]>(sheet, { header: 1 })[0]!.indexOf("pluvialProtection");
      utils.sheet_add_aoa(sheet, [[nothing]], { origin: { r: 1, c: column } });
    });
    expect(open(bytes).measureTypes[0]).toEqual({ ...scenario.measureTypes[0], pluvialProtection: 0 });
  });

  it.each(["houses", "measure-types"])("a merged cell counts in each of its rows, in %s", (name) => {
    const bytes = edited(({ [name]: sheet }) => {
      const rows = utils.sheet_to_json<unknown[]>(sheet, { header: 1 });
      sheet["!merges"] = rows.flatMap((row, r) =>
        row.flatMap((value, c) => {
          if (r < 2 || value !== rows[r - 1]![c] || value === rows[r - 2]![c]) return [];
          delete sheet[utils.encode_cell({ r, c })];
          return { s: { r: r - 1, c }, e: { r, c } };
        }),
      );
      expect(sheet["!merges"]).not.toEqual([]);
    });
    expect(open(bytes)).toEqual(scenario);
  });

  it.each<[string, () => Uint8Array]>([
    ["a price in Dutch style", () => withCell("houses", "C2", `€ ${first!.price.toLocaleString("nl")},-`)],
    [
      "a community by its display name",
      () => withCell("houses", "B2", scenario.communities.find(({ id }) => id === first!.community)!.name),
    ],
    ["a note beside the table", () => withCell("houses", "P4", "ask the council")],
    ["a source under it", () => withCell("houses", "A40", "Source: land registry, 2024")],
    [
      "formatting down to the last row",
      () =>
        withXml((xml) => {
          const rows = Array.from(
            { length: 1_048_576 - 40 },
            (_, i) => `<row r="${i + 41}"><c r="A${i + 41}" s="0"/></row>`,
          );
          return xml.replace("</sheetData>", () => `${rows.join("")}</sheetData>`);
        }),
    ],
  ])("%s changes nothing", (_, bytes) => expect(open(bytes())).toEqual(scenario));
});

describe("a broken workbook names the place and the cause of", () => {
  const price = "delft.xlsx, sheet houses, cell C2 (price): ";
  it.each<[string, () => Uint8Array, string]>([
    ["a word for a number", () => withCell("houses", "C2", "dear"), `${price}"dear" is not a number`],
    ["text that is ambiguous", () => withCell("houses", "C2", "300.000"), `${price}"300.000" is ambiguous`],
    ["a formula's error", () => withCell("houses", "C2", { t: "e", v: 7 }), `${price}"#DIV/0!" is the error`],
    [
      "a date",
      () => withCell("houses", "C2", { t: "n", v: 45_000, z: "d-mmm" }),
      `${price}"15-Mar" has become a date`,
    ],
    [
      "a formula without a value",
      () => withXml((xml) => xml.replace(/(<c r="C2"[^>]*>).*?<\/c>/, "$1<f>1+1</f><v></v></c>")),
      `${price}"=1+1" was never calculated`,
    ],
    [
      "a formula with no place for a value",
      () => withXml((xml) => xml.replace(/(<c r="C2"[^>]*>).*?<\/c>/, "$1<f>1+1</f></c>")),
      `${price}"=1+1" was never calculated`,
    ],
    [
      "a formula that a script saved with a dummy 0",
      () => {
        const parts = unzipSync(withCell("houses", "C2", { t: "n", f: "3*2000", v: 0 }));
        const book = strFromU8(parts["xl/workbook.xml"]!).replace(
          "</workbook>",
          '<calcPr fullCalcOnLoad="1"/>$&',
        );
        return zipSync({ ...parts, "xl/workbook.xml": strToU8(book) });
      },
      `${price}"=3*2000" was never calculated`,
    ],
    [
      "a share where a percentage belongs",
      () => withCell("measure-types", "D2", 0.1),
      '"0.1" is ambiguous: write 10% or 0.1%',
    ],
    [
      "a setting",
      () => withCell("settings", "B3", 0),
      "sheet settings, cell B3 (rounds): 0 must be at least 1",
    ],
    [
      "a far cell",
      () =>
        withXml((xml) => xml.replace("</sheetData>", '<row r="999999"><c r="A999999"><v>1</v></c></row>$&')),
      "sheet houses: the sheet has 999,999 rows; the limit is 20,000",
    ],
    [
      "a missing sheet",
      () => edited((_, book) => (book.SheetNames = book.SheetNames.filter((name) => name !== "houses"))),
      "delft.xlsx, sheet houses: this sheet is missing",
    ],
    [
      "a file that was cut off",
      () => shipped.subarray(0, 5_000),
      "delft.xlsx: this is not an .xlsx workbook",
    ],
    [
      "text under a workbook's name",
      () => strToU8("code,price"),
      "delft.xlsx: this is not an .xlsx workbook",
    ],
    [
      "too much to unpack",
      () => withXml((xml) => xml + " ".repeat(WORKBOOK_LIMITS.contentBytes)),
      "delft.xlsx: it has more than 10,000,000 bytes of content when it is unpacked",
    ],
  ])("%s", (_, bytes, complaint) => {
    expect(complaintsOf(() => open(bytes()))).toEqual([expect.stringContaining(complaint)]);
  });
});
