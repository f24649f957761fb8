// What a study costs as it grows: a join, and the sweeps while its markets are open.
import { designIn, seedFile } from "../cli/market/files.js";
import { resultOf } from "../client/index.js";
import { schedulesOf } from "../functions/src/runtime/index.js";
import { MemoryBackend, deployed } from "../testing/index.js";
import { rounded, type Figure } from "./figure.js";
import { Meter } from "./meter.js";

/** Two full groups, so that the forming of markets is part of the mean. */
const JOINS = 12;
const OPEN_MARKETS = 160;

/** A study in which nobody's time runs out, so that all who join stay in it. */
async function openStudy(): Promise<{
  backend: MemoryBackend;
  meter: Meter;
  fillTo: (people: number) => Promise<void>;
}> {
  const meter = new Meter(true);
  const backend = new MemoryBackend({ intercept: meter.around });
  // As if each call ran in a new instance, which has to read the state.
  Object.assign(backend.env, { cache: undefined });
  const { name, treatments, group, pay } = designIn(seedFile("reputation-and-warrants.json"));
  const design = { name, treatments, group, pay: { ...pay, budget: undefined }, maxParticipants: 10_000 };
  const slow = treatments.map((one) => ({ ...one, settings: { ...one.settings, stageSeconds: 3600 } }));
  const study = (await backend.phone("host")).marketExperiment();
  const { joinCode } = await resultOf(study.act("create", { ...design, treatments: slow }));
  let joined = 0;
  async function fillTo(people: number): Promise<void> {
    for (; joined < people; joined++) {
      await resultOf((await backend.phone()).join(joinCode, { participantId: `person${10_000 + joined}` }));
      await backend.idle();
    }
  }
  return { backend, meter, fillTo };
}

export async function studySize(): Promise<Figure[]> {
  const { backend, meter, fillTo } = await openStudy();
  async function bytesOfAJoinAt(people: number): Promise<number> {
    await fillTo(people - JOINS);
    return Math.round((await meter.during(() => fillTo(people))).bytes / JOINS);
  }
  const small = await bytesOfAJoinAt(200);

  await fillTo(OPEN_MARKETS * 6);
  const open = backend.store
    .find({ collection: "marketGames" })
    .filter(({ data }) => data.nextStage !== null);
  if (open.length !== OPEN_MARKETS) throw new Error(`${open.length} markets are open, not ${OPEN_MARKETS}`);
  const sweeps = [...schedulesOf(deployed).keys()].filter((name) => name.startsWith("sweep"));
  async function sweepAll(): Promise<void> {
    for (const sweep of sweeps) await backend.fire(sweep);
  }
  // A sweep's instance stays warm. After a deploy it looks twice for games to upgrade, which is not idling.
  Object.assign(backend.env, { cache: new Map() });
  for (const minutes of [11, 1, 1]) await sweepAll().then(() => backend.advance(minutes * 60_000));
  const idle = await meter.during(sweepAll);
  Object.assign(backend.env, { cache: undefined });

  const large = await bytesOfAJoinAt(2000);
  return [
    { name: "joinGrowth", value: rounded(large / small), from: `${large} over ${small} bytes` },
    {
      name: "idleSweepReads",
      value: idle.reads,
      from: `${sweeps.length} sweeps, ${open.length} markets open`,
    },
  ];
}
