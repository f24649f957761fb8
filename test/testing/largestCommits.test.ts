// Each game at its stated limits, with the longest ids, since every index entry repeats its document's path.
import { expect, test } from "vitest";
import { resultOf } from "../../client/index.js";
import { WorldDriver } from "../../cli/football/driver.js";
import { FLOOD_LIMITS } from "../../functions/src/flood/index.js";
import { MARKET_LIMITS } from "../../functions/src/market/index.js";
import { MemoryBackend } from "../../testing/index.js";
import { FIRESTORE_LIMITS } from "../../testing/store/commitSize.js";
import { measureType, scenario2025, scenarioWith } from "../flood/given.js";

const long = (id: string | number) => `${id}-`.padEnd(64, "x");
const some = <T>(length: number, make: (i: number) => T) => Array.from({ length }, (_, i) => make(i));

async function expectWithinHalf(backend: MemoryBackend) {
  await backend.idle();
  const { bytes, writes, path } = backend.store.largestCommit;
  expect(backend.logs).toEqual([]);
  expect(bytes, `a commit of ${writes} writes, from ${path} on`).toBeLessThan(
    FIRESTORE_LIMITS.commitBytes / 2,
  );
}

const floodScenario = scenarioWith({
  communities: [{ id: "low", name: "Low", pluvialProtection: 0, fluvialProtection: -60, taxes: [] }],
  houses: some(FLOOD_LIMITS.houses, (i) => ({
    ...{ code: long(i), community: "low", price: 1, rating: 1, availableRound: 1, initialMeasures: [] },
  })),
  measureTypes: some(FLOOD_LIMITS.measureTypes, (i) => measureType(long(i), 0, 1)),
});

test("a full flood table", async () => {
  const backend = new MemoryBackend({ callsAtOnce: 1 });
  const table = (await backend.phone("host")).floodTable(long("table"));
  const seats = some(FLOOD_LIMITS.playersPerTable, long);
  const players = seats.map((seat) => ({ seat, welfareType: "income-130k" }));
  const measures = floodScenario.measureTypes.map(({ id }) => id);
  await resultOf(table.act("create", { name: "Table", scenario: floodScenario, players }));
  await Promise.all(seats.map((seat) => resultOf(table.act("buy", { round: 1, seat, house: seat }))));
  await Promise.all(seats.map((seat) => resultOf(table.act("buyMeasures", { round: 1, seat, measures }))));
  await resultOf(table.roll(1, { pluvial: 10, fluvial: 12 }));
  await resultOf(table.act("nextRound", { round: 1 }));
  await expectWithinHalf(backend);
});

test("a workshop of the most tables, with the largest scenario", async () => {
  const backend = new MemoryBackend({ callsAtOnce: 1 });
  const room = FLOOD_LIMITS.scenarioBytes - JSON.stringify(scenario2025).length;
  const story = (i: number) => ({
    round: 1,
    title: `${i}`,
    text: "x".repeat(FLOOD_LIMITS.textLength),
    effects: [],
  });
  const scenario = scenarioWith({ news: some(Math.floor(room / (FLOOD_LIMITS.textLength + 60)), story) });
  const tables = some(FLOOD_LIMITS.tablesPerWorkshop, () => ({}));
  const workshop = (await backend.phone("host")).floodWorkshop();
  await resultOf(workshop.act("create", { name: "Workshop", scenario, tables }));
  await expectWithinHalf(backend);
});

test("a full market of bots, which play round after round without a pause", async () => {
  const backend = new MemoryBackend({ callsAtOnce: 1 });
  const market = (await backend.phone("host")).market(long("market"));
  await resultOf(
    market.act("create", {
      settings: { rounds: 2, treatment: "warrants" },
      producers: some(MARKET_LIMITS.producers, (i) => ({ seat: long(`p${i}`), bot: "cheating" })),
      consumers: some(MARKET_LIMITS.consumers, (i) => ({ seat: long(`c${i}`), bot: "trusting" })),
    }),
  );
  await market.root().until(({ openStage }) => openStage.name === "Finished");
  await expectWithinHalf(backend);
});

test("a study whose largest group arrives at once", async () => {
  const backend = new MemoryBackend({ callsAtOnce: 1 });
  const { producers, consumers } = MARKET_LIMITS;
  const study = (await backend.phone("host")).marketExperiment(long("study"));
  const design = {
    name: "Study",
    treatments: [{ name: long("treatment") }],
    group: { producers, consumers },
  };
  const { joinCode } = await resultOf(study.act("create", design));
  const arrive = async (i: number) =>
    resultOf((await backend.phone()).join(joinCode, { participantId: long(i) }));
  await Promise.all(some(producers + consumers, arrive));
  await backend.until("the market", () =>
    Promise.resolve(backend.store.find({ collection: "marketGames" })[0]),
  );
  await expectWithinHalf(backend);
});

// A commit is cut by its writes, whatever the shard's size, and 24 clubs are several commits' worth.
test("a football shard of more clubs than a commit holds, through a matchday and the end of a season", async () => {
  const backend = new MemoryBackend({ callsAtOnce: 1 });
  const settings = { clubsPerShard: 100, league: true, calendar: { firstWeek: 52 } };
  const world = await WorldDriver.create(backend, { name: "World", npcClubs: 24, settings }, long("world"));
  await resultOf(world.operator.act("advance", { by: "week", count: 3 }));
  await expectWithinHalf(backend);
  expect(backend.store.find({ collection: `${world.path}/results` })).not.toEqual([]);
});
