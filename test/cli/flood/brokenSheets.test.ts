import { describe, expect, it } from "vitest";
import { readScenario } from "../../../cli/flood/scenarioSource.js";
import { sheetsOf } from "../../../cli/flood/sheets/folder.js";
import { complaintsOf, folderWith, seedFile } from "./scratch.js";

const sheets = sheetsOf(readScenario(seedFile("scenario-2025.json")));
const edited = (file: string, from: string | RegExp, to: string) => ({
  [file]: sheets[file]!.replace(from, to),
});
const complaintsAbout = (files: Record<string, string>) =>
  complaintsOf(() => readScenario(folderWith(files)));

describe("broken sheets name the place, the value and the cause, once, of", () => {
  it.each([
    [
      "an ambiguous number",
      edited("houses.csv", "300000", "300.000"),
      'houses.csv, row 2, column C (price): "300.000" is ambiguous: write 300000 or 300',
    ],
    [
      "a word for a number",
      edited("houses.csv", "300000", "dear"),
      'houses.csv, row 2, column C (price): "dear" is not a number',
    ],
    [
      "a fraction of money",
      edited("houses.csv", "300000", "2.5"),
      "row 2, column C (price): 2.5 is not a whole number",
    ],
    ["an empty cell", edited("houses.csv", "300000", ""), "row 2, column C (price): is missing"],
    [
      "an unknown community",
      edited("houses.csv", "dyketown", "diketown"),
      'row 2, column B (community): unknown community "diketown" (did you mean "dyketown"?)',
    ],
    [
      "an unknown measure",
      edited("houses.csv", "8,1,,", "8,1,,moat"),
      'row 2, column G (initialMeasure2): unknown measure "moat"',
    ],
    [
      "a duplicate code",
      edited("houses.csv", "D02", "D01"),
      'houses.csv, row 3, column A (code): "D01" is a duplicate house code',
    ],
    ["a cut-off file", edited("houses.csv", /000,2,1,+\n$/, ""), "houses.csv, row 28: the row"],
    [
      "a sheet without rows",
      edited("houses.csv", /\n.*/s, "\n"),
      "houses.csv: a list of 0 must have at least 1",
    ],
    ["an empty sheet", edited("communities.csv", /.*/s, ""), "communities.csv: the file is empty"],
    ["empty settings", edited("settings.csv", /.*/s, ""), "settings.csv: the file is empty"],
    [
      "a misspelt column",
      edited("measure-types.csv", "OfHouse", "OfHuose"),
      'row 1, column D: unknown column "costPercentOfHuose" (did you mean "costPercentOfHouse"?)',
    ],
    [
      "an unknown choice",
      edited("measure-types.csv", "forever", "always"),
      'row 2, column J (lasts): "always" is not one of',
    ],
    [
      "a tax of no community",
      edited("taxes.csv", "naturcity", "atlantis"),
      'taxes.csv, row 2, column A (community): unknown community "atlantis"',
    ],
    [
      "an effect of no news",
      edited("news-effects.csv", "\n2,", "\n7,"),
      "news-effects.csv, row 2, column A (news): unknown news 7",
    ],
    [
      "two news items of one name",
      edited("news.csv", /$/, "2,4,Storm,,\n"),
      "news.csv, row 5, column A (news): 2 is a duplicate",
    ],
    [
      "a setting out of range",
      edited("settings.csv", "rounds,4", "rounds,0"),
      "settings.csv, row 3, column B (rounds): 0 must be at least 1",
    ],
    [
      "a missing setting",
      edited("settings.csv", /movePenalty.*\n/, ""),
      'settings.csv: the setting "movePenalty" is missing',
    ],
    ["a doubled setting", edited("settings.csv", /$/, "Rounds,5,\n"), '"rounds" is already set in row 3'],
    [
      "a misspelt setting",
      edited("settings.csv", "showRisk", "shwRisk"),
      'unknown setting "shwRiskToPlayers" (did you mean "showRiskToPlayers"?)',
    ],
    [
      "two files for one sheet",
      { "houses (1).csv": sheets["houses.csv"]! },
      "houses (1).csv is the houses sheet too",
    ],
    [
      "a tax without its community",
      edited("taxes.csv", "naturcity", ""),
      "taxes.csv, row 2, column A (community): is missing",
    ],
    [
      "a misspelt file name",
      { "questons.csv": "" },
      'questons.csv: no sheet has this name (did you mean "questions.csv"?)',
    ],
    [
      "a workbook under a sheet's name",
      { "news.csv": "PK\u0003\u0004\0\0" },
      "news.csv: this is not a text file",
    ],
  ])("%s", (_, changed, complaint) => {
    expect(complaintsAbout({ ...sheets, ...changed })).toEqual([expect.stringContaining(complaint)]);
  });

  it("a missing sheet", () => {
    const { "measure-types.csv": gone, ...rest } = sheets;
    expect(complaintsAbout(rest)).toEqual(["measure-types.csv: this sheet is missing"]);
  });
});

it("lists the problems of all sheets at once, from top to bottom", () => {
  const complaints = complaintsAbout({
    ...sheets,
    ...edited("welfare-types.csv", "60000", "60.000"),
    ...edited("settings.csv", "TRUE", "perhaps"),
    "houses.csv": sheets["houses.csv"]!.replace("U10", "U09").replace("dyketown", "atlantis"),
  });
  expect(complaints.map((line) => line.split(", column")[0])).toEqual([
    "houses.csv, row 2",
    "houses.csv, row 28",
    "settings.csv, row 18",
    "welfare-types.csv, row 2",
  ]);
});
