import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MemoryBackend } from "../../../testing/index.js";
import { floodDemo } from "../../../cli/flood/play/demo.js";
import { playFile } from "../../../cli/flood/play/playFile.js";
import { NO_PROGRESS } from "../../../cli/output/progress.js";
import {
  FLOOD_LIMITS,
  houseResult,
  playerResult,
  playTable,
  type GameFile,
} from "../../../functions/src/flood/index.js";
import { randomGame } from "../../flood/arbitraries.js";
import {
  correctedRecord,
  recordedTable,
  scenarioWith,
  seedCsv,
  seedFile,
  seedJson,
} from "../../flood/given.js";
import { runCli, scratchFolder } from "../../support/cli.js";

function byPureRules({ scenario, tables }: GameFile) {
  const rounds = tables.flatMap((table) =>
    playTable(scenario, table).rounds.map((round) => ({ table: table.name, round })),
  );
  return {
    playerRounds: rounds.flatMap(({ table, round }) =>
      round.players.map(({ seat }) => ({ table, ...playerResult(round, seat) })),
    ),
    houseRounds: rounds.flatMap(({ table, round }) =>
      round.assessments.map((house) => ({ table, round: round.round, ...houseResult(round, house) })),
    ),
  };
}

function saved(file: unknown) {
  const path = join(scratchFolder(), "game.json");
  writeFileSync(path, JSON.stringify(file));
  return path;
}

describe("roundkeeper play", () => {
  it("gives the 96 player-rounds of the real workshop, but for the 22 corrected cells", async () => {
    const { status, stdout } = await runCli("play", seedFile("workshop-2025.json"), "--json");
    const { playerRounds, houseRounds, ...rest } = JSON.parse(stdout);
    expect([status, rest]).toEqual([0, {}]);
    expect([correctedRecord().length, seedCsv("workshop-2025.corrections.csv").length]).toEqual([96, 22]);
    expect(playerRounds).toEqual(correctedRecord());
    expect(houseRounds).toHaveLength(4 * 4 * 27);
    expect(houseRounds).toContainEqual({
      ...{ table: "Table1", round: 1, code: "U09" },
      ...{ damageReduction: 0, marketValue: 70_000, consumedMeasures: ["sandbags"] },
    });
  });

  it("prints a table for people, from a file that links to its scenario", async () => {
    const tables = [recordedTable([{ buy: { ann: "U04" }, dice: [6, 7] }])];
    const { stdout } = await runCli(
      "play",
      saved({ game: "flood", scenario: seedFile("scenario-2025.json"), tables }),
    );
    expect(stdout).toContain("Dice (rain/river): 6/7");
    expect(stdout).toMatch(/ann +│ U04 +│ +0 │ +4,000 │ +2 │/);
  });

  it("plays nothing of a broken file, and names the place, the value and the cause", async () => {
    const file = seedJson("workshop-2025.json");
    file.tables[2].rounds[1].dice.fluvial = 13;
    const { status, stdout, stderr } = await runCli("play", saved(file), "--json");
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(
      /game\.json:1:\d+.*tables\[2\]\.rounds\[1\]\.dice\.fluvial: 13 is not on the river die/,
    );
  });
});

describe("the driver", () => {
  it.each([false, true])(
    "gives what the pure rules give, latecomers included (with phones: %s)",
    async (phones) => {
      const { scenario, table } = randomGame(Number(phones));
      table.players.push({ seat: "late_1", welfareType: "income-60k", joinsInRound: 4 });
      table.rounds[3]!.answers = [2, 4].map((value) => ({ seat: "late_1", question: "trust", value }));
      const file: GameFile = { game: "flood", scenario, tables: [table] };
      const { playerRounds, houseRounds, tables } = await playFile(new MemoryBackend(), file, { phones });
      expect({ playerRounds, houseRounds }).toEqual(byPureRules(file));
      expect(await tables[0]!.view("playerRounds", "4_late_1").get()).toMatchObject({
        answers: [{ value: 4 }],
      });
    },
  );

  it("plays a table of 40, and more tables than one workshop holds", async () => {
    const houses = Array.from({ length: 40 }, (_, i) => ({ ...scenarioWith().houses[20]!, code: `H${i}` }));
    const buy = Object.fromEntries(houses.map(({ code }) => [`owner of ${code}`, code]));
    const crowded = recordedTable([{ buy, dice: [9, 9] }], []);
    const idle = Array.from({ length: FLOOD_LIMITS.tablesPerWorkshop }, (_, i) => ({
      ...recordedTable([]),
      name: `T${i}`,
    }));
    const file: GameFile = { game: "flood", scenario: scenarioWith({ houses }), tables: [...idle, crowded] };
    const { playerRounds, houseRounds, workshops } = await playFile(new MemoryBackend(), file);
    expect({ playerRounds, houseRounds }).toEqual(byPureRules(file));
    expect([playerRounds.length, workshops.length]).toEqual([40, 2]);
  });

  it("plays the real workshop with phones for the demo", async () => {
    const { json, text } = await floodDemo(new MemoryBackend(), NO_PROGRESS);
    expect(json).toMatchObject({ playerRounds: correctedRecord() });
    expect(text).toContain("Sandbags: used up");
  });
});
