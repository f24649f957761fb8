import { playFile } from "../cli/flood/play/playFile.js";
import { PermissionDenied } from "../client/index.js";
import { SERVER } from "../functions/src/core/index.js";
import { eventsFor, parentOf, schedulesOf } from "../functions/src/runtime/index.js";
import { MemoryBackend, deployed } from "../testing/index.js";
import { runExperiment } from "./experimentCrowd.js";
import { rounded, type Figure } from "./figure.js";
import { Meter } from "./meter.js";
import { meteredWorld, tireSquads } from "./meteredWorld.js";
import { countPhoneReads } from "./phoneReads.js";
import { recordedWorkshop } from "./setUp.js";

const PARTICIPANTS = 200;
const LEAGUE_CLUBS = 100;
const DAYS_OF_A_SEASON = 52;
const LARGE_WORLD_CLUBS = 10_000;
const MINUTES_OF_A_DAY = 1440;

interface Bill {
  readonly reads: number;
  readonly phoneReads: number;
  readonly writes: number;
  readonly calls: number;
  /** For which an instance of some function is running. */
  readonly seconds: number;
}

/** List prices in US dollars, in Firestore's multi-regions. A delete is priced as a write, which costs more. */
const PRICES: Bill = {
  reads: 0.06e-5,
  phoneReads: 0.06e-5,
  writes: 0.18e-5,
  calls: 0.4e-6,
  seconds: 0.09 / 3600,
};
/** What a call is taken to wait for Firestore, beside the CPU time that it is measured to use. */
const WAIT_SECONDS = 0.1;
/** A market's and a study's handlers and their sweep may each stay open for a deadline. */
const FUNCTIONS_WITH_ALARMS = 3;

function figuresOf(name: string, from: string, bill: Bill, days = 1): Figure[] {
  const lines = (Object.keys(PRICES) as (keyof Bill)[]).map((what) => ({ what, count: bill[what] / days }));
  const dollars = lines.reduce((sum, { what, count }) => sum + count * PRICES[what], 0);
  return [
    ...lines.map(({ what, count }) => ({
      name: name + what.replace(/^./, (letter) => letter.toUpperCase()),
      value: Math.round(count),
      from,
    })),
    { name: `${name}Dollars`, value: rounded(dollars), from },
  ];
}

/** As if each member of a study listened to all that they may read. Each delivery also costs the rules' look at the member. */
async function phoneReadsOf(backend: MemoryBackend, changes: ReadonlyMap<string, number>): Promise<number> {
  let deliveries = 0;
  for (const { path: member, id: uid } of backend.store.find({ collection: "members", group: true })) {
    if (!member.startsWith("market")) continue;
    const line = backend.transport(uid);
    const game = `${parentOf(member)}/`;
    for (const [path, times] of changes) {
      // A host may read every action, but a phone listens only to those that it sent.
      const sender = path.includes("/actions/") ? backend.store.peek(path)?.data.uid : uid;
      if (!`${path}/`.startsWith(game) || sender !== uid) continue;
      try {
        await line.get(path);
        deliveries += times;
      } catch (error) {
        if (!(error instanceof PermissionDenied)) throw error;
      }
    }
  }
  return 2 * deliveries;
}

async function billOf(backend: MemoryBackend, meter: Meter, work: () => Promise<unknown>): Promise<Bill> {
  const changes = new Map<string, number>();
  let [calls, sentByPhones] = [0, 0];
  const stop = backend.store.listen((commit) => {
    calls += eventsFor(deployed, commit).length;
    for (const { path, before, after } of commit) {
      changes.set(path, (changes.get(path) ?? 0) + 1);
      if (path.includes("/actions/") && !before && after?.data.uid !== SERVER) sentByPhones++;
    }
  });
  const start = performance.now();
  const { reads, writes } = await meter.during(() => work().then(() => backend.idle()));
  stop();
  const seconds = (performance.now() - start) / 1000 + calls * WAIT_SECONDS;
  return {
    reads,
    phoneReads: await phoneReadsOf(backend, changes),
    writes: writes + sentByPhones,
    calls,
    seconds,
  };
}

function billOfPlaying(play: (backend: MemoryBackend) => Promise<unknown>): Promise<Bill> {
  const meter = new Meter();
  const backend = new MemoryBackend({ intercept: meter.around });
  return billOf(backend, meter, () => play(backend));
}

/** Every club has the views that a person's has. */
async function billOfASeason(): Promise<Bill> {
  const { backend, meter, world } = await meteredWorld(LEAGUE_CLUBS, { league: true, showNpcSquads: true });
  return billOf(backend, meter, async () => {
    for (let slot = 0; slot < 3 * DAYS_OF_A_SEASON; slot++) await world.fireNextTick();
  });
}

/** A world without a league, whose operator reports the matches. */
async function largeWorldDay(): Promise<Figure[]> {
  const bench = await meteredWorld(LARGE_WORLD_CLUBS);
  const { backend, meter, world } = bench;
  const matches = await billOf(backend, meter, () => tireSquads(bench, 1));
  const ticks = await billOf(backend, meter, () => world.advance("slot", 3));
  return [
    ...figuresOf("worldTicks", `${LARGE_WORLD_CLUBS} clubs, 3 slots of a transfer week`, ticks),
    ...figuresOf("worldMatches", `${LARGE_WORLD_CLUBS / 2} match reports`, matches),
  ];
}

async function billOfAnIdleDay(): Promise<Bill> {
  let calls = 0;
  const bill = await billOfPlaying(async (backend) => {
    for (let minute = 0; minute < MINUTES_OF_A_DAY; minute++) {
      const due = [...schedulesOf(deployed)].filter(([, { everyMinutes }]) => minute % everyMinutes === 0);
      for (const [name] of due) await backend.fire(name);
      calls += due.length;
      backend.advance(60_000);
    }
  });
  return { ...bill, calls, seconds: bill.seconds + calls * WAIT_SECONDS };
}

export async function workshopCosts(): Promise<Figure[]> {
  let phoneReads = (): number => 0;
  const bill = await billOfPlaying((backend) => {
    phoneReads = countPhoneReads(backend);
    return playFile(backend, recordedWorkshop(), { phones: true });
  });
  return figuresOf("workshop", "24 phones, 4 tables, 4 rounds", { ...bill, phoneReads: phoneReads() });
}

/** With all of its markets at once, and every stage running its full time. */
async function billOfAStudy(): Promise<Bill> {
  let clockSeconds = 0;
  const bill = await billOfPlaying(async (backend) => {
    await runExperiment(backend, PARTICIPANTS);
    const [market] = backend.store.find({ collection: "marketGames", limit: 1 });
    const { rounds, stageSeconds } = market?.data.settings as { rounds: number; stageSeconds: number };
    clockSeconds = (1 + 4 * rounds) * stageSeconds;
  });
  return { ...bill, seconds: bill.seconds + FUNCTIONS_WITH_ALARMS * clockSeconds };
}

export async function costs(): Promise<Figure[]> {
  const experiment = await billOfAStudy();
  const season = await billOfASeason();
  return [
    ...figuresOf("experiment", `${PARTICIPANTS} people, 5 rounds`, experiment),
    ...figuresOf("leagueDay", `${LEAGUE_CLUBS} clubs, the mean day of a season`, season, DAYS_OF_A_SEASON),
    ...figuresOf("idleDay", "the four schedules, with no games", await billOfAnIdleDay()),
    ...(await largeWorldDay()),
  ];
}
