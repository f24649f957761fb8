import type { Firestore } from "firebase-admin/firestore";
import { execFileSync } from "node:child_process";
import { packageFile } from "../cli/packageFiles.js";
import { required } from "../functions/src/core/index.js";
import { firestoreStore } from "../functions/src/runtime/index.js";
import type { Figure } from "./figure.js";
import { meteredWorld } from "./meteredWorld.js";

const CLUBS = 100;

/** The most memory that a process takes to load the functions and work through a transfer week's shards. */
export async function shardMemory(db: Firestore, projectId: string): Promise<Figure> {
  const { backend, world } = await meteredWorld(CLUBS);
  const tickTime = required((await world.read()).nextTickAt, "next tick");
  const store = firestoreStore(db);
  const docs = backend.store.everything();
  for (let i = 0; i < docs.length; i += 400) {
    await store.commit(docs.slice(i, i + 400).map(({ path, data }) => ({ op: "set", path, data })));
  }
  const worker = [packageFile("dist/bench/shardWorker.js"), world.path, String(tickTime)];
  const env = { ...process.env, GCLOUD_PROJECT: projectId };
  const [jobs, kibibytes] = execFileSync(process.execPath, worker, { env, encoding: "utf8" })
    .split(" ")
    .map(Number);
  const value = Math.round(Number(kibibytes) / 1024);
  return { name: "shardPeakMiB", value, from: `resident, over ${jobs} shard jobs in turn` };
}
