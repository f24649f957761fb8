import { isSame, ok, show, type Refused, type Result } from "../../core/index.js";
import type { ChairmanMove, MoveOf } from "../actions.js";
import { dateOf, describeDate, type GameDate } from "../clock/calendar.js";
import { checkPersonName, tidyName } from "../names/checkName.js";
import { refuse } from "../refusals.js";
import type { Manager } from "../staff/clubManager.js";
import type { Offer } from "../transfers/offer.js";
import { bidsOf, closeOffer, offersTo } from "../transfers/openOffers.js";
import { playerOf, type Club } from "./club.js";
import { release, renew } from "./contracts.js";
import { post, type Posting } from "./events.js";
import { invest } from "./investments.js";
import { noSuchPlayer } from "./squadRules.js";
import { setTactics } from "./team.js";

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
    case "hireCoach":
    case "hireScout":
    case "buildSeats":
      return invest(club, move);
    case "markRead":
      return ok([post(club, { type: "messagesRead", number: move.payload.number })]);
  }
}

function endOffer(club: Club, { type, payload }: MoveOf<"withdraw" | "reject">): Result<Posting[]> {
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
  return ok([post(club, { type: "listed", playerId, listed: move.payload.listed })]);
}

function appointManager(club: Club, manager: Manager): Result<Posting[]> {
  const name = tidyName(manager.name);
  const verdict = checkPersonName(name);
  if (!verdict.ok) return refuse("bad-name", verdict.reason, { field: "name" });
  if (club.manager)
    return refuse("already-exists", `${club.name} have a manager: ${club.manager.name}.`, {
      club: club.name,
      manager: club.manager.name,
    });
  return ok([post(club, { type: "managerAppointed", manager: { ...manager, name } })]);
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

/** A move that waited on an offline phone must not land in a later week, at prices that its sender never saw. */
export function whyLate(club: Club, meantFor: GameDate | undefined): Refused | undefined {
  const today = dateOf(club);
  if (!meantFor || isSame(meantFor, today)) return undefined;
  return refuse(
    "too-late",
    `This move was for ${describeDate(meantFor)}, and it is now ${describeDate(today)}.`,
    { meantFor, today },
  );
}
