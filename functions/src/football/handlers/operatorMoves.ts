import { joinCodeFor, ok } from "../../core/index.js";
import { jobWrite, type Stored, type Transaction, type Verdict } from "../../runtime/index.js";
import type { MoveOf, OperatorMove, WorldMove } from "../actions.js";
import type { WorldEvent } from "../world/events.js";
import { NOT_READY } from "../refusals.js";
import { CHAIRMAN_AS_OPERATOR, changeRejoinCode, rename, renameManager } from "../moves/ownership.js";
import { operate } from "../moves/operatorMoves.js";
import { handToNpc } from "../club/founding.js";
import { isBuilding, type World } from "../world/world.js";
import { carryOut, ClubBatch, needClub } from "./clubBatch.js";
import { settleResult, updateEntry } from "./league.js";
import { settleMatch } from "./matches.js";
import { freeName, noteDeparture, readMember } from "./signUp.js";
import { changeWorld, jobPath } from "./worldStore.js";
import type { Renaming } from "./renaming.js";

const newCode = (tx: Transaction): string => joinCodeFor(tx.env.newSeed());

export function settleOperatorMove(
  tx: Transaction,
  stored: Stored<World, WorldEvent>,
  move: OperatorMove,
): Promise<Verdict> {
  switch (move.type) {
    case "reportMatch":
      return settleMatch(tx, stored.state, move);
    case "reportResult":
      return settleResult(tx, stored.state, move);
    case "issueRejoinCode":
    case "renameClub":
    case "renameManager":
    case "handToNpc":
      return settleClubMove(tx, stored, move);
    default:
      return settleWorldMove(tx, stored, move);
  }
}

async function settleWorldMove(
  tx: Transaction,
  stored: Stored<World, WorldEvent>,
  move: WorldMove,
): Promise<Verdict> {
  const event = operate(stored.state, move, () => newCode(tx));
  if (!event.ok) return event;
  if (move.type === "addOperator" && (await readMember(tx, stored.state, move.payload.uid)))
    return CHAIRMAN_AS_OPERATOR;
  const changed = changeWorld(tx, stored, event.value);
  if (move.type === "changeCode") return ok({ joinCode: changed.joinCode });
  return ok(move.type === "advance" ? { tick: changed.dueTick } : undefined);
}

async function settleClubMove(
  tx: Transaction,
  stored: Stored<World, WorldEvent>,
  { id, type, payload, at }: MoveOf<"issueRejoinCode" | "renameClub" | "renameManager" | "handToNpc">,
): Promise<Verdict> {
  const world = stored.state;
  // The name could be that of an NPC club whose shard is yet to be built.
  if (type === "renameClub" && isBuilding(world)) return NOT_READY;
  const batch = new ClubBatch(tx, world, at);
  const found = await needClub(batch, payload.clubId);
  if (!found.ok) return found;
  const club = found.value;
  if (type === "issueRejoinCode")
    return carryOut(batch, changeRejoinCode(club, payload.revoke ? null : newCode(tx)));
  const forget = (oldName: string, of: Renaming["of"]): void =>
    tx.write(jobWrite(jobPath(world.id, `renaming_${id}`), { clubId: club.id, oldName, of }, tx.env.now()));
  if (type === "renameManager") {
    const renamed = await carryOut(batch, renameManager(club, payload.name));
    if (renamed.ok && club.manager) forget(club.manager.name, "manager");
    return renamed;
  }
  if (type === "renameClub") {
    const name = await freeName(tx, world, payload.name, club.id);
    if (!name.ok) return name;
    await updateEntry(tx, { ...club, ...name.value });
    forget(club.name, "club");
    return carryOut(batch, ok(rename(club, name.value)));
  }
  const handed = await carryOut(batch, handToNpc(club));
  if (!handed.ok) return handed;
  noteDeparture(tx, club, "handed-over");
  await updateEntry(tx, { ...club, chairman: null });
  // Barring the account would not do: its owner knows the code, and a new account is free.
  const isClosed = world.inviteOnly && !payload.keepCode;
  const { joinCode } = isClosed
    ? changeWorld(tx, stored, { type: "codeChanged", joinCode: newCode(tx) })
    : world;
  return ok({ joinCode });
}
