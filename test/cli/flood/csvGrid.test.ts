import { describe, expect, it } from "vitest";
import { csvGrid } from "../../../cli/flood/sheets/csvGrid.js";
import { readGrid } from "../../../functions/src/flood/workbook/grid/readGrid.js";
import { describeSheetProblem, MOST_LINES } from "../../../functions/src/flood/workbook/index.js";

const COLUMNS = [
  { name: "code" },
  { name: "price" },
  { name: "availableRound", optional: true },
  { name: "measure", optional: true, numbered: true },
];
const SPEC = { columns: COLUMNS, mostRows: 3 };

const parseSheet = (file, text, spec) => readGrid({ file }, csvGrid(text, spec.columns), spec);

const valuesOf = (text: string) => {
  const { rows, problems } = parseSheet("houses.csv", text, SPEC);
  expect(problems).toEqual([]);
  return rows.map((row) => COLUMNS.flatMap(({ name }) => row.cells.get(name) ?? []).map((cell) => cell.text));
};
const problemsOf = (text: string) => parseSheet("houses.csv", text, SPEC).problems.map(describeSheetProblem);

describe("a sheet gives the same rows when it is saved with", () => {
  const plain = "code,price,availableRound\nD01,300,1\nD02,80,2\n";

  it.each(
    Object.entries({
      "nothing special": plain,
      "Windows line ends": plain.replaceAll("\n", "\r\n"),
      "old Mac line ends": plain.replaceAll("\n", "\r"),
      "mixed line ends": plain.replace("\n", "\r\n"),
      "no last line end": plain.trimEnd(),
      semicolons: plain.replaceAll(",", ";"),
      tabs: plain.replaceAll(",", "\t"),
      "a sep= line": `sep=;\n${plain.replaceAll(",", ";")}`,
      "quotes around everything": plain.replace(/\w+/g, '"$&"'),
      "padded cells": plain.replace(/\w+/g, ' "\u00A0$& " '),
      "other case and spaces in the header": plain.replace(
        "code,price,availableRound",
        "CODE ,Price,available round",
      ),
      "empty rows": plain.replaceAll("\n", "\n\n,,\n  \n"),
      "empty columns at both ends": plain.replace(/.+/g, ",$&,,"),
      "every empty column that Excel has": plain.replace(/.+/g, `$&${",".repeat(16_381)}`),
      "more empty rows at the end than a sheet may have": plain + ",,\n".repeat(MOST_LINES),
      "titles above the header": `"Houses, and their price\nExported on,2025-10-01\n\n${plain}`,
      "a row of units under the header": plain.replace("\n", "\n,(EUR),-\n"),
      "a code fence around it": `\`\`\`csv\n${plain}\`\`\`\n`,
      "the columns in another order": "availableRound,price,code\n1,300,D01\n2,80,D02\n",
      "columns of remarks": "code,Notes,price,availableRound,# street\nD01,big,300,1,Dijk\nD02,,80,2\n",
    }),
  )("%s", (_, text) => {
    expect(valuesOf(text)).toEqual([
      ["D01", "300", "1"],
      ["D02", "80", "2"],
    ]);
  });
});

describe("a sheet", () => {
  it("keeps a first row that scales the numbers, or that has an id, for its cells to be checked", () => {
    expect(valuesOf("code,price\n,k€\nD01,300\n")[0]).toEqual(["", "k€"]);
    expect(valuesOf("code,price\nEuro,-\nD01,300\n")[0]).toEqual(["Euro", "-"]);
  });

  it("keeps an empty cell between two tabs", () => {
    expect(valuesOf("code\tavailableRound\tprice\nD01\t\t300\n\t1\t80\n")).toEqual([
      ["D01", "300", ""],
      ["", "80", "1"],
    ]);
  });

  it("loses the apostrophe that guards a formula, and no other", () => {
    expect(valuesOf("code,price\n'=SUM(A1),'-2\n't Zand,1\n")).toEqual([
      ["=SUM(A1)", "-2"],
      ["'t Zand", "1"],
    ]);
  });

  it("orders a list by the numbers of its columns", () => {
    expect(valuesOf("Measure 10,code,price,measure2\nwall,D01,300,pump\n")).toEqual([
      ["D01", "300", "pump", "wall"],
    ]);
  });

  it("counts rows as a spreadsheet does, past titles, empty rows and line breaks in a cell", () => {
    const { rows } = parseSheet("houses.csv", 'Houses\ncode,price\n"D\n01",1\n\nD02,2\n', SPEC);
    expect(rows.map((row) => row.place.row)).toEqual([3, 5]);
  });
});

describe("a broken sheet names the place and the cause of", () => {
  it.each([
    ["an empty file", " \n", "houses.csv: the file is empty"],
    ["no header", "D01,300\n", "houses.csv: no row names the columns code, price"],
    [
      "a misspelt column",
      "code,price,availableRond\n",
      'row 1, column C: unknown column "availableRond" (did you mean "availableRound"?)',
    ],
    ["a missing column", "code,availableRound\n", 'row 1: the column "price" is missing'],
    ["a doubled column", "code,price,Price\n", 'column C: "Price" is already the name of column B'],
    ["a value without a column", "code,price,\nD01,300,7\n", 'row 2: "7" is in a column without a name'],
    [
      "an unquoted comma",
      "code,price,notes\nD01,300,000,\n",
      'row 2: the row "D01,300,000," has 4 cells and the header 3',
    ],
    [
      "a dropped cell",
      "code,price,availableRound\nD01,1\nD02,80,2\n",
      'row 2: the row "D01,1" has 2 cells and the header 3',
    ],
    ["a cut in a row", "code,price,notes\nD01,30", "the file may have been cut off"],
    ["a cut in quotes", 'code,price\nD01,300\n"D0', "row 3: a quotation mark opens here and never closes"],
    [
      "a header that was sorted down",
      "D01,300,1\ncode,price,availableRound\n",
      'row 1: "D01,300,1" looks like data',
    ],
    [
      "a row of totals",
      "code,price\nD01,300\nD02,80\nTotal,380\n\n",
      'row 4: "Total" begins a row of totals',
    ],
    ["too many lines", "\nx".repeat(MOST_LINES), "20,001 lines; the limit is 20,000"],
    ["too many rows", `code,price${"\nD01,1".repeat(4)}`, "the sheet has 4 rows; the limit is 3"],
  ])("%s", (_, text, problem) => {
    expect(problemsOf(text)).toEqual([expect.stringContaining(problem)]);
  });
});
