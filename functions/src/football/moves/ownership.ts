// Who may have a club, and under which name.
import { ok, show, type Refused, type Result } from "../../core/index.js";
import type { MoveOf } from "../actions.js";
import { isNpc, refOf, type Club } from "../club/club.js";
import { post, type Decision, type Posting } from "../club/events.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import type { ClubName } from "../club/founding.js";
import { limitReached, NOT_READY, refuse } from "../refusals.js";
import { isBuilding, isOperator, type World } from "../world/world.js";
import { managerName } from "./ownClub.js";

export const WRONG_CODE = refuse("wrong-code", "You need this world's join code.");

export function whyNoNewClub(world: World, uid: string, isMember: boolean): Refused | undefined {
  if (isOperator(world, uid)) {
    const text = "An operator sees every club's offers, and so cannot have one. Use another account.";
    return refuse("already-chairman", text, { operator: true });
  }
  return isMember ? refuse("already-chairman", "You have a club in this world already.") : undefined;
}

export function whyNoFounding(
  world: World,
  { uid, payload }: MoveOf<"foundClub">,
  isMember: boolean,
): Refused | undefined {
  if (world.inviteOnly && payload.code !== world.joinCode) return WRONG_CODE;
  if (isBuilding(world)) return NOT_READY;
  const isFull = world.clubs >= FOOTBALL_LIMITS.clubs;
  return (
    whyNoNewClub(world, uid, isMember) ??
    (isFull ? limitReached("clubs", (most) => `A world can have ${most} clubs.`) : undefined)
  );
}

export const CHAIRMAN_AS_OPERATOR = refuse(
  "already-chairman",
  "This user has a club in the world, and so cannot be its operator.",
);

export const nameTaken = (name: string): Refused =>
  refuse("name-taken", `${show(name)} is taken, or is too like another club's name.`, {
    field: "name",
    name,
  });

/** The clubs that it has open offers with hear of it too. */
export function rename(club: Club, name: ClubName): Posting[] {
  const others = new Set(
    club.offers.map(({ buyer, seller }) => (buyer.id === club.id ? seller.id : buyer.id)),
  );
  return [
    post(club, { type: "renamed", ...name }),
    ...[...others].map((id) => post({ id }, { type: "otherClubRenamed", club: refOf({ ...club, ...name }) })),
  ];
}

export function renameManager(club: Club, typed: string): Result<Posting[]> {
  if (!club.manager) return refuse("no-manager", `${club.name} have no manager yet.`, { club: club.name });
  const name = managerName(typed);
  return name.ok ? ok([post(club, { type: "managerRenamed", name: name.value })]) : name;
}

export function changeRejoinCode(club: Club, code: string | null): Result<Decision> {
  if (isNpc(club)) return refuse("already-npc", `${club.name} have no chairman.`, { club: club.name });
  return ok({ postings: [post(club, { type: "rejoinCodeChanged", code })], answer: ok({ code }) });
}
