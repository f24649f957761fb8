import { required } from "../../core/index.js";
import { runJob, statePath, transact, type Env, type Transaction } from "../../runtime/index.js";
import { foundNpcClub, npcClubId } from "../club/founding.js";
import { CLUBS_MADE_TOGETHER } from "../league/draw.js";
import { clubPath, worldIdIn } from "../paths.js";
import { jobSchema, type Job, type Tally } from "../world/phases.js";
import { phaseSchema } from "../world/viewSchemas.js";
import { leagueMoment, type World } from "../world/world.js";
import { endPhaseIfDone } from "./clock.js";
import { ClubBatch } from "./clubBatch.js";
import { saveNewClub } from "./clubStore.js";
import { closeTable, placeClubs, playMatches, promote } from "./league.js";
import { answerOffers, callAuctions, makeBids } from "./npcTransfers.js";
import { forgetName, renamingSchema } from "./renaming.js";
import { Shard } from "./shard.js";
import { tickClubs } from "./tickClubs.js";
import { loadWorld } from "./worldStore.js";

const BY_CLUB = { clubs: tickClubs, bids: makeBids, answers: answerOffers };
const BY_DIVISION = { tables: closeTable, promotion: promote, matches: playMatches };

/** One shard's part in one phase. All of it is safe to repeat, also by two handlers at once. */
export async function runFootballJob(env: Env, path: string): Promise<void> {
  const worldId = worldIdIn(path);
  await runJob(env, path, (tx, { data }) =>
    "oldName" in data
      ? forgetName(env, worldId, renamingSchema.parse(data))
      : work(tx, worldId, jobSchema.parse(data)),
  );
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
    case "auctions":
      return callAuctions(new Shard(tx.env, world, order));
    default: {
      // The league's work is committed with the job's own end, so it happens exactly once.
      const batch = new ClubBatch(tx, world, order);
      const report =
        phase === "draw"
          ? await placeClubs(tx, batch, world)
          : await BY_DIVISION[phase](tx, batch, leagueMoment(world, tick), job);
      batch.save();
      return { ...report, damagedClubs: batch.damagedClubs };
    }
  }
}

async function buildShard(env: Env, world: World, shard: number): Promise<undefined> {
  const { clubsPerShard } = world.settings;
  const end = Math.min((shard + 1) * clubsPerShard, world.npcClubs);
  for (let first = shard * clubsPerShard; first < end; first += CLUBS_MADE_TOGETHER) {
    await transact(env, async (tx) => {
      if (await tx.get(statePath(clubPath(world.id, npcClubId(first))))) return;
      for (let index = first; index < Math.min(first + CLUBS_MADE_TOGETHER, end); index++) {
        saveNewClub(tx, foundNpcClub(world, index));
      }
    });
  }
}
