import { ok, type Result } from "../../core/index.js";
import { statePath, type Doc, type Transaction, type Verdict } from "../../runtime/index.js";
import type { MoveOf } from "../actions.js";
import type { Club } from "../club/club.js";
import { post } from "../club/events.js";
import { clubIdFor, clubName, foundClub, type ClubName } from "../club/founding.js";
import { signupStatusOf } from "../views/clubViews.js";
import type { FormerChairman } from "../views/schemas.js";
import { clubPath, worldPath } from "../paths.js";
import { type World } from "../world/world.js";
import { ClubBatch, needClub } from "./clubBatch.js";
import { saveNewClub } from "./clubStore.js";
import { WRONG_CODE, whyNoNewClub, nameTaken, whyNoFounding } from "../moves/ownership.js";

export function readMember(tx: Transaction, world: World, uid: string): Promise<Doc | undefined> {
  return tx.get(`${worldPath(world.id)}/members/${uid}`);
}

export async function settleJoin(
  tx: Transaction,
  world: World,
  { uid, payload }: MoveOf<"join">,
): Promise<Verdict> {
  if (payload.code !== world.joinCode) return rejoin(tx, world, uid, payload.code);
  return ok({ signupStatus: (await readMember(tx, world, uid))?.data.signupStatus ?? "foundClub" });
}

/** Moves a club to the account that has its rejoin code. The code is used up, and the old account is put out. */
async function rejoin(tx: Transaction, world: World, uid: string, code: string): Promise<Verdict> {
  const entry = /^[A-Z\d]+$/.test(code) && (await tx.get(`${worldPath(world.id)}/rejoinCodes/${code}`));
  if (!entry) return WRONG_CODE;
  const batch = new ClubBatch(tx, world);
  const found = await needClub(batch, String(entry.data.clubId));
  if (!found.ok) return found;
  const club = found.value;
  if (club.rejoinCode !== code) return WRONG_CODE;
  if (club.chairman !== uid) {
    const obstacle = whyNoNewClub(world, uid, (await readMember(tx, world, uid)) !== undefined);
    if (obstacle) return obstacle;
    noteDeparture(tx, club, "moved");
  }
  await batch.post([post(club, { type: "chairmanRejoined", uid })]);
  batch.save();
  return ok({ signupStatus: signupStatusOf(club), clubId: club.id, clubName: club.name });
}

/** Leaves word for a chairman who is about to lose his club, and with it the right to read anything else. */
export function noteDeparture(tx: Transaction, club: Club, reason: FormerChairman["reason"]): void {
  const data: FormerChairman = { clubId: club.id, clubName: club.name, reason };
  tx.write({ op: "set", path: `${worldPath(club.worldId)}/formerChairmen/${club.chairman}`, data });
}

/**
 * A name that passes the checks and is free, or is this club's own. If a rival takes it first, the commit
 * fails, since `clubNames` is unique, and the move is judged again.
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
  return !reservation || reservation.data.clubId === clubId ? name : nameTaken(name.value.name);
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
  move: MoveOf<"foundClub">,
): Promise<Verdict> {
  const { uid, payload, at } = move;
  const isMember = (await readMember(tx, world, uid)) !== undefined;
  const name = whyNoFounding(world, move, isMember) ?? (await freeName(tx, world, payload.name));
  if (!name.ok) return name;
  const id = await unusedClubId(tx, world, name.value.nameKey);
  saveNewClub(
    tx,
    foundClub(world, { ...name.value, id, nation: payload.nation, kit: payload.kit, chairman: uid }, at),
  );
  return ok({ clubId: id });
}
