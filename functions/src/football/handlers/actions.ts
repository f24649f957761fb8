import {
  countAction,
  LIMITS,
  NO_RATE,
  parseMove,
  rateSchema,
  unlessSentBy,
  type Action,
  type Refused,
} from "../../core/index.js";
import {
  Conflict,
  replace,
  settleAction,
  type Env,
  type Transaction,
  type Verdict,
} from "../../runtime/index.js";
import { footballActions, isChairmanMove, type FootballMove } from "../actions.js";
import { worldIdIn, worldPath } from "../paths.js";
import { refuse } from "../refusals.js";
import { isBuilding, isOperator, type World } from "../world/world.js";
import { settleChairmanMove } from "./chairmanMoves.js";
import { StaleTick } from "./clubBatch.js";
import { settleCreate, settleOperatorMove } from "./operatorMoves.js";
import { NOT_READY, settleFounding, settleJoin } from "./signUp.js";
import { loadWorld, type StoredWorld } from "./worldStore.js";

/** Each action is one transaction over the documents that it names, so a world is never a queue. */
export function settleFootballAction(env: Env, actionPath: string): Promise<void> {
  return settleAction(env, actionPath, async (tx, action) => {
    const stored = await loadWorld(tx, worldIdIn(actionPath));
    const tooFast = stored.state && (await whyTooFast(tx, stored.state, action));
    if (tooFast) return tooFast;
    const move = parseMove(footballActions, action);
    if (!move.ok) return move;
    try {
      return await settleMove(tx, stored, move.value, actionPath);
    } catch (error) {
      // A tick began after the world was read. Reading it again puts that right.
      throw error instanceof StaleTick ? new Conflict(error.message) : error;
    }
  });
}

async function settleMove(
  tx: Transaction,
  stored: StoredWorld,
  move: FootballMove,
  actionPath: string,
): Promise<Verdict> {
  const world = stored.state;
  if (move.type === "create") return settleCreate(tx, stored, move);
  if (!world) return refuse("no-such-game", "There is no such world.");
  if (move.type === "join") return settleJoin(tx, world, move);
  if (move.type === "foundClub") return settleFounding(tx, world, move);
  if (isChairmanMove(move)) return settleChairmanMove(tx, world, move);
  const forbidden = unlessSentBy("host", move, isOperator(world, move.uid) ? "host" : undefined);
  if (forbidden) return forbidden;
  if (move.type !== "delete") return settleOperatorMove(tx, stored, world, move);
  // A job that is creating clubs would leave some behind.
  if (isBuilding(world) && !world.run?.failure) return NOT_READY;
  return tx.delete(stored, actionPath);
}

/** Each user has a counter of their own. Operators have none, since a match engine reports a whole round at once. */
async function whyTooFast(tx: Transaction, world: World, { uid, at }: Action): Promise<Refused | undefined> {
  if (isOperator(world, uid)) return undefined;
  const path = `${worldPath(world.id)}/rates/${uid}`;
  const doc = await tx.get(path);
  const counted = countAction(
    rateSchema.safeParse(doc?.data).data ?? NO_RATE,
    uid,
    at,
    LIMITS.playerActionsPerWindow,
  );
  if (!counted.ok) return counted;
  tx.write(replace(path, doc, counted.value));
  return undefined;
}
