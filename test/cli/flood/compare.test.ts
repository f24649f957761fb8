import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { exportFlood } from "../../../cli/flood/export.js";
import { sumOf } from "../../../functions/src/core/index.js";
import { MemoryBackend } from "../../../testing/index.js";
import { correctedRecord } from "../../flood/given.js";
import { runCli } from "../../support/cli.js";
import { readerOn } from "../../support/reader.js";
import { csvIn, playMessyWorkshop } from "./messyWorkshop.js";
import { folderWith, seedFile } from "./scratch.js";

it("`compare` puts an export and a game file in one report and one data set, with the workshop in every row", async () => {
  const backend = new MemoryBackend();
  const [exported, out] = [folderWith(), folderWith()];
  await exportFlood(readerOn(backend.store), (await playMessyWorkshop(backend)).path, exported);
  const { name } = JSON.parse(readFileSync(join(exported, "game.json"), "utf8"));
  expect(await runCli("compare", exported, seedFile("workshop-2025.json"), "--out", out)).toMatchObject({
    status: 0,
  });

  const sheets = readdirSync(out).flatMap((file) => /^(?!codebook|manifest)(.*)\.csv$/.exec(file)?.[1] ?? []);
  expect(new Set(sheets.flatMap((sheet) => csvIn(out, sheet).map(({ workshop }) => workshop)))).toEqual(
    new Set([name, "workshop-2025"]),
  );
  const money = (rows) => sumOf<any>(rows, (row) => Number(row.spendableIncome));
  const rowsOf = (workshop) => csvIn(out, "player-rounds").filter((row) => row.workshop === workshop);
  expect(money(rowsOf("workshop-2025"))).toBe(money(correctedRecord()));
  expect(money(rowsOf(name))).toBe(
    money(csvIn(exported, "player-rounds").filter(({ closed }) => closed === "TRUE")),
  );
  expect(readFileSync(join(out, "report.html"), "utf8")).toMatch(new RegExp(`${name}.*workshop-2025`, "s"));
});
