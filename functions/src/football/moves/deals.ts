// A chairman's moves that concern another club.
import { isSame, ok, type Refused, type Result } from "../../core/index.js";
import type { MoveOf } from "../actions.js";
import { dateOf, describeDate, isDeadline } from "../clock/calendar.js";
import { isNpc, type Club } from "../club/club.js";
import { answerOffer } from "../npc/selling.js";
import { answerCounter } from "../npc/buying.js";
import { withOfferOpened, answerIn, openOffer, bidsOf, offersTo, counterOffer } from "../club/openOffers.js";
import type { Offer } from "../club/offer.js";
import type { Decision, Posting } from "../club/events.js";
import { refuse } from "../refusals.js";
import { findOffer } from "./ownClub.js";
import { signFreeAgent } from "../transfers/signing.js";
import { completeTransfer, completeAtCounter, type Completion } from "../transfers/completion.js";
import { quote, draftOffer, whyNoCounter } from "../transfers/bid.js";

type Approach = MoveOf<"bid" | "quote" | "signFreeAgent">;
type Answer = MoveOf<"accept" | "counter">;

/** A move that waited on an offline phone must not land in a later week, at prices that its sender never saw. */
export function whyLate(club: Club, { type, payload }: Approach): Refused | undefined {
  const [meantFor, today] = [type === "quote" ? undefined : payload.date, dateOf(club)];
  if (!meantFor || isSame(meantFor, today)) return undefined;
  const text = `This move was for ${describeDate(meantFor)}, and it is now ${describeDate(today)}.`;
  return refuse("too-late", text, { meantFor, today });
}

/** @param holder The player's club, or a free agent's last one. */
export function approachAsChairman(
  club: Club,
  holder: Club,
  { type, payload }: Approach,
): Result<Decision | Posting[]> {
  if (type === "quote") return ok({ postings: [], answer: ok(quote(club, holder, payload.playerId)) });
  if (type === "signFreeAgent") return signFreeAgent(club, holder, payload.playerId, payload.salary);
  const drafted = draftOffer(club, holder, payload);
  if (!drafted.ok) return drafted;
  const offer = drafted.value;
  const opened = (party: Club): Club => withOfferOpened(party, offer);
  // The window has closed by the next tick that answers, so on the deadline an NPC club answers now.
  const reply =
    isNpc(holder) && isDeadline(holder) && !offer.released
      ? answerOffer(opened(holder), opened(club), offer)
      : [];
  const answer = ok({ offerId: offer.id, salary: offer.salary, ...answerIn(reply, offer) });
  return ok({ postings: [...openOffer(offer), ...reply], answer });
}

/** A seller accepts the bid, even after naming a higher price. A buyer accepts that price. */
export function offerAnswered(club: Club, { type, payload }: Answer): Result<Offer> {
  const countered = type === "accept" ? bidsOf(club).filter(({ counter }) => counter !== undefined) : [];
  return findOffer([...offersTo(club), ...countered], payload.offerId);
}

const concluded = ({ postings, failure }: Completion): Result<Decision> =>
  ok({ postings, answer: failure && { ok: false, refusal: failure } });

/** @param other The other party, or why it cannot be read. */
export function answerAsChairman(
  club: Club,
  other: Result<Club>,
  offer: Offer,
  { type, payload }: Answer,
): Result<Decision> {
  if (type === "counter") {
    if (!other.ok) return other;
    const obstacle = whyNoCounter(club, other.value, offer, payload.amount);
    if (obstacle) return obstacle;
    const reply = isNpc(other.value) ? answerCounter(other.value, club, offer, payload.amount) : [];
    const postings = [...counterOffer(offer, payload.amount), ...reply];
    return ok({ postings, answer: ok(answerIn(postings, offer)) });
  }
  if (offer.seller.id === club.id)
    return concluded(completeTransfer(club, other.ok ? other.value : undefined, offer));
  return other.ok ? concluded(completeAtCounter(other.value, club, offer)) : other;
}
