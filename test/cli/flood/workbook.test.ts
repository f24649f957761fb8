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
const shipped = await bytesOf(scenario);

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
  it("gives back any valid scenario", async () => {
    const property = fc.asyncProperty(anyScenario, async (one) => {
      expect(open(await bytesOf(one))).toStrictEqual(one);
    });
    await fc.assert(property, { seed: 4, numRuns: 20 });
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

  it("is not held up by a link that covers a whole sheet", () => {
    const link = '<hyperlinks><hyperlink ref="A1:XFD1048576" location="help!A1"/></hyperlinks>';
    expect(open(withXml((xml) => xml.replace("</sheetData>", `$&${link}`)))).toEqual(scenario);
  });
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
      () => withXml((xml) => xml + " ".repeat(WORKBOOK_LIMITS.unpackedBytes)),
      "delft.xlsx: it has more than 10,000,000 bytes when it is unpacked",
    ],
  ])("%s", (_, bytes, complaint) => {
    expect(complaintsOf(() => open(bytes()))).toEqual([expect.stringContaining(complaint)]);
  });
});
