import fc from "fast-check";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MemoryBackend } from "../../../testing/index.js";
import { JsonFile } from "../../../cli/files/jsonFile.js";
import { exportFlood } from "../../../cli/flood/export.js";
import { readGameFile } from "../../../cli/flood/gameFile.js";
import { playFile } from "../../../cli/flood/play/playFile.js";
import { resultOf } from "../../../client/receipt.js";
import { keyedResults, playMessyWorkshop, resultsSeen } from "./messyWorkshop.js";
import { folderWith, seedFile, seedJson } from "./scratch.js";
import { readerOn } from "../../support/reader.js";

async function exportedGame(backend: MemoryBackend, path: string) {
  const folder = folderWith();
  await exportFlood(readerOn(backend.store), path, folder);
  return readGameFile(JsonFile.read(join(folder, "game.json")));
}
const replayed = async (backend: MemoryBackend, path: string) =>
  keyedResults(await playFile(new MemoryBackend(), await exportedGame(backend, path)));

async function openTable(backend: MemoryBackend, players: object[] = [{}, {}]) {
  const table = (await backend.phone("host")).floodTable();
  await resultOf(table.act("create", { name: "T", scenario: seedJson("scenario-2024.json"), players }));
  return table;
}

describe("export, then play, reproduces to the unit", () => {
  it("a workshop played by phones, with latecomers, late moves, corrections and an open round", async () => {
    const backend = new MemoryBackend();
    const { path, tables } = await playMessyWorkshop(backend);
    const seen = await resultsSeen(backend.store, tables);
    expect(Object.keys(seen.players)).toHaveLength(6);
    expect(await replayed(backend, path)).toEqual(seen);
  });

  it("the moves of the real workshop", async () => {
    const backend = new MemoryBackend();
    const file = readGameFile(JsonFile.read(seedFile("workshop-2025.json")));
    const played = await playFile(backend, file);
    expect(await replayed(backend, played.workshops[0]!)).toEqual(keyedResults(played));
  });

  it("a table whose facilitator does anything, in any order", async () => {
    const seat = fc.constantFrom("p1", "p2", "p3");
    const die = fc.integer({ min: 4, max: 10 });
    const measures = fc.shuffledSubarray(
      seedJson("scenario-2024.json").measureTypes.map(({ id }: any) => id),
    );
    const action = fc.oneof(
      fc.record({ type: fc.constant("buy"), seat, house: fc.constantFrom("U04", "D01", "N07", "U06") }),
      fc.record({ type: fc.constant("sell"), seat }),
      fc.record({ type: fc.constant("buyMeasures"), seat, measures }),
      fc.record({
        type: fc.constant("withdraw"),
        seat,
        move: fc.constantFrom("sale", "purchase", "measures"),
      }),
      fc.record({ type: fc.constant("roll"), pluvial: die, fluvial: die }),
      fc.record({ type: fc.constantFrom("nextRound", "seatPlayer") }),
    );
    const check = async (actions: any[]) => {
      const backend = new MemoryBackend();
      const table = await openTable(backend);
      let round = 1;
      for (const { type, ...payload } of actions) {
        const { status } = await (type === "roll"
          ? table.roll(round, payload)
          : table.act(type, { round, ...payload }));
        if (type === "nextRound" && status === "applied") round++;
      }
      expect(await replayed(backend, table.path)).toEqual(
        await resultsSeen(backend.store, [{ groupId: table.id, name: "T" }]),
      );
    };
    await fc.assert(fc.asyncProperty(fc.array(action, { minLength: 40, maxLength: 50 }), check), {
      seed: 4,
      numRuns: 10,
    });
  });
});

describe("export", () => {
  it("writes no game file for a table without players", async () => {
    const backend = new MemoryBackend();
    const folder = folderWith();
    await exportFlood(readerOn(backend.store), (await openTable(backend, [])).path, folder);
    expect(readdirSync(folder)).toContain("player-rounds.csv");
    expect(readdirSync(folder)).not.toContain("game.json");
  });

  it("refuses a table that has lost one of its documents, and names it", async () => {
    const backend = new MemoryBackend();
    const table = await openTable(backend);
    await backend.store.commit([{ op: "delete", path: `${table.path}/playerRounds/1_p2` }]);
    await expect(exportFlood(readerOn(backend.store), table.path, folderWith())).rejects.toThrow(
      "Missing playerRounds/1_p2",
    );
  });
});
