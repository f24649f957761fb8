import { parse } from "csv-parse/sync";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { marketCommands } from "../../../cli/market/commands.js";
import { sumOf } from "../../../functions/src/core/index.js";
import type { Store } from "../../../functions/src/runtime/index.js";
import { crowd, liveExperiment, playStages } from "../../market/experiment/liveExperiment.js";
import { liveMarket, runOutTheClock } from "../../market/liveMarket.js";
import { scratchFolder } from "../../support/cli.js";
import { readerOn } from "../../support/reader.js";

type Row = Record<string, string>;

async function exported(store: Store, path: string) {
  const folder = scratchFolder();
  await marketCommands.export(readerOn(store), path, folder);
  const text = (file: string) => readFileSync(join(folder, file), "utf8");
  const files = readdirSync(folder).filter((file) => file.endsWith(".csv"));
  const sheets = files.map((file) => [file.slice(0, -4), parse<Row>(text(file), { columns: true })] as const);
  return { sheets: Object.fromEntries(sheets) as Record<string, any[]> & Record<SheetName, Row[]>, text };
}
type SheetName =
  | "participants"
  | "bonus"
  | "markets"
  | "players"
  | "producer_rounds"
  | "consumer_rounds"
  | "purchases"
  | "ledger"
  | "manifest"
  | "codebook";

const total = (rows: Row[], column: string) => sumOf(rows, (row) => Number(row[column]));
const inSeat = (row: Row, seat: string | undefined) => (other: Row) =>
  other.market === row.market && other.seat === seat;

describe("the export of 150 participants, one of them removed", () => {
  const ids = ["=SUM(A1)", ...crowd(149)];
  let data: Awaited<ReturnType<typeof exported>>;

  beforeAll(async () => {
    const study = await liveExperiment({ settings: { rounds: 2 }, pay: { showUpFee: 2, perPoint: 0.05 } });
    await study.arrive(...ids);
    await playStages(study, ids, 3);
    await study.host.act("remove", { participantId: "person7" });
    await playStages(study, ids, 6);
    data = await exported(study.backend.store, study.host.path);
  }, 120_000);

  it("has a row for everyone and every round, as its manifest and codebook say", () => {
    const { sheets } = data;
    expect(Object.fromEntries(sheets.manifest.map(({ file, rows }) => [file, Number(rows)]))).toMatchObject({
      "participants.csv": 150,
      "bonus.csv": 150,
      "markets.csv": 25,
      "players.csv": 150,
      "producer_rounds.csv": 150,
      "consumer_rounds.csv": 150,
    });
    expect(new Set(sheets.markets.map(({ stage }) => stage))).toEqual(new Set(["Finished"]));
    for (const { file, rows } of sheets.manifest) {
      const sheet = sheets[file!.slice(0, -4)]!;
      const described = sheets.codebook.filter((entry) => entry.file === file && entry.description);
      expect(sheet).toHaveLength(Number(rows));
      expect(described.map(({ column }) => column)).toEqual(Object.keys(sheet[0]));
      expect(data.text(file!)).not.toMatch(/[{[]|undefined|NaN/);
    }
  });

  it("resolves every id", () => {
    const { players, participants, purchases, producer_rounds, consumer_rounds, ledger } = data.sheets;
    const references = [
      ...[...participants, ...ledger].map((row) => [row, row.seat, row.participant] as const),
      ...producer_rounds.map((row) => [row, row.producer, row.participant] as const),
      ...[...consumer_rounds, ...purchases].map((row) => [row, row.consumer, row.participant] as const),
      ...purchases.map((row) => [row, row.producer, row.producerParticipant] as const),
    ];
    for (const [row, seat, participant] of references) {
      expect(participant).not.toBe("");
      expect(players.filter(inSeat(row, seat))).toMatchObject([{ participant, treatment: row.treatment }]);
    }
    expect(purchases.length).toBeGreaterThan(140);
    expect(total(producer_rounds, "sales")).toBe(purchases.length);
    expect(total(producer_rounds, "negativeRatings")).toBe(total(consumer_rounds, "ratings"));
  });

  it("has scores and balances that equal the ledger, and bonuses that follow from them", () => {
    const { ledger, participants, producer_rounds, consumer_rounds, bonus } = data.sheets;
    for (const row of [...producer_rounds, ...consumer_rounds]) {
      const lines = ledger
        .filter(inSeat(row, row.producer ?? row.consumer))
        .filter(({ round }) => round === row.round);
      expect(total(lines, "points")).toBe(Number(row.score));
      expect(Number(row.openingCapital ?? row.openingWallet) + total(lines, "amount")).toBe(
        Number(row.capital ?? row.wallet),
      );
    }
    participants.forEach((row, i) => {
      const points = total(ledger.filter(inSeat(row, row.seat)), "points");
      expect(Number(row.points)).toBe(points);
      expect(Number(bonus[i]!.total)).toBeCloseTo(
        2 + (row.status === "removed" ? 0 : Math.max(points, 0) * 0.05),
      );
    });
  });

  it("flags the one who was removed", () => {
    const { participants, players, producer_rounds, consumer_rounds } = data.sheets;
    expect(participants.filter(({ status }) => status !== "finished")).toMatchObject([
      { participant: "8", participantId: "person7", status: "removed" },
    ]);
    expect(players.filter(({ droppedOut }) => droppedOut === "TRUE")).toMatchObject([
      { participant: "8", presence: "removed" },
    ]);
    const absences = [...producer_rounds, ...consumer_rounds].filter(({ absent }) => absent === "TRUE");
    expect(absences.map(({ participant }) => participant)).toEqual(["8", "8"]);
  });

  it("keeps a formula as text and a loss as a number, and keeps platform ids out of the game data", () => {
    const { participants, consumer_rounds, bonus } = data.sheets;
    expect(participants[0]!.participantId).toBe("'=SUM(A1)");
    expect(consumer_rounds.map(({ score }) => score)).toContain("-4");
    expect(data.text("producer_rounds.csv") + data.text("purchases.csv")).not.toContain("person");
    // No platform has such an id, and it would fail the whole file.
    expect(
      data
        .text("bonus-upload.txt")
        .trim()
        .split("\n")
        .map((line) => line.split(",")[0]),
    ).toEqual(
      bonus.filter((row) => row.bonus !== "0" && row.participant !== "1").map((row) => row.participantId),
    );
  });
});

it("the export tells a market that was ended early from one that was planned so", async () => {
  const market = await liveMarket({ settings: { rounds: 4 } });
  await market.host.act("endEarly", {});
  const { sheets } = await exported(market.backend.store, market.host.path);
  expect(sheets.markets).toMatchObject([{ plannedRounds: "4", rounds: "1" }]);
});

it("the export of a market in play shows response times, timeouts and bots, and no score yet", async () => {
  const market = await liveMarket({ producers: [{ bot: "honest" }] });
  await market.skipTo("ConsumerChoice");
  market.backend.advance(4980);
  await market.buy("c1", "p1");
  await runOutTheClock(market);
  const { sheets } = await exported(market.backend.store, market.host.path);
  expect(sheets.producer_rounds).toMatchObject([
    { isBot: "TRUE", offerMs: "", offerTimedOut: "FALSE", score: "" },
  ]);
  expect(sheets.consumer_rounds).toMatchObject([
    { isBot: "FALSE", cartMs: "5000", cartTimedOut: "FALSE", feedbackTimedOut: "" },
    { isBot: "FALSE", cartMs: "", cartTimedOut: "TRUE" },
  ]);
});
