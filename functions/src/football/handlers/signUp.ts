import { formatAmount, ok, show, type Result } from "../../core/index.js";
import { statePath, type Doc, type Transaction, type Verdict } from "../../runtime/index.js";
import type { MoveOf } from "../actions.js";
import { clubIdFor, clubName, foundClub, type ClubName } from "../club/founding.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { clubPath, worldPath } from "../paths.js";
import { refuse } from "../refusals.js";
import { isBuilding, isOperator, type World } from "../world/world.js";
import { saveNewClub } from "./clubStore.js";

const WRONG_CODE = refuse("wrong-code", "You need this world's join code.");

export const NOT_READY = refuse("not-ready", "The world is still being created. Try again in a moment.");

export function readMember(tx: Transaction, world: World, uid: string): Promise<Doc | undefined> {
  return tx.get(`${worldPath(world.id)}/members/${uid}`);
}

export async function settleJoin(
  tx: Transaction,
  world: World,
  { uid, payload }: MoveOf<"join">,
): Promise<Verdict> {
  if (payload.code !== world.joinCode) return WRONG_CODE;
  return ok({ signupStatus: (await readMember(tx, world, uid))?.data.signupStatus ?? "foundClub" });
}

/**
 * A name that passes the checks and is free, or is this club's own. The caller must still `reserve` it, since a
 * rival may take it before the commit.
 */
export async function freeName(
  tx: Transaction,
  world: World,
  typed: string,
  clubId?: string,
): Promise<Result<ClubName>> {
  const name = clubName(typed);
  if (!name.ok) return name;
  const reservation = await tx.get(`${worldPath(world.id)}/clubNames/${name.value.nameKey}`);
  if (!reservation || reservation.data.clubId === clubId) return name;
  return refuse("name-taken", `${show(name.value.name)} is taken, or is too like another club's name.`);
}

async function unusedClubId(tx: Transaction, world: World, nameKey: string): Promise<string> {
  for (let taken = 0; ; taken++) {
    const id = clubIdFor(world, nameKey, taken);
    if (!(await tx.get(statePath(clubPath(world.id, id))))) return id;
  }
}

/** The club, its reservations, the user's sign-up status, its log and its news: all in the receipt's commit. */
export async function settleFounding(
  tx: Transaction,
  world: World,
  { uid, payload }: MoveOf<"foundClub">,
): Promise<Verdict> {
  if (world.inviteOnly && payload.code !== world.joinCode) return WRONG_CODE;
  if (isBuilding(world)) return NOT_READY;
  if (isOperator(world, uid)) {
    return refuse(
      "already-chairman",
      "An operator sees every club's offers, and so cannot have one. Use another account.",
    );
  }
  if (await readMember(tx, world, uid))
    return refuse("already-chairman", "You have a club in this world already.");
  if (world.clubs >= FOOTBALL_LIMITS.clubs) {
    return refuse("limit-reached", `A world can have ${formatAmount(FOOTBALL_LIMITS.clubs)} clubs.`);
  }
  const name = await freeName(tx, world, payload.name);
  if (!name.ok) return name;
  const id = await unusedClubId(tx, world, name.value.nameKey);
  saveNewClub(
    tx,
    foundClub(world, { ...name.value, id, nation: payload.nation, kit: payload.kit, chairman: uid }),
  );
  return ok({ clubId: id });
}
