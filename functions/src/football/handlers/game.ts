import { ok } from "../../core/index.js";
import {
  settleAction,
  sweepTransactions,
  upgradeGames,
  type Env,
  type TransactionGame,
} from "../../runtime/index.js";
import { isChairmanMove } from "../actions.js";
import { clubUnit } from "../clubUnit/unit.js";
import { footballWorldContract } from "../contract.js";
import { divisionUnit } from "../league/unit.js";
import { SHARDS_AT_ONCE } from "../limits.js";
import { whyNotDelete } from "../moves/operatorMoves.js";
import { worldIdIn } from "../paths.js";
import type { WorldEvent } from "../world/events.js";
import { SEED_WARNING } from "../world/plan.js";
import { worldUnit } from "../world/unit.js";
import { isOperator, type World } from "../world/world.js";
import { settleChairmanMove } from "./chairmanMoves.js";
import { endFinishedPhases } from "./clock.js";
import { runFootballJob } from "./jobs.js";
import { settleOperatorMove } from "./operatorMoves.js";
import { settleFounding, settleJoin } from "./signUp.js";
import { changeWorld } from "./worldStore.js";

/** Each action is one transaction over the documents that it names, so a world is never a queue. */
const football: TransactionGame<World, WorldEvent, typeof footballWorldContract> = {
  contract: footballWorldContract,
  root: worldUnit,
  parts: { clubs: clubUnit, divisions: divisionUnit },
  isHost: isOperator,
  open(tx, stored, { uid: creator, payload: plan, now }) {
    const creation = { worldId: worldIdIn(stored.path), creator, plan, secret: tx.env.newSeed(), now };
    const { joinCode } = changeWorld(tx, stored, { type: "created", ...creation });
    return ok({ joinCode, ...(plan.seed !== undefined && { warning: SEED_WARNING }) });
  },
  act(tx, stored, move) {
    if (move.type === "join") return settleJoin(tx, stored.state, move);
    if (move.type === "foundClub") return settleFounding(tx, stored.state, move);
    return isChairmanMove(move)
      ? settleChairmanMove(tx, stored.state, move)
      : settleOperatorMove(tx, stored, move);
  },
  retry(tx, stored) {
    if (stored.state.run?.failure) changeWorld(tx, stored, { type: "retried" });
  },
  whyNotDelete,
  runJob: runFootballJob,
  jobsAtOnce: SHARDS_AT_ONCE,
};

export const settleFootballAction = (env: Env, path: string): Promise<void> =>
  settleAction(env, football, path);

export const upgradeWorlds = (env: Env): Promise<void> => upgradeGames(env, football);

/** A lost `onFootballTick` needs nothing: the next one catches up. */
export async function sweepWorlds(env: Env): Promise<void> {
  await sweepTransactions(env, football);
  await endFinishedPhases(env);
}
