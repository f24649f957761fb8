import { describe, expect, it } from "vitest";
import { describeProblem } from "../../../functions/src/core/index.js";
import { checkGameFile } from "../../../functions/src/flood/index.js";
import { seedJson } from "../given.js";

function problemsAfter(edit: (table: any, file: any) => unknown) {
  const file = seedJson("workshop-2025.json");
  edit(file.tables[0], file);
  const checked = checkGameFile(file);
  return checked.ok ? [] : checked.problems.map(describeProblem);
}

describe("a game file", () => {
  it("may stop before the last round", () => {
    expect(problemsAfter((table) => (table.rounds.length = 1))).toEqual([]);
  });

  it.each<[string, (table: any, file: any) => unknown]>([
    [
      "rounds[1].dice.fluvial: 13 is not on the river die, which has 1 to 12",
      (t) => (t.rounds[1].dice.fluvial = 13),
    ],
    ['rounds[1].dice.pluvial: "eight" is not a number', (t) => (t.rounds[1].dice.pluvial = "eight")],
    ["rounds[1].dice: is missing", (t) => delete t.rounds[1].dice],
    ['purchases[0].house: unknown house "X99"', (t) => (t.rounds[0].purchases[0].house = "X99")],
    [
      'purchases[1].house: "N07" is sold twice in this round',
      (t) => (t.rounds[0].purchases[1].house = "N07"),
    ],
    [
      "rounds[3].purchases[0]: N07 already has an owner: t1p1.",
      (t) => (t.rounds[3].purchases[0].house = "N07"),
    ],
    ["purchases[0]: N02 has not been released by round 1.", (t) => (t.rounds[0].purchases[0].house = "N02")],
    [
      'measures[0].measures[1]: unknown measure "moat"',
      (t) => (t.rounds[0].measures[0].measures[1] = "moat"),
    ],
    [
      'measures[0].measures[3]: t1p1 cannot buy "green-garden"',
      (t) => t.rounds[1].measures[0].measures.push("green-garden"),
    ],
    ['measures[0].seat: unknown seat "t9"', (t) => (t.rounds[1].measures[0].seat = "t9")],
    ['players[0].welfareType: unknown welfare type "rich"', (t) => (t.players[0].welfareType = "rich")],
    ['players[6].seat: "t1p1" is a duplicate seat', (t) => t.players.push(t.players[0])],
    ['There is no seat "t1p1" in round 1', (t) => (t.players[0].joinsInRound = 2)],
    ["rounds[4]: round 5 is past the scenario's 4 rounds", (t) => t.rounds.push({ dice: t.rounds[0].dice })],
    ['rounds[0].purchase: unknown field "purchase"', (t) => (t.rounds[0].purchase = [])],
    [
      'There is no question "mood" in this round',
      (t) => (t.rounds[0].answers = [{ seat: "t1p1", question: "mood", value: 1 }]),
    ],
    ['tables[1].name: "Table1" is a duplicate table name', (_, file) => (file.tables[1].name = "Table1")],
    ["scenario: is missing", (_, file) => delete file.scenario],
  ])("names one problem, and none that follows from it: %s", (message, edit) => {
    expect(problemsAfter(edit)).toEqual([expect.stringContaining(message)]);
  });

  it("lists problems of form, of reference and of play together", () => {
    const problems = problemsAfter((table, file) => {
      table.rounds[0].dice.pluvial = 0;
      table.rounds[3].purchases[0].house = "N07";
      table.rounds[3].purchases[1].house = "N04";
      file.tables[1].nmae = "";
    });
    expect(problems.map((problem) => problem.split(":")[0])).toEqual([
      "tables[1].nmae",
      "tables[0].rounds[0].dice.pluvial",
      "tables[0].rounds[3].purchases[0]",
      "tables[0].rounds[3].purchases[1]",
    ]);
  });
});
