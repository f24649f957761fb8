import { isSame, ok, show, type Refused, type Result } from "../../core/index.js";
import type { MoveOf } from "../actions.js";
import { dateOf, describeDate, type GameDate } from "../clock/calendar.js";
import { checkPersonName, tidyName } from "../names/checkName.js";
import { refuse } from "../refusals.js";
import type { Manager } from "../staff/clubManager.js";
import type { Offer } from "../transfers/offer.js";
import { bidsOf, closeOffer, offersTo } from "../transfers/openOffers.js";
import { playerOf, type Club } from "./club.js";
import { release, renew } from "./contracts.js";
import { post, type Posting } from "./events.js";

export type OwnMove = MoveOf<"appointManager" | "withdraw" | "reject" | "renew" | "release" | "listPlayer">;

/** The moves that a chairman's own club is enough to decide. */
export function decideOwnMove(club: Club, move: OwnMove): Result<Posting[]> {
  if (move.type === "appointManager") return appointManager(club, move.payload);
  if (move.type === "withdraw" || move.type === "reject") {
    const offer = findOffer(move.type === "withdraw" ? bidsOf(club) : offersTo(club), move.payload.offerId);
    if (!offer.ok) return offer;
    return move.type === "withdraw"
      ? ok(closeOffer(offer.value, "withdrawn", `${club.name} have changed their mind.`))
      : ok(closeOffer(offer.value, "rejected", `${club.name} have said no.`));
  }
  const { playerId } = move.payload;
  const player = playerOf(club, playerId);
  if (!player) return refuse("no-such-player", `${club.name} have no player ${show(playerId)}.`);
  if (move.type === "renew") return renew(club, player, move.payload.seasons);
  if (move.type === "release") return release(club, player);
  return ok([post(club, { type: "listed", playerId, listed: move.payload.listed })]);
}

function appointManager(club: Club, manager: Manager): Result<Posting[]> {
  const name = tidyName(manager.name);
  const verdict = checkPersonName(name);
  if (!verdict.ok) return refuse("bad-name", verdict.reason);
  if (club.manager) return refuse("already-exists", `${club.name} have a manager: ${club.manager.name}.`);
  return ok([post(club, { type: "managerAppointed", manager: { ...manager, name } })]);
}

export function findOffer(among: readonly Offer[], offerId: string): Result<Offer> {
  const offer = among.find(({ id }) => id === offerId);
  return offer
    ? ok(offer)
    : refuse(
        "no-such-offer",
        `You have no such open offer: ${show(offerId)} has ended, or is not yours to answer.`,
      );
}

/** A move that waited on an offline phone must not land in a later week, at prices that its sender never saw. */
export function whyLate(club: Club, meantFor: GameDate | undefined): Refused | undefined {
  const today = dateOf(club);
  if (!meantFor || isSame(meantFor, today)) return undefined;
  return refuse(
    "too-late",
    `This move was for ${describeDate(meantFor)}, and it is now ${describeDate(today)}.`,
  );
}
