import { randomFor, unitOf, type Contract } from "../../functions/src/core/index.js";
import {
  flattened,
  indexFile,
  parentOf,
  servedBy,
  type Triggers,
} from "../../functions/src/runtime/index.js";
import { packageIndexes } from "../store/commitSize.js";
import type { WatchedStore } from "../store/memoryStore.js";
import { Cloud, MINUTE } from "./cloud.js";
import type { Counts } from "./counts.js";
import { Disruptions } from "./disruptions.js";
import type { Excuse, Excuses } from "./excuses.js";
import { INJECTED_FAILURE } from "./failingSteps.js";
import { brokenGuarantees } from "./guarantees.js";
import { History, type Situation } from "./history.js";
import type { Fault } from "./injector.js";
import { orderViolations, type QueuedUnit } from "./order.js";
import { Phones } from "./phones.js";
import type { Deployment, UnitKind, Workload } from "./workload.js";

export interface FaultRun {
  readonly seed: string;
  readonly faults: Counts<Fault>;
  readonly reached: Counts<Situation>;
  /** By "collection/type". */
  readonly applied: Counts;
  /** Why the script was let off, if it failed or stalled. */
  readonly forgiven: Counts<Excuse>;
  readonly violations: readonly string[];
  readonly store: WatchedStore;
}

/** How long the players may wait for an answer, and how much may happen. A trigger that wakes itself ends here. */
const PATIENCE = { ms: 180 * MINUTE, steps: 200_000 };
/** A script that has lost track of its game may well wait or loop for ever. */
const PATIENCE_WHEN_LOST = { ms: 10 * MINUTE, steps: 20_000 };

async function gamesOf(triggers: Triggers): Promise<{ contracts: Contract[]; queued: UnitKind[] }> {
  const { contracts, queued } = await servedBy(triggers);
  return {
    contracts,
    queued: queued.map((game) => ({
      path: new RegExp(`^${game.contract.collection}/[^/]+$`),
      type: unitOf(game),
    })),
  };
}

interface Failure {
  readonly what: string;
  readonly error?: Error;
}

/** Steps the cloud until the players have finished. Returns what kept them from it. */
async function playOut(
  cloud: Cloud,
  phones: Phones,
  excuses: Excuses,
  playing: Promise<void>,
): Promise<Failure | null> {
  let failure: Failure | null | undefined;
  playing.then(
    () => (failure ??= null),
    (error: Error) => (failure ??= { what: `the players met an error: ${error.stack}`, error }),
  );
  for (let steps = 0; failure === undefined; steps++) {
    await cloud.step();
    const patience = excuses.any ? PATIENCE_WHEN_LOST : PATIENCE;
    if (steps > patience.steps) failure ??= { what: "the game never ends" };
    if (phones.now() > phones.lastActive + patience.ms)
      failure ??= { what: "the players wait for an answer that never comes" };
  }
  await phones.close();
  return failure;
}

async function outOfOrder(cloud: Cloud, history: History, units: readonly UnitKind[]): Promise<string[]> {
  const violations: string[] = [];
  for (const state of cloud.store.find({ collection: "state", group: true })) {
    const path = parentOf(state.path);
    const type: QueuedUnit | undefined = units.find((unit) => unit.path.test(path))?.type;
    if (!type || !("queue" in state.data)) continue;
    const actions = [...history.actions.values()].filter(({ unit }) => unit === path);
    violations.push(...(await orderViolations(cloud.store, { type, path }, actions, cloud.sweptAt)));
  }
  return violations;
}

/** A check may itself fail on a store that is broken badly enough. */
async function guarded(check: () => string[] | undefined | Promise<string[]>): Promise<string[]> {
  try {
    return (await check()) ?? [];
  } catch (error) {
    return [`a check could not finish: ${(error as Error).stack}`];
  }
}

/** Plays one game on the real handlers under the faults that a seed decides, and checks what is left. */
export async function runUnderFaults(
  workload: Workload,
  seed: string,
  deployment: Deployment,
): Promise<FaultRun> {
  const triggers = flattened(deployment.triggers);
  const { contracts, queued } = await gamesOf(triggers);
  const units = [...queued, ...(deployment.units ?? [])];
  const indexes = indexFile(contracts, packageIndexes);
  const cloud = new Cloud(`${seed}/${workload.name}`, triggers, indexes, deployment);
  const { store } = cloud;
  const history = new History(store);
  const disruptions = new Disruptions(cloud, units);
  const phones = new Phones(cloud, disruptions);

  const playing = workload.play(phones, randomFor(seed, "play", workload.name));
  const failure = await playOut(cloud, phones, disruptions.excuses, playing);
  const rests = await cloud.comeToRest(PATIENCE.steps);
  // Asked now, since a deletion that has cut a script short may take until here to be answered.
  const excuse = failure && disruptions.excuses.for(failure.error);
  const crashes = cloud.logs.filter(
    ({ event, error }) => (event === "input-failed" || event === "job-failed") && error !== INJECTED_FAILURE,
  );
  const violations = [
    ...(failure && !excuse ? [failure.what] : []),
    ...(rests ? [] : ["the triggers never come to rest"]),
    ...crashes.map((entry) => `the rules crashed on ${String(entry.path)}: ${String(entry.stack)}`),
    ...history.rewrites,
    ...(await guarded(() => brokenGuarantees(store, units))),
    ...(await guarded(() => outOfOrder(cloud, history, units))),
    ...(await guarded(() => workload.violations?.(store))),
  ];
  return {
    seed,
    faults: cloud.faults.counts,
    reached: history.reached,
    applied: history.applied,
    forgiven: excuse ? { [excuse]: 1 } : {},
    violations,
    store,
  };
}
