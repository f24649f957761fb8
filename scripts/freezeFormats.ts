// Adds a fixture of each game in mid-play to test/formats/, for each stored format that has none yet.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { MemoryBackend } from "../testing/index.js";
import { readScenario } from "../cli/flood/scenarioSource.js";
import { WorldDriver } from "../cli/football/driver.js";
import { games } from "../cli/games.js";
import { packageFile } from "../cli/packageFiles.js";
import { resultOf } from "../client/index.js";
import { required } from "../functions/src/core/index.js";

/** Plays to the middle of a game, and returns a move to leave pending. */
type MidPlay = (backend: MemoryBackend) => Promise<() => unknown>;

const flood: MidPlay = async (backend) => {
  const [host, player] = [await backend.phone("host"), await backend.phone()];
  const scenario = readScenario(packageFile("seed", "flood", "scenario-2025.json"));
  await resultOf(host.floodScenario("stored").act("create", { scenario }));
  const { tables } = await resultOf(
    host.floodWorkshop("workshop").act("create", { name: "Frozen", scenario, tables: [{ name: "Table" }] }),
  );
  const { groupId, joinCode } = required(tables[0], "table");
  const table = host.floodTable(groupId);
  await table.root().until();
  await resultOf(player.join(joinCode, { name: "Player" }));
  await resultOf(table.act("buy", { round: 1, seat: "t1p1", house: "U04" }));
  await resultOf(table.act("buyMeasures", { round: 1, seat: "t1p1", measures: ["sandbags"] }));
  await resultOf(table.roll(1, { pluvial: 1, fluvial: 1 }));
  await resultOf(table.act("nextRound", { round: 1 }));
  return () => player.floodTable(groupId).act("ready", { round: 2, step: "news" });
};

const market: MidPlay = async (backend) => {
  const [host, consumer] = [await backend.phone("host"), await backend.phone()];
  const experiment = host.marketExperiment("experiment");
  const { joinCode } = await resultOf(
    experiment.act("create", {
      name: "Frozen",
      treatments: [{ name: "warrants", settings: { rounds: 1 } }],
      group: { producers: 1, consumers: 1 },
    }),
  );
  const phones = [consumer, await backend.phone()];
  await Promise.all(phones.map((phone) => resultOf(phone.join(joinCode))));
  const seats = await Promise.all(
    phones.map(async (phone) => {
      const view = await experiment.view("participants", phone.uid).until(({ market }) => market !== null);
      const { id, seat } = required(view.market, "market");
      await resultOf(phone.market(id).act("ready", { round: 0, stage: "SelectRole" }));
      return [seat, phone.market(id)] as const;
    }),
  );
  const at = (seat: string) => required(new Map(seats).get(seat), seat);
  await resultOf(at("p1").act("offer", { round: 1, quality: "low", warrant: true }));
  const { listings } = await at("c1").view("listings", 1).until();
  return () => at("c1").act("cart", { round: 1, brandIds: listings.map(({ brandId }) => brandId) });
};

const football: MidPlay = async (backend) => {
  const world = await WorldDriver.create(
    backend,
    { name: "Frozen", npcClubs: 1, settings: { league: { divisionSize: 2 } } },
    "world",
  );
  const kit = { primary: "#003da5", secondary: "#ffffff" };
  const { phone, clubId } = await world.found({ name: "Frozen Rovers", kit, nation: "Norway" });
  await resultOf(phone.act("appointManager", { name: "The Manager", style: "pressing" }));
  await world.fireNextTick();
  await resultOf(phone.act("bid", { playerId: "npc1-25", amount: 10_000 }));
  const { players } = await phone.view("squads", clubId).until();
  const played = players.slice(0, 1).map(({ id }) => ({ playerId: id, minutes: 90 }));
  return () => world.operator.act("reportMatch", { matchId: "first", players: played });
};

const MID_PLAY: Readonly<Record<string, MidPlay>> = { flood, market, football };

function withTimestamps(this: Record<string, unknown>, key: string, value: unknown): unknown {
  return this[key] instanceof Date ? { $timestamp: value } : value;
}

for (const { name, units } of games) {
  const version = Math.max(...units.map(({ type }) => type.format.version));
  const file = packageFile("test", "formats", `v${version}`, `${name}.jsonl`);
  if (existsSync(file)) continue;
  const backend = new MemoryBackend({ seed: "frozen" });
  const lastMove = await required(MID_PLAY[name], name)(backend);
  await backend.holdEvents(() => void lastMove());
  // Receipts expire, so a game must not need them.
  const docs = backend.store.everything().filter(({ data }) => data.expiresAt === undefined);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(
    file,
    docs.map(({ path, data }) => `${JSON.stringify({ path, data }, withTimestamps)}\n`).join(""),
  );
  console.log(`Froze ${docs.length} documents in ${file}`);
}
