import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { MemoryBackend } from "../../../testing/index.js";
import { exportFlood } from "../../../cli/flood/export.js";
import { sumOf } from "../../../functions/src/core/index.js";
import { allDocs } from "../../../functions/src/runtime/index.js";
import { csvIn, playMessyWorkshop } from "./messyWorkshop.js";
import { folderWith } from "./scratch.js";
import { readerOn } from "../../support/reader.js";

const backend = new MemoryBackend();
const { path, tables } = await playMessyWorkshop(backend);
const folder = mkdtempSync(join(tmpdir(), "roundkeeper-"));
afterAll(() => rmSync(folder, { recursive: true }));
const report = await exportFlood(readerOn(backend.store), path, folder);

const rowsOf = (name: string, where: Record<string, string> = {}) =>
  csvIn(folder, name).filter((row) =>
    Object.entries(where).every(([column, value]) => row[column] === value),
  );
const pick = (rows: Record<string, string>[], ...columns: string[]) =>
  rows.map((row) => columns.map((column) => row[column]).join(" "));

describe("a workshop's export", () => {
  it("holds each player-round as the phone showed it", async () => {
    const views = await allDocs(backend.store, {
      collection: `floodGroups/${tables[0]!.groupId}/playerRounds`,
    });
    expect(rowsOf("player-rounds", { table: "North" })).toHaveLength(views.length);
    for (const { data } of views.filter(({ data }) => data.round !== 3)) {
      const [row] = rowsOf("player-rounds", {
        table: "North",
        round: String(data.round),
        seat: String(data.seat),
      });
      const shown: Record<string, any> = { ...data, explanation: data.house && data.explanationText };
      const shared = Object.keys(row!).filter((column) => column in shown);
      expect(shared.length).toBeGreaterThan(15);
      expect(shared.map((column) => row![column])).toEqual(
        shared.map((column) => String(shown[column] ?? "")),
      );
    }
  });

  it("has ledger lines that add up to each balance", () => {
    for (const { table, round, seat, ...row } of rowsOf("player-rounds")) {
      const lines = rowsOf("ledger-lines", { table: table!, round: round!, seat: seat! });
      const totals = ["money", "satisfaction", "mortgage"].map((column) =>
        sumOf(lines, (line) => Number(line[column])),
      );
      expect(totals.join(" ")).toBe(`${row.spendableIncome} ${row.personalSatisfaction} ${row.mortgageLeft}`);
    }
  });

  it("keeps a name such as =SUM(A1) text, and negative numbers numbers", () => {
    expect(rowsOf("players", { seat: "t1p1" })[0]!.name).toBe("'=SUM(A1)");
    expect(rowsOf("ledger-lines", { seat: "t1p1", round: "1", kind: "livingCosts" })[0]!.money).toBe(
      "-30000",
    );
  });

  it("follows a measure from its buyer to the flood that used it up, under the next owner", () => {
    const bought = rowsOf("measures", { table: "North" }).filter(({ seat }) => seat);
    expect(pick(bought, "seat", "house", "measure", "price", "consumedInRound")).toEqual([
      "t1p2 D01 sandbags 1000 2",
      "t1p2 D01 flood-insurance 6000 ",
      "t1p1 U09 sandbags 1000 1",
    ]);
    const saved = rowsOf("measure-savings", { consumed: "TRUE" });
    expect(pick(saved, "round", "seat", "savedCost", "savedPenalty")).toEqual([
      "1 t1p1 4000 1",
      "2 t1p3 4000 1",
    ]);
  });

  it("tells apart two equal measures that came with a house", () => {
    const pair = rowsOf("measures", { table: "North", house: "D02", measure: "sandbags" });
    expect(pick(pair, "seat", "price", "consumedInRound")).toEqual([" 0 2", " 0 "]);
  });

  it("follows a house's owner and value", () => {
    const rounds = rowsOf("houses", { table: "North", code: "D01" });
    expect(pick(rounds, "owner", "marketValue", "fluvialHouseDamage")).toEqual([
      "t1p2 300000 0",
      "t1p3 200000 1",
      "t1p3 200000 ",
    ]);
  });

  it("has the last answer to each question, and shows which were skipped", () => {
    const answers = rowsOf("survey-answers", { seat: "t1p1", round: "1" });
    expect(pick(answers, "question", "answered", "numberAnswer", "textAnswer")).toEqual([
      "own-risk TRUE 4 ",
      "trust FALSE  ",
      'why TRUE  \'-1+1; "cheap",\nno?',
    ]);
  });

  it("times each visit to a step, without gaps", () => {
    const visits = rowsOf("step-times", { table: "North" });
    expect(pick(visits, "round", "step").join(", ")).toBe(
      "1 news, 1 buying, 1 measures, 1 survey, 1 dice, 2 news, 2 buying, 2 selling, 2 dice, 3 news",
    );
    expect(pick(visits, "endedAt")).toEqual([...pick(visits.slice(1), "startedAt"), ""]);
    expect(Number(visits[1]!.seconds)).toBe(
      (Date.parse(visits[1]!.endedAt!) - Date.parse(visits[1]!.startedAt!)) / 1000,
    );
    expect(pick(rowsOf("step-times", { table: "South" }), "endedAt")).not.toContain("");
  });

  it("shows corrected dice, late moves, approvals and latecomers", () => {
    expect(pick(rowsOf("dice", { table: "North" }), "round", "fluvialFloodIntensity", "counts")).toEqual([
      "1 12 FALSE",
      "1 9 TRUE",
      "2 10 TRUE",
    ]);
    expect(pick(rowsOf("actions", { late: "TRUE" }), "by", "seat", "type")).toEqual([
      "player t1p1 buyMeasures",
      "player t1p3 buy",
    ]);
    expect(pick(rowsOf("actions", { type: "approve" }), "seat")).toEqual([
      "t1p1",
      "t1p2",
      "t1p1",
      "t1p2",
      "t1p3",
    ]);
    expect(pick(rowsOf("players", { table: "North" }), "joinedInRound")).toEqual(["1", "1", "2", "3"]);
  });

  it("marks what is unfinished, and leaves an unrolled bill empty", () => {
    expect(pick(rowsOf("player-rounds", { seat: "t1p1" }), "closed", "costFluvialDamage")).toEqual([
      "TRUE 8000",
      "TRUE 20000",
      "FALSE ",
    ]);
    expect(report.text).toContain("North has no dice for round 3");
    expect(report.text).toContain("Spare has no players");
  });

  it("explains every column in its codebook", () => {
    const sheets = pick(rowsOf("manifest"), "file").map((file) => file.replace(".csv", ""));
    const columns = sheets.flatMap((name) =>
      Object.keys(rowsOf(name)[0]!).map((column) => `${name}.csv ${column}`),
    );
    expect(
      pick(
        rowsOf("codebook").filter(({ description }) => description),
        "file",
        "column",
      ),
    ).toEqual(columns);
  });

  it("has names in one file only, and no join codes", () => {
    const holding = (text: string) =>
      readdirSync(folder).filter((file) => readFileSync(join(folder, file), "utf8").includes(text));
    expect(holding("SUM(A1)")).toEqual(["players.csv"]);
    expect(holding(tables[1]!.joinCode)).toEqual([]);
  });

  it("gives a table alone the same rows", async () => {
    const alone = folderWith();
    await exportFlood(readerOn(backend.store), `floodGroups/${tables[1]!.groupId}`, alone);
    expect(csvIn(alone, "ledger-lines")).toEqual(rowsOf("ledger-lines", { table: "South" }));
  });

  it("overwrites nothing", async () => {
    const used = folderWith({ "game.json": "mine" });
    await expect(exportFlood(readerOn(backend.store), path, used)).rejects.toThrow(
      "game.json exists already",
    );
    expect(readdirSync(used)).toEqual(["game.json"]);
  });
});
