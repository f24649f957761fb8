// Our server beside boardgame.io's and Colyseus's, over sockets on loopback.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { max, median, quantile } from "simple-statistics";
import { WorldDriver } from "../../cli/football/driver.js";
import { required } from "../../functions/src/core/index.js";
import { millisecondsOf, rounded, type Figure } from "../figure.js";
import { IN_SEASON } from "../meteredWorld.js";
import { boardgameIo } from "./boardgameIo.js";
import { colyseus } from "./colyseus.js";
import { usageOf, type Contender } from "./contender.js";
import { flatOut, paced } from "./load.js";
import { roundkeeper } from "./roundkeeper.js";

const PHONES = 200;
/** All that one address may connect to our server. */
const CROWD = 2000;
const MOVES_EACH = 10;
const TURNS = { warmUp: 4, measured: 5 };
const SECONDS = 4;
const BEARABLE_MS = 100;
const CLUBS = 2000;

type Start = (folder: string) => Promise<Contender>;

const SERVERS = {
  server: roundkeeper,
  boardgameIoMemory: () => boardgameIo(),
  boardgameIoFlatFile: boardgameIo,
  colyseus,
} satisfies Record<string, Start>;
type Name = keyof typeof SERVERS;

async function running<C extends Contender, T>(
  start: (folder: string) => Promise<C>,
  work: (server: C) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "roundkeeper-bench-"));
  const server = await start(folder);
  try {
    return await work(server);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

const p95 = (waits: number[]): number => rounded(quantile(waits, 0.95));

interface Turn {
  readonly name: Name;
  readonly speed: number;
  readonly wait: number;
}

/** All four run at once, and take turns. Each measurement has new markets, since boardgame.io's log grows. */
async function takeTurns(
  names: readonly Name[],
  started: readonly [Name, Contender][] = [],
): Promise<Turn[]> {
  const [next, ...rest] = names;
  if (next)
    return running<Contender, Turn[]>(SERVERS[next], (server) =>
      takeTurns(rest, [...started, [next, server]]),
    );
  const turns: Turn[] = [];
  for (let turn = -TURNS.warmUp; turn < TURNS.measured; turn++) {
    for (const [name, server] of started) {
      const speed = await flatOut(await server.seat(PHONES), MOVES_EACH);
      if (turn < 0) continue;
      turns.push({
        name,
        speed,
        wait: p95(await paced(await server.seat(PHONES), (second) => second < SECONDS)),
      });
    }
  }
  return turns;
}

export async function besidePeers(): Promise<Figure[]> {
  const names = Object.keys(SERVERS) as Name[];
  const turns = await takeTurns(names);
  const of = (name: Name, what: "speed" | "wait"): number =>
    rounded(median(turns.filter((turn) => turn.name === name).map((turn) => turn[what])));
  const ratio = (name: string, peer: Name, what: "speed" | "wait"): Figure => ({
    name,
    value: rounded(of("server", what) / of(peer, what)),
    from: `${of("server", what)} over ${of(peer, what)} ${what === "speed" ? "moves a second" : "ms"}`,
  });
  return [
    ratio("serverSpeedup", "boardgameIoMemory", "speed"),
    ratio("serverDurableSpeedup", "boardgameIoFlatFile", "speed"),
    ratio("serverLatencyRatio", "boardgameIoFlatFile", "wait"),
    ...names.flatMap((name) => [
      { name: `${name}Moves`, value: of(name, "speed"), from: `a second, from ${PHONES} phones` },
      { name: `${name}WaitMs`, value: of(name, "wait"), from: `95th percentile at ${PHONES} moves a second` },
    ]),
  ];
}

/** More and more phones send a move a second each, until the waits are unbearable. */
async function capacity(name: Name, server: Contender): Promise<Figure[]> {
  await flatOut(await server.seat(PHONES), MOVES_EACH);
  const few = await usageOf(server);
  const crowd = await server.seat(CROWD);
  await flatOut(crowd, 2);
  const { bytes } = await usageOf(server);
  let [phones, waits] = [0, [0]];
  while (p95(waits) < BEARABLE_MS && phones < CROWD) {
    phones += PHONES;
    waits = await paced(crowd.slice(0, phones), (second) => second < SECONDS);
  }
  const last = `${phones} waited ${p95(waits)} ms, and at worst ${rounded(max(waits))}`;
  const held = p95(waits) < BEARABLE_MS ? phones : phones - PHONES;

  return [
    { name: `${name}Phones`, value: held, from: last },
    {
      name: `${name}PhoneKiB`,
      value: rounded((bytes - few.bytes) / 1024 / (CROWD - PHONES)),
      from: `${rounded(bytes / 2 ** 20)} MiB with ${CROWD} phones, ${rounded(few.bytes / 2 ** 20)} with ${PHONES}`,
    },
  ];
}

async function growth(server: Contender): Promise<Figure> {
  const cpuMs = async (phones: number): Promise<number> => {
    const seated = await server.seat(phones);
    const before = await usageOf(server);
    await flatOut(seated, MOVES_EACH);
    return rounded((await usageOf(server)).cpuMs - before.cpuMs);
  };
  await server.seat(CROWD);
  const small = [await cpuMs(PHONES), await cpuMs(PHONES), await cpuMs(PHONES), await cpuMs(PHONES)];
  const [few, many] = [median(small.slice(1)), await cpuMs(CROWD)];
  return { name: "serverGrowth", value: rounded(many / few), from: `${many} over ${few} ms of CPU` };
}

export async function underCrowds(): Promise<Figure[]> {
  const figures = [await running(roundkeeper, growth)];
  for (const [name, start] of Object.entries<Start>(SERVERS))
    figures.push(...(await running(start, (server) => capacity(name as Name, server))));
  return figures;
}

export function duringMatchday(): Promise<Figure> {
  return running(roundkeeper, async (server) => {
    const backend = await server.open();
    const world = await WorldDriver.create(backend, {
      name: "Bench",
      npcClubs: CLUBS,
      settings: IN_SEASON,
    });
    await world.advance("slot", 3);
    await flatOut(await server.seat(PHONES), MOVES_EACH);
    const quiet = await paced(await server.seat(PHONES), (second) => second < SECONDS);
    const phones = await server.seat(PHONES);
    let tickMs: number | undefined;
    const [waits] = await Promise.all([
      paced(phones, () => tickMs === undefined),
      millisecondsOf(() => world.advance("slot", 1)).then((ms) => (tickMs = ms)),
    ]);
    await backend.close();
    const detail = `median ${rounded(median(waits))}, worst ${rounded(max(waits))}; the matchday took ${rounded(required(tickMs, "time") / 1000)} s`;
    return {
      name: "matchdayWaitRatio",
      value: rounded(p95(waits) / p95(quiet)),
      from: `${p95(waits)} over ${p95(quiet)} ms (${detail})`,
    };
  });
}
