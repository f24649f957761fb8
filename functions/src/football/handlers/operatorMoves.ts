import { ok } from "../../core/index.js";
import type { Transaction, Verdict } from "../../runtime/index.js";
import type { MoveOf, OperatorMove, WorldMove } from "../actions.js";
import { post } from "../club/events.js";
import { handToNpc } from "../club/handOver.js";
import { worldIdIn } from "../paths.js";
import { refuse } from "../refusals.js";
import { operate } from "../world/operatorMoves.js";
import { isBuilding, type World } from "../world/world.js";
import { carryOut } from "./chairmanMoves.js";
import { ClubBatch, needClub } from "./clubBatch.js";
import { settleMatch } from "./matches.js";
import { freeName, NOT_READY, readMember } from "./signUp.js";
import { changeWorld, type StoredWorld } from "./worldStore.js";

/** The security rules let only an account with the operator claim send this. */
export function settleCreate(
  tx: Transaction,
  stored: StoredWorld,
  { uid, payload, now }: MoveOf<"create">,
): Verdict {
  if (stored.state) return refuse("already-exists", "This world has already been created.");
  const creation = {
    worldId: worldIdIn(stored.path),
    creator: uid,
    plan: payload,
    secret: tx.env.newSeed(),
    now,
  };
  return ok({ joinCode: changeWorld(tx, stored, { type: "created", ...creation }).joinCode });
}

export function settleOperatorMove(
  tx: Transaction,
  stored: StoredWorld,
  world: World,
  move: OperatorMove,
): Promise<Verdict> {
  switch (move.type) {
    case "reportMatch":
      return settleMatch(tx, world, move);
    case "renameClub":
      return rename(tx, world, move);
    case "handToNpc":
      return handOver(tx, world, move);
    default:
      return settleWorldMove(tx, stored, world, move);
  }
}

async function settleWorldMove(
  tx: Transaction,
  stored: StoredWorld,
  world: World,
  move: WorldMove,
): Promise<Verdict> {
  const event = operate(world, move);
  if (!event.ok) return event;
  const newOperator = move.type === "addOperator" ? move.payload.uid : undefined;
  if (newOperator && (await readMember(tx, world, newOperator))) {
    return refuse("already-chairman", "This user has a club in the world, and so cannot be its operator.");
  }
  const changed = changeWorld(tx, stored, event.value);
  return ok(move.type === "advance" ? { tick: changed.dueTick } : undefined);
}

async function rename(tx: Transaction, world: World, { payload }: MoveOf<"renameClub">): Promise<Verdict> {
  // The name could be that of an NPC club whose shard is yet to be built.
  if (isBuilding(world)) return NOT_READY;
  const batch = new ClubBatch(tx, world);
  const club = await needClub(batch, payload.clubId);
  if (!club.ok) return club;
  const name = await freeName(tx, world, payload.name, payload.clubId);
  if (!name.ok) return name;
  await batch.post([post(club.value, { type: "renamed", ...name.value })]);
  batch.save();
  return ok(undefined);
}

async function handOver(tx: Transaction, world: World, { payload }: MoveOf<"handToNpc">): Promise<Verdict> {
  const batch = new ClubBatch(tx, world);
  const club = await needClub(batch, payload.clubId);
  const verdict = await carryOut(batch, club.ok ? handToNpc(club.value) : club);
  batch.save();
  return verdict;
}
