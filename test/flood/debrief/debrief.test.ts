import { describe, expect, it } from "vitest";
import { JsonFile } from "../../../cli/files/jsonFile.js";
import { exportFlood, readTranscripts } from "../../../cli/flood/export.js";
import { readGameFile } from "../../../cli/flood/gameFile.js";
import { playFile } from "../../../cli/flood/play/playFile.js";
import { wordingIn } from "../../../cli/wording.js";
import { resultOf } from "../../../client/index.js";
import { sumOf } from "../../../functions/src/core/index.js";
import { debriefOf, whatIf } from "../../../functions/src/flood/debrief/index.js";
import { floodReport } from "../../../reports/flood/index.js";
import { MemoryBackend } from "../../../testing/index.js";
import { csvIn } from "../../cli/flood/messyWorkshop.js";
import { folderWith, seedFile, seedJson } from "../../cli/flood/scratch.js";
import { openTable, type Room } from "../room.js";
import { readerOn } from "../../support/reader.js";

const transcriptsOf = async ({ backend, table }: Room) =>
  (await readTranscripts(readerOn(backend.store), table.path)).transcripts;
const total = (rows, ...columns) =>
  sumOf<any>(rows, (row) => sumOf(columns, (column) => Number(row[column])));

it("the recorded workshop's debrief equals its export", async () => {
  const backend = new MemoryBackend();
  const [path] = (await playFile(backend, readGameFile(JsonFile.read(seedFile("workshop-2025.json")))))
    .workshops;
  const folder = folderWith();
  await exportFlood(readerOn(backend.store), path!, folder);
  const [rounds, players, measures, savings] = [
    "player-rounds",
    "players",
    "measures",
    "measure-savings",
  ].map((name) => csvIn(folder, name));
  const debrief = debriefOf((await readTranscripts(readerOn(backend.store), path!)).transcripts);

  expect(debrief.players).toHaveLength(players!.length);
  for (const player of debrief.players) {
    const own = rounds!.filter(({ table, seat }) => table === player.table && seat === player.seat);
    expect(player.stays.map(({ money, satisfaction }) => `${money} ${satisfaction}`)).toEqual(
      own.map((row) => `${row.spendableIncome} ${row.personalSatisfaction}`),
    );
    expect(player.cost).toBe(total(own, "costPluvialDamage", "costFluvialDamage"));
    expect(player.expectedCost).toBeCloseTo(total(own, "expectedCost"));
    expect(player.expectedFloods).toBeCloseTo(total(own, "floodChance"));
  }

  const housed = rounds!.filter((row) =>
    rounds!.some(({ table, seat, house }) => table === row.table && seat === row.seat && house),
  );
  for (const [column, courses] of [
    ["community", debrief.byCommunity],
    ["welfareType", debrief.byHousehold],
  ] as const) {
    expect(courses.length).toBeGreaterThan(2);
    for (const { id, rounds: means } of courses) {
      means.forEach((mean, index) => {
        const rows = housed.filter((row) => row[column] === id && Number(row.round) === index + 1);
        expect((mean?.money ?? 0) * rows.length).toBeCloseTo(total(rows, "spendableIncome"));
        expect((mean?.satisfaction ?? 0) * rows.length).toBeCloseTo(total(rows, "personalSatisfaction"));
      });
    }
  }

  const ofType = (rows, { id }) => rows.filter((row) => row.measure === id);
  expect(debrief.measures.map(({ cost, saved }) => [cost, saved.cost, saved.penalty])).toEqual(
    debrief.measures.map(({ type }) => [
      total(ofType(measures, type), "price"),
      total(ofType(savings, type), "savedCost"),
      total(ofType(savings, type), "savedPenalty"),
    ]),
  );
  expect(total(debrief.measures, "cost")).toBe(total(measures, "price"));
  expect(debrief.measures.some(({ saved }) => saved.cost > 0)).toBe(true);
});

it("other dice give the bills of a real correction, and an expectation is their mean", async () => {
  const scenario = seedJson("scenario-2025.json");
  scenario.parameters.pluvial.dieSides = 2;
  const room = await openTable(scenario, ["ann"]);
  await room.give("ann", "U09");
  await room.install("ann", "sandbags", "waterproof-walls-floors", "flood-insurance");
  await room.roll(1, 1);
  const transcripts = await transcriptsOf(room);

  const seen: any[] = [];
  for (const pluvial of [1, 2]) {
    for (let fluvial = 1; fluvial <= scenario.parameters.fluvial.dieSides; fluvial++) {
      await room.roll(pluvial, fluvial);
      const real = await room.playerRound("ann");
      expect(whatIf(transcripts, 1, { pluvial, fluvial })[0]!.imagined).toMatchObject({
        cost: real.costPluvialDamage + real.costFluvialDamage,
        penalty: real.satisfactionPluvialPenalty + real.satisfactionFluvialPenalty,
      });
      seen.push(...real.explanation!.measures);
    }
  }
  const { measures } = debriefOf(transcripts);
  expect(measures).toHaveLength(3);
  for (const { type, expected, stillToCome } of measures) {
    const rolls = seen.filter((one) => one.type === type.id);
    expect(expected.cost).toBeGreaterThan(0);
    expect(expected.cost).toBeCloseTo(total(rolls, "savedCost") / rolls.length);
    expect(expected.penalty).toBeCloseTo(total(rolls, "savedPenalty") / rolls.length);
    expect(stillToCome.cost).toBeCloseTo(
      type.lasts === "forever" ? expected.cost * (scenario.rounds - 1) : 0,
    );
  }
});

describe("a game that ended in mid-round", async () => {
  const questions = [{ id: "fear", text: "Afraid?", type: "number", min: 1, max: 5 }];
  const room = await openTable({ ...seedJson("scenario-2025.json"), questions }, ["ann", "bob", "gone"]);
  const answer = (round, seat, value) =>
    resultOf(room.table.act("answer", { round, seat, answers: [{ question: "fear", value }] }));
  await resultOf(room.table.act("renameSeat", { seat: "ann", name: "<b>Zoë" }));
  await room.give("ann", "U09");
  await room.give("bob", "D01");
  await answer(1, "ann", 1);
  await answer(1, "bob", 5);
  await answer(1, "gone", 5);
  await room.roll(1, 9);
  await room.next();
  await answer(2, "ann", 5);
  await resultOf(room.table.act("endGame", { round: 2 }));
  const transcripts = await transcriptsOf(room);
  const debrief = debriefOf(transcripts);

  it("has the table's own standings, with a seat that never had a house unranked", async () => {
    const { standings } = await room.group();
    expect(debrief.players.slice(0, 2)).toMatchObject(standings!);
    expect(debrief.players[2]).toMatchObject({ seat: "gone", rank: null });
  });

  it("sets only answers that a roll followed beside their house's risk", () => {
    const chanceOf = (house) =>
      transcripts[0]!.rounds[0]!.houses.find(({ code }) => code === house)!.risk!.floodChance;
    expect(debrief.perceptions[0]!.groups).toEqual([
      { from: 1, to: 1, answers: 1, floodChance: chanceOf("U09"), floodedShare: 1 },
      { from: 5, to: 5, answers: 1, floodChance: chanceOf("D01"), floodedShare: 0 },
    ]);
  });

  it("gives a report that names players only if asked, in either language", () => {
    const report = (names, language = "en") => floodReport("Delft", debrief, wordingIn(language), { names });
    expect(report(true)).toContain("&#60;b&#62;Zoë");
    expect(report(false)).not.toMatch(/Zoë|\bbob\b|\bgone\b/);
    expect(report(false, "nl")).toMatch(/Eindstand.*Speler 1/s);
    expect(report(false)).not.toMatch(/<script|<link|src=|url\(/);
  });
});
