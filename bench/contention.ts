import type { Firestore } from "firebase-admin/firestore";
import { median } from "simple-statistics";
import { marketGame } from "../functions/src/market/index.js";
import { allDocs, drainFor, liveEnv } from "../functions/src/runtime/index.js";
import { rounded, type Figure } from "./figure.js";
import { Meter } from "./meter.js";
import { marketBeforeCarts, staged } from "./setUp.js";

const HANDLERS = 100;
const TURNS = 5;

async function readsOfBurst(db: Firestore, id: string): Promise<number> {
  const live = liveEnv(db);
  const meter = new Meter();
  const env = { ...live, store: meter.around(live.store) };
  const { path, carts } = await staged(live.store, id, (backend) => marketBeforeCarts(backend, id, HANDLERS));
  const actions = carts.map((cart) => ({
    op: "create" as const,
    path: `${path}/actions/${cart.uid}`,
    data: { ...cart, status: "pending", createdAt: new Date() },
  }));
  await live.store.commit(actions);
  await Promise.all(actions.map((action) => drainFor(env, marketGame, action.path)));

  const applied = await allDocs(live.store, {
    collection: `${path}/actions`,
    where: [["status", "==", "applied"]],
  });
  if (applied.length !== HANDLERS)
    throw new Error(`Only ${applied.length} of ${HANDLERS} moves were applied`);
  return meter.reads;
}

/** Calls the handlers all at once, as production does. `db` must be a project whose triggers do not run. */
export async function readsPerBurstAction(db: Firestore): Promise<Figure> {
  const samples: number[] = [];
  for (let turn = 0; turn <= TURNS; turn++) samples.push(await readsOfBurst(db, `reads${turn}`));
  const reads = median(samples.slice(1));
  return {
    name: "readsPerBurstAction",
    value: rounded(reads / HANDLERS),
    from: `${reads} reads for ${HANDLERS} moves`,
  };
}
