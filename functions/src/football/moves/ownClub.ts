import { ok, show, type Refused, type Result } from "../../core/index.js";
import type { ChairmanMove, MoveOf } from "../actions.js";
import { checkPersonName, tidyName } from "../names/checkName.js";
import { refuse } from "../refusals.js";
import type { Manager } from "../staff/clubManager.js";
import type { Offer } from "../club/offer.js";
import { bidsOf, closeOffer, offersTo } from "../club/openOffers.js";
import { playerOf, weeksUnseen, type Club } from "../club/club.js";
import { release, renew } from "../club/contracts.js";
import { post, type Posting } from "../club/events.js";
import { noSuchPlayer } from "../club/squadRules.js";
import { setTactics } from "../club/team.js";
import type { World } from "../world/world.js";
import { invest } from "./investments.js";
import { PAUSED } from "./operatorMoves.js";
import { listForAuction } from "../transfers/auctions.js";

export type OwnMove = Exclude<ChairmanMove, MoveOf<"bid" | "quote" | "accept" | "counter" | "signFreeAgent">>;

/** The moves that a chairman's own club is enough to decide. */
export function decideOwnMove(club: Club, move: OwnMove): Result<Posting[]> {
  switch (move.type) {
    case "appointManager":
      return appointManager(club, move.payload);
    case "withdraw":
    case "reject":
      return endOffer(club, move);
    case "renew":
    case "release":
    case "listPlayer":
      return dealWithPlayer(club, move);
    case "setTactics":
      return setTactics(club, move.payload);
    case "setTraining":
      return ok([post(club, { type: "trainingSet", focus: move.payload.focus })]);
    case "hireCoach":
    case "hireScout":
    case "buildSeats":
      return invest(club, move);
    case "markRead":
      return ok([post(club, { type: "messagesRead", number: move.payload.number })]);
  }
}

function endOffer(club: Club, { type, payload }: MoveOf<"withdraw" | "reject">): Result<Posting[]> {
  const priced = offersTo(club).find(({ id, counter }) => id === payload.offerId && counter !== undefined);
  if (type === "withdraw" && priced) {
    const event = { type: "counterWithdrawn", offerId: priced.id } as const;
    return ok([post(priced.buyer, event), post(priced.seller, event)]);
  }
  const offer = findOffer(type === "withdraw" ? bidsOf(club) : offersTo(club), payload.offerId);
  if (!offer.ok) return offer;
  return type === "withdraw"
    ? ok(closeOffer(offer.value, "withdrawn", `${club.name} have changed their mind.`))
    : ok(closeOffer(offer.value, "rejected", `${club.name} have said no.`));
}

function dealWithPlayer(club: Club, move: MoveOf<"renew" | "release" | "listPlayer">): Result<Posting[]> {
  const { playerId } = move.payload;
  const player = playerOf(club, playerId);
  if (!player) return noSuchPlayer(club, playerId);
  if (move.type === "renew") return renew(club, player, move.payload.seasons, move.payload.salary);
  if (move.type === "release") return release(club, player);
  if (move.payload.listed) return listForAuction(club, player, move.payload.reserve);
  return ok([post(club, { type: "listed", playerId, listed: false })]);
}

export function managerName(typed: string): Result<string> {
  const name = tidyName(typed);
  const verdict = checkPersonName(name);
  return verdict.ok ? ok(name) : refuse("bad-name", verdict.reason, { field: "name" });
}

function appointManager(club: Club, manager: Manager): Result<Posting[]> {
  const name = managerName(manager.name);
  if (!name.ok) return name;
  if (club.manager)
    return refuse("already-exists", `${club.name} have a manager: ${club.manager.name}.`, {
      club: club.name,
      manager: club.manager.name,
    });
  return ok([post(club, { type: "managerAppointed", manager: { ...manager, name: name.value } })]);
}

export function findOffer(among: readonly Offer[], offerId: string): Result<Offer> {
  const offer = among.find(({ id }) => id === offerId);
  return offer
    ? ok(offer)
    : refuse(
        "no-such-offer",
        `You have no such open offer: ${show(offerId)} has ended, or is not yours to answer.`,
        { offerId },
      );
}

export const NO_CLUB = refuse("not-a-member", "You have no club in this world.");
const WHILE_PAUSED: readonly ChairmanMove["type"][] = [
  "appointManager",
  "setTactics",
  "setTraining",
  "markRead",
  "quote",
];

export const whyPaused = (world: World, { type }: ChairmanMove): Refused | undefined =>
  world.paused && !WHILE_PAUSED.includes(type) ? PAUSED : undefined;

/** Any move shows that a chairman is there. It is noted once a week. */
export const presenceOf = (club: Club): Posting[] =>
  weeksUnseen(club) > 0 ? [post(club, { type: "seen" })] : [];
