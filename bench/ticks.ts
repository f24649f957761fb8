import { median } from "simple-statistics";
import { millisecondsOf, rounded, type Figure } from "./figure.js";
import { IN_SEASON, meteredWorld, tireSquads, type MeteredWorld } from "./meteredWorld.js";

const [SMALL, LARGE] = [200, 2000];
const WEEKS = 3;

/** Every club has the view of its squad that a person's has. */
export async function writesPerClubTick(): Promise<Figure> {
  const bench = await meteredWorld(SMALL, { showNpcSquads: true });
  await bench.world.fireNextTick();
  await tireSquads(bench, 1);
  const { writes } = await bench.meter.during(() => bench.world.fireNextTick());
  if (writes < SMALL) throw new Error(`Only ${writes} writes: the squads were not tired`);
  return {
    name: "writesPerWatchedClubTick",
    value: rounded(writes / SMALL),
    from: `${writes} writes for ${SMALL} clubs`,
  };
}

interface Cost {
  readonly reads: number;
  readonly ms: number;
}

/** Measures the tick that opens a week, and then lets the rest of that week pass. */
async function weekOf(bench: MeteredWorld): Promise<Cost> {
  const { world, meter } = bench;
  let ms = 0;
  const { reads } = await meter.during(async () => (ms = await millisecondsOf(() => world.fireNextTick())));
  await world.advance("slot", 2);
  return { reads, ms };
}

/** The first week warms up. The two worlds take turns, so a busy machine slows both alike. */
async function growth(name: string, small: MeteredWorld, large: MeteredWorld): Promise<Figure> {
  const weeks: Record<"small" | "large", Cost>[] = [];
  for (let week = 0; week <= WEEKS; week++)
    weeks.push({ small: await weekOf(small), large: await weekOf(large) });
  const growthOf = (what: keyof Cost): { ratio: number; from: string } => {
    const at = (size: "small" | "large"): number =>
      Math.round(median(weeks.slice(1).map((week) => week[size][what])));
    return { ratio: at("large") / at("small"), from: `${at("large")} over ${at("small")} ${what}` };
  };
  const [time, reads] = [growthOf("ms"), growthOf("reads")];
  return { name, value: rounded(Math.max(time.ratio, reads.ratio)), from: `${time.from}; ${reads.from}` };
}

export async function tickGrowth(): Promise<Figure> {
  const [small, large] = [await meteredWorld(SMALL), await meteredWorld(LARGE)];
  const figure = await growth("tickGrowth", small, large);
  if (!(await small.world.read()).window.open) throw new Error("The window was shut");
  return figure;
}

export async function matchdayGrowth(): Promise<Figure> {
  const [small, large] = [await meteredWorld(SMALL, IN_SEASON), await meteredWorld(LARGE, IN_SEASON)];
  for (const { world } of [small, large]) await world.advance("slot", 3);
  const figure = await growth("matchdayGrowth", small, large);
  const played = small.backend.store.find({ collection: `${small.world.path}/results` }).length;
  if (played < ((WEEKS + 1) * SMALL) / 2) throw new Error(`Only ${played} matches were played`);
  return figure;
}
