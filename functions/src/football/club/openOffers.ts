import { formatAmount, required, sumOf } from "../../core/index.js";
import { weeksPassed } from "../clock/calendar.js";
import { file, isNpc, type Club } from "./club.js";
import { post, type EventOf, type Posting } from "./events.js";
import { message } from "./paperwork.js";
import { shortFee } from "./fee.js";
import type { ClubRef, Offer, OfferAnswer, OfferEnding } from "./offer.js";

export const bidsOf = (club: Club): Offer[] => club.offers.filter(({ buyer }) => buyer.id === club.id);

/** Those that it may answer. It also holds the bids for the players whom it let go, and never hears of them. */
export const offersTo = (club: Club): Offer[] =>
  club.offers.filter(({ seller, released }) => seller.id === club.id && !released);

export const offersFor = (holder: Club, playerId: string): Offer[] =>
  holder.offers.filter((offer) => offer.seller.id === holder.id && offer.playerId === playerId);

export const isHiddenFrom = (club: Club, offer: Offer): boolean =>
  offer.released === true && offer.seller.id === club.id;

export const poundsBid = (club: Club): number => sumOf(bidsOf(club), (offer) => offer.amount);

export function openOffer(offer: Offer): Posting[] {
  return [offer.buyer, offer.seller].map((club) => post(club, { type: "offerOpened", offer }));
}

export function closeOffer(offer: Offer, ending: OfferEnding, reason: string): Posting[] {
  const event = { type: "offerClosed", offerId: offer.id, ending, reason } as const;
  return [post(offer.buyer, event), post(offer.seller, event)];
}

/** When a player leaves, every offer for him lapses, but for the one that took him. */
export function closeOffersFor(seller: Club, playerId: string, reason: string, winner?: Offer): Posting[] {
  return offersFor(seller, playerId)
    .filter((offer) => offer.id !== winner?.id)
    .flatMap((offer) => closeOffer(offer, "lapsed", reason));
}

/** "£1.3m (£1,250,000)". */
function feeText({ amount }: Offer): string {
  const isExact = amount < 1000 || amount % (amount < 1_000_000 ? 1000 : 100_000) === 0;
  return isExact ? shortFee(amount) : `${shortFee(amount)} (£${formatAmount(amount)})`;
}

export function withOfferOpened(club: Club, offer: Offer): Club {
  const opened = { ...club, offers: [...club.offers, offer] };
  if (offer.buyer.id === club.id || offer.released) return opened;
  const text = `${offer.buyer.name} have offered ${feeText(offer)} for ${offer.playerName}.`;
  return file(opened, message("offer", text, offer.id));
}

function withOfferChanged(club: Club, offerId: string, change: (offer: Offer) => Partial<Offer>): Club {
  return {
    ...club,
    offers: club.offers.map((offer) => (offer.id === offerId ? { ...offer, ...change(offer) } : offer)),
  };
}

export function counterOffer(offer: Offer, amount: number): Posting[] {
  return [offer.buyer, offer.seller].map((club) =>
    post(club, { type: "offerCountered", offerId: offer.id, amount }),
  );
}

export function withOfferCountered(club: Club, { offerId, amount }: EventOf<"offerCountered">): Club {
  const countered = withOfferChanged(club, offerId, () => ({ counter: amount }));
  const bid = bidsOf(club).find(({ id }) => id === offerId);
  if (!bid) return countered;
  const why =
    amount > bid.amount
      ? `You bid £${formatAmount(bid.amount)}.`
      : "Accept once you have the cash and the room.";
  const text = `${bid.seller.name} will sell ${bid.playerName} for £${formatAmount(amount)}. ${why}`;
  return file(countered, message("answer", text, offerId));
}

export function withCounterWithdrawn(club: Club, offerId: string): Club {
  const offer = club.offers.find(({ id }) => id === offerId);
  if (!offer) return club;
  const { counter, ...bid } = offer;
  const changed = { ...club, offers: club.offers.map((other) => (other === offer ? bid : other)) };
  if (offer.seller.id === club.id) return changed;
  const text = `${offer.seller.name} have taken back their price for ${offer.playerName}. Your bid stands.`;
  return file(
    { ...changed, withdrawnBy: [...club.withdrawnBy, offer.seller.id] },
    message("answer", text, offerId),
  );
}

export function withCounterAccepted(club: Club, offerId: string): Club {
  return withOfferChanged(club, offerId, ({ counter }) => ({ amount: required(counter, "counter-price") }));
}

export function withNameInOffers(club: Club, renamed: ClubRef): Club {
  const current = (party: ClubRef): ClubRef => (party.id === renamed.id ? renamed : party);
  const offers = club.offers.map((offer) => ({
    ...offer,
    buyer: current(offer.buyer),
    seller: current(offer.seller),
  }));
  return { ...club, offers };
}

const ENDINGS: Record<OfferEnding, string> = {
  completed: "was accepted",
  rejected: "was rejected",
  withdrawn: "was withdrawn",
  expired: "has expired",
  lapsed: "has lapsed",
  failed: "fell through",
};

/** Ends a club's copy of an offer, and tells it why. A copy that has ended already stays as it is. */
export function withOfferClosed(
  club: Club,
  { offerId, ending, reason }: Omit<EventOf<"offerClosed">, "type">,
): Club {
  const offer = club.offers.find(({ id }) => id === offerId);
  if (!offer) return club;
  const offers = club.offers.filter((other) => other !== offer);
  if (isHiddenFrom(club, offer)) return { ...club, offers };
  const fee = feeText(offer);
  const subject =
    offer.buyer.id === club.id ? `Your ${fee} bid` : `The ${fee} offer from ${offer.buyer.name}`;
  const text = `${subject} for ${offer.playerName} ${ENDINGS[ending]}. ${reason}`;
  const isCounted = ending === "withdrawn" && offer.seller.id === club.id && !isNpc(club);
  return file(
    {
      ...club,
      offers,
      ...(isCounted && { withdrawnBy: [...club.withdrawnBy, offer.buyer.id] }),
    },
    { kind: "closedOffer", offer, ending, reason },
    message(ending === "completed" ? "transfer" : "answer", text, offerId),
  );
}

/** Both clubs come to the same result by themselves, each as it opens the week. */
export function withOldOffersEnded(club: Club, ending: OfferEnding, reason: string): Club {
  return club.offers
    .filter(({ lastWeek }) => lastWeek < weeksPassed(club))
    .reduce((current, { id }) => withOfferClosed(current, { offerId: id, ending, reason }), club);
}

/** Where these postings leave an offer. */
export function answerIn(postings: readonly Posting[], offer: Offer): OfferAnswer {
  const answer: OfferAnswer = { status: "open", reason: null, counter: null };
  for (const { event } of postings) {
    if (!("offerId" in event) || event.offerId !== offer.id) continue;
    if (event.type === "offerClosed") return { ...answer, status: event.ending, reason: event.reason };
    if (event.type === "offerCountered") answer.counter = event.amount;
  }
  return answer;
}
