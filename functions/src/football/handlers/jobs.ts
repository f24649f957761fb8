import { required } from "../../core/index.js";
import { runJob, statePath, type Env, type Transaction } from "../../runtime/index.js";
import { foundNpcClub, npcClubId } from "../club/founding.js";
import { clubPath, worldIdIn } from "../paths.js";
import { jobSchema, type Job, type Tally } from "../world/phases.js";
import { endPhaseIfDone } from "./clock.js";
import { saveNewClub } from "./clubStore.js";
import { answerOffers, makeBids } from "./npcTransfers.js";
import { Shard } from "./shard.js";
import { tickClubs } from "./tickClubs.js";
import { loadWorld } from "./worldStore.js";

const WORK = { clubs: tickClubs, bids: makeBids, answers: answerOffers };

/** One shard's part in one phase. All of it is safe to repeat, also by two handlers at once. */
export async function runFootballJob(env: Env, path: string): Promise<void> {
  const worldId = worldIdIn(path);
  await runJob(env, path, (tx, doc) => work(tx, worldId, jobSchema.parse(doc.data)));
  await endPhaseIfDone(env, worldId);
}

async function work(tx: Transaction, worldId: string, job: Job): Promise<Tally | undefined> {
  if (job.phase === "build") return buildShard(tx, worldId, job.shard);
  const shard = new Shard(tx.env, { id: worldId, tick: job.tick });
  for await (const clubs of shard.pages(job)) await WORK[job.phase](shard, clubs);
  return shard.tally();
}

/** A shard's NPC clubs are created together, in the commit that finishes its job. */
async function buildShard(tx: Transaction, worldId: string, shard: number): Promise<undefined> {
  const world = required((await loadWorld(tx, worldId)).state, `world ${worldId}`);
  const first = shard * world.settings.clubsPerShard;
  const end = Math.min(first + world.settings.clubsPerShard, world.npcClubs);
  const isBuilt = await tx.get(statePath(clubPath(worldId, npcClubId(first))));
  if (isBuilt) return;
  for (let index = first; index < end; index++) saveNewClub(tx, foundNpcClub(world, index));
}
