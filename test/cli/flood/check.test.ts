import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { JsonFile } from "../../../cli/files/jsonFile.js";
import { checkFlood } from "../../../cli/flood/check.js";
import { readGameFile } from "../../../cli/flood/gameFile.js";
import { sheetsOf } from "../../../cli/flood/sheets/folder.js";
import { complaintsOf, folderWith, seedFile, seedJson } from "./scratch.js";

const pretty = (data: unknown) => JSON.stringify(data, null, 2);
const gameIn = (game: unknown, beside: Record<string, string> = {}) =>
  JsonFile.read(join(folderWith({ ...beside, "game.json": pretty(game) }), "game.json"));
const workshop = () => ({ ...seedJson("workshop-2025.json"), scenario: seedJson("scenario-2025.json") });

describe("check", () => {
  it("approves the files that ship, and says what they hold", () => {
    const textOf = (name: string) => checkFlood(JsonFile.read(seedFile(name)))?.text;
    expect(textOf("scenario-2025.json")).toContain("4 rounds, 3 communities, 27 houses, 9 measures");
    expect(textOf("workshop-2025.json")).toContain("4 tables, 24 players, 16 rounds played");
    const folder = folderWith(sheetsOf(seedJson("scenario-2024.json")));
    expect(checkFlood({ folder })?.json).toMatchObject({ ok: true, kind: "scenario" });
  });

  it("leaves the files of other games alone", () => {
    expect(checkFlood(gameIn({ game: "market", rounds: [] }))).toBeUndefined();
    expect(checkFlood({ folder: folderWith({ "prices.csv": "a,b\n" }) })).toBeUndefined();
  });

  it("lists all of a game file's problems at once, each on its line", () => {
    const game = workshop();
    const [first, second] = game.tables[0].rounds;
    game.scenario.houses.push({ ...game.scenario.houses[0], community: "atlantis" });
    first.purchases[0].house = "X99";
    first.purchases[2].house = first.purchases[1].house;
    first.dice.fluvial = 13;
    second.purchasses = [];

    const lines = pretty(game).split("\n");
    const found = complaintsOf(() => checkFlood(gameIn(game))).map((complaint) => {
      const [, line, message] = /^game\.json:(\d+):\d+: (.*)/.exec(complaint)!;
      return [lines[Number(line) - 1]!.trim(), message];
    });
    expect(found).toEqual([
      ['"code": "D01",', expect.stringContaining('"D01" is a duplicate house code')],
      ['"community": "atlantis",', expect.stringContaining('unknown community "atlantis"')],
      ['"house": "X99",', expect.stringContaining('unknown house "X99"')],
      ['"house": "N04",', expect.stringContaining('"N04" is sold twice')],
      ['"fluvial": 13', expect.stringContaining("13 is not on the river die")],
      ['"purchasses": []', expect.stringContaining('unknown field "purchasses" (did you mean "purchases"?)')],
    ]);
  });
});

describe("a game file's scenario", () => {
  const scenario = seedJson("scenario-2025.json");
  const pointingAt = (path: string) => ({ ...workshop(), scenario: path });

  it("is the same in the file, in a JSON file beside it, and in sheets", () => {
    const inline = readGameFile(gameIn(workshop()));
    expect(readGameFile(gameIn(pointingAt(".\\own.json"), { "own.json": pretty(scenario) }))).toEqual(inline);
    expect(readGameFile(gameIn(pointingAt("."), sheetsOf(scenario)))).toEqual(inline);
  });

  it("has its problems shown in its own file, with those of the game", () => {
    const game = pointingAt(".");
    game.tables[0].rounds[0].dice.pluvial = 11;
    const sheets = sheetsOf({ ...scenario, parameters: { ...scenario.parameters, movePenalty: -1 } });
    expect(complaintsOf(() => readGameFile(gameIn(game, sheets)))).toEqual([
      expect.stringMatching(/^settings.csv, row 20, column B \(movePenalty\): -1 must be at least 0/),
      expect.stringMatching(/^game.json:\d+:\d+: .*11 is not on the rain die/),
    ]);
  });

  it.each([
    ["missing", {}, "there is no such file"],
    ["cut off", { "own.json": pretty(scenario).slice(0, 500) }, "cut off"],
    ["null", { "own.json": "null" }, "null is not an object"],
  ])("is named when it is %s", (_, beside, cause) => {
    expect(complaintsOf(() => readGameFile(gameIn(pointingAt("own.json"), beside)))).toEqual([
      expect.stringMatching(new RegExp(`own.json.*${cause}`)),
    ]);
  });
});
