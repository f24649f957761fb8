import { joinCodeFor, ok } from "../../core/index.js";
import type { Transaction, Verdict } from "../../runtime/index.js";
import type { MoveOf, OperatorMove, WorldMove } from "../actions.js";
import { isNpc, refOf } from "../club/club.js";
import { post } from "../club/events.js";
import { handToNpc } from "../club/founding.js";
import { worldIdIn } from "../paths.js";
import { refuse } from "../refusals.js";
import { operate } from "../world/operatorMoves.js";
import { SEED_WARNING } from "../world/plan.js";
import { isBuilding, type World } from "../world/world.js";
import { carryOut, ClubBatch, needClub } from "./clubBatch.js";
import { settleResult, updateEntry } from "./league.js";
import { settleMatch } from "./matches.js";
import { freeName, NOT_READY, noteDeparture, readMember } from "./signUp.js";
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
  const { joinCode } = changeWorld(tx, stored, { type: "created", ...creation });
  return ok({ joinCode, ...(payload.seed !== undefined && { warning: SEED_WARNING }) });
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
    case "reportResult":
      return settleResult(tx, world, move);
    case "issueRejoinCode":
      return issueRejoinCode(tx, world, move);
    case "renameClub":
      return rename(tx, world, move);
    case "handToNpc":
      return handOver(tx, stored, world, move);
    default:
      return settleWorldMove(tx, stored, world, move);
  }
}

const newCode = (tx: Transaction): string => joinCodeFor(tx.env.newSeed());

async function settleWorldMove(
  tx: Transaction,
  stored: StoredWorld,
  world: World,
  move: WorldMove,
): Promise<Verdict> {
  if (move.type === "retry" && !world.run?.failure) return ok(undefined);
  const event = operate(world, move, () => newCode(tx));
  if (!event.ok) return event;
  const newOperator = move.type === "addOperator" ? move.payload.uid : undefined;
  if (newOperator && (await readMember(tx, world, newOperator))) {
    return refuse("already-chairman", "This user has a club in the world, and so cannot be its operator.");
  }
  const changed = changeWorld(tx, stored, event.value);
  if (move.type === "changeCode") return ok({ joinCode: changed.joinCode });
  return ok(move.type === "advance" ? { tick: changed.dueTick } : undefined);
}

async function rename(
  tx: Transaction,
  world: World,
  { payload, at }: MoveOf<"renameClub">,
): Promise<Verdict> {
  // The name could be that of an NPC club whose shard is yet to be built.
  if (isBuilding(world)) return NOT_READY;
  const batch = new ClubBatch(tx, world, at);
  const club = await needClub(batch, payload.clubId);
  if (!club.ok) return club;
  const name = await freeName(tx, world, payload.name, payload.clubId);
  if (!name.ok) return name;
  const renamed = { ...club.value, ...name.value };
  const others = new Set(
    renamed.offers.map(({ buyer, seller }) => (buyer.id === renamed.id ? seller.id : buyer.id)),
  );
  await batch.post([
    post(renamed, { type: "renamed", ...name.value }),
    ...[...others].map((id) => post({ id }, { type: "otherClubRenamed", club: refOf(renamed) })),
  ]);
  await updateEntry(tx, renamed);
  batch.save();
  return ok(undefined);
}

async function handOver(
  tx: Transaction,
  stored: StoredWorld,
  world: World,
  { payload, at }: MoveOf<"handToNpc">,
): Promise<Verdict> {
  const batch = new ClubBatch(tx, world, at);
  const club = await needClub(batch, payload.clubId);
  if (!club.ok) return club;
  const verdict = await carryOut(batch, handToNpc(club.value));
  if (!verdict.ok) return verdict;
  batch.save();
  noteDeparture(tx, club.value, "handed-over");
  await updateEntry(tx, { ...club.value, chairman: null });
  // Barring his account would not do: he knows the code, and a new account is free.
  const isClosed = world.inviteOnly && !payload.keepCode;
  const { joinCode } = isClosed
    ? changeWorld(tx, stored, { type: "codeChanged", joinCode: newCode(tx) })
    : world;
  return ok({ joinCode });
}

async function issueRejoinCode(
  tx: Transaction,
  world: World,
  { payload }: MoveOf<"issueRejoinCode">,
): Promise<Verdict> {
  const batch = new ClubBatch(tx, world);
  const club = await needClub(batch, payload.clubId);
  if (!club.ok) return club;
  const { name } = club.value;
  if (isNpc(club.value)) return refuse("already-npc", `${name} have no chairman.`, { club: name });
  const code = payload.revoke ? null : newCode(tx);
  await batch.post([post(club.value, { type: "rejoinCodeChanged", code })]);
  batch.save();
  return ok({ code });
}
