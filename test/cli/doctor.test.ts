import { expect, test } from "vitest";
import { findingOf } from "../../cli/doctor/findings.js";
import { indexedQueries } from "../../cli/doctor/queries.js";
import { TINY_GAMES } from "../../cli/doctor/tinyGames.js";
import { contracts } from "../../cli/games.js";
import { resultOf } from "../../client/index.js";
import { deployed, MemoryBackend } from "../../testing/index.js";
import { indexFile, missingIndex, serves } from "../support/indexes.js";

test("the tiny games can be played and deleted, and wait for every function but the football tick", async () => {
  const backend = new MemoryBackend();
  const awaited = new Set(["onFootballTick"]);
  const from = (name, answer) => (awaited.add(name), answer);
  for (const game of TINY_GAMES) {
    const host = await backend.phone(game.collection === "footballWorlds" ? "operator" : "host");
    const players = { host, player: await backend.phone(), rival: await backend.phone() };
    await game.play({ ...players, id: "tiny", from, made() {} }, resultOf);
    await resultOf(host.game(game.collection, "tiny").delete());
    awaited.add(game.onAction).add(game.sweep);
  }
  expect([...awaited].sort()).toEqual(Object.keys(deployed).sort());
});

test("the doctor's queries use every composite index, and need no other", () => {
  const queries = indexedQueries(contracts, "tiny");
  expect(queries.filter(missingIndex)).toEqual([]);
  expect(indexFile.indexes.filter((index) => !queries.some((query) => serves(index, query)))).toEqual([]);
});

test.each([
  [{ code: "auth/admin-restricted-operation", message: "Firebase: Error" }, "enable Anonymous sign-in"],
  [{ code: 9, message: "FAILED_PRECONDITION: The query requires an index." }, "--only firestore:indexes"],
  [{ code: "auth/insufficient-permission", message: "Credential" }, "Service Usage Consumer"],
])("what only a real project would say gets its remedy: %j", (error, remedy) => {
  expect(findingOf("check", error).remedy).toContain(remedy);
});
