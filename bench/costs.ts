import { MemoryBackend } from "../testing/index.js";
import { playFile } from "../cli/flood/play/playFile.js";
import { SERVER } from "../functions/src/core/index.js";
import { runExperiment } from "./experimentCrowd.js";
import type { Figure } from "./figure.js";
import { Meter } from "./meter.js";
import { meteredWorld, tireSquads } from "./meteredWorld.js";
import { recordedWorkshop } from "./setUp.js";

const PARTICIPANTS = 200;
const CLUBS = 10_000;

function figuresOf(
  name: string,
  from: string,
  { reads, writes }: { reads: number; writes: number },
): Figure[] {
  return [
    { name: `${name}Reads`, value: reads, from },
    { name: `${name}Writes`, value: writes, from },
  ];
}

/** What the handlers read and write, and the actions that phones write. */
async function costOf(
  play: (backend: MemoryBackend) => Promise<unknown>,
): Promise<{ reads: number; writes: number }> {
  const meter = new Meter();
  const backend = new MemoryBackend({ intercept: meter.around });
  await play(backend);
  await backend.idle();
  const sent = backend.store
    .find({ collection: "actions", group: true })
    .filter(({ data }) => data.uid !== SERVER);
  return { reads: meter.reads, writes: meter.writes + sent.length };
}

async function worldDay(): Promise<Figure[]> {
  const bench = await meteredWorld(CLUBS);
  const matches = await bench.meter.during(() => tireSquads(bench, 1));
  const ticks = await bench.meter.during(() => bench.world.advance("slot", 3));
  return [
    ...figuresOf("worldTicks", `${CLUBS} clubs, 3 slots of a transfer week`, ticks),
    ...figuresOf("worldMatches", `${CLUBS / 2} match reports`, {
      ...matches,
      writes: matches.writes + CLUBS / 2,
    }),
  ];
}

export async function costs(): Promise<Figure[]> {
  const workshop = await costOf((backend) => playFile(backend, recordedWorkshop(), { phones: true }));
  const experiment = await costOf((backend) => runExperiment(backend, PARTICIPANTS));
  return [
    ...figuresOf("workshop", "24 phones, 4 tables, 4 rounds", workshop),
    ...figuresOf("experiment", `${PARTICIPANTS} people, 5 rounds`, experiment),
    ...(await worldDay()),
  ];
}
