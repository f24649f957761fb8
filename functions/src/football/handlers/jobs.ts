import { required } from "../../core/index.js";
import { Conflict, runJob, statePath, transact, type Env, type Transaction } from "../../runtime/index.js";
import { foundNpcClub, npcClubId } from "../club/founding.js";
import { clubPath, worldIdIn } from "../paths.js";
import { jobSchema, type Job, type Tally } from "../world/phases.js";
import { phaseSchema } from "../world/viewSchemas.js";
import { leagueMoment, type World } from "../world/world.js";
import { endPhaseIfDone } from "./clock.js";
import { ClubBatch, StaleTick } from "./clubBatch.js";
import { saveNewClub } from "./clubStore.js";
import { closeTable, placeClubs, playMatches, promote } from "./league.js";
import { answerOffers, makeBids } from "./npcTransfers.js";
import { Shard } from "./shard.js";
import { tickClubs } from "./tickClubs.js";
import { loadWorld } from "./worldStore.js";

const BY_CLUB = { clubs: tickClubs, bids: makeBids, answers: answerOffers };
const BY_DIVISION = { tables: closeTable, promotion: promote, matches: playMatches };

/** One shard's part in one phase. All of it is safe to repeat, also by two handlers at once. */
export async function runFootballJob(env: Env, path: string): Promise<void> {
  const worldId = worldIdIn(path);
  await runJob(env, path, (tx, doc) => work(tx, worldId, jobSchema.parse(doc.data)));
  await endPhaseIfDone(env, worldId);
}

async function work(tx: Transaction, worldId: string, job: Job): Promise<Partial<Tally> | undefined> {
  const { phase, tick } = job;
  const world = { ...required((await loadWorld(tx, worldId)).state, `world ${worldId}`), tick };
  const order = phaseSchema.options.indexOf(phase);
  switch (phase) {
    case "build":
      return buildShard(tx.env, world, job.shard);
    case "clubs":
    case "bids":
    case "answers": {
      const shard = new Shard(tx.env, world, order);
      for await (const clubs of shard.pages(job)) await BY_CLUB[phase](shard, clubs);
      return shard.tally();
    }
    default: {
      // The league's work is committed with the job's own end, so it happens exactly once.
      const batch = new ClubBatch(tx, world, order);
      const now = leagueMoment(world, tick);
      try {
        const draw =
          phase === "draw" ? await placeClubs(tx, batch, now) : await BY_DIVISION[phase](tx, batch, now, job);
        batch.save();
        return { damagedClubs: batch.damagedClubs, ...(draw && { draw }) };
      } catch (error) {
        // The world has moved on, so this job was finished by another handler after it was read.
        throw error instanceof StaleTick ? new Conflict(error.message) : error;
      }
    }
  }
}

/** Each brings about 30 writes: see `WRITES_PER_COMMIT`. */
const CLUBS_BUILT_TOGETHER = 5;

async function buildShard(env: Env, world: World, shard: number): Promise<undefined> {
  const { clubsPerShard } = world.settings;
  const end = Math.min((shard + 1) * clubsPerShard, world.npcClubs);
  for (let first = shard * clubsPerShard; first < end; first += CLUBS_BUILT_TOGETHER) {
    await transact(env, async (tx) => {
      if (await tx.get(statePath(clubPath(world.id, npcClubId(first))))) return;
      for (let index = first; index < Math.min(first + CLUBS_BUILT_TOGETHER, end); index++) {
        saveNewClub(tx, foundNpcClub(world, index));
      }
    });
  }
}
