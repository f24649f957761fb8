import { sumOf } from "../../core/index.js";
import { weeksPassed } from "../clock/calendar.js";
import { file, type Club } from "../club/club.js";
import { post, type EventOf, type Posting } from "../club/events.js";
import { message } from "../club/paperwork.js";
import { shortFee } from "./fee.js";
import type { Offer, OfferEnding } from "./offer.js";

export const bidsOf = (club: Club): Offer[] => club.offers.filter(({ buyer }) => buyer.id === club.id);

export const offersTo = (club: Club): Offer[] => club.offers.filter(({ seller }) => seller.id === club.id);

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
  return offersTo(seller)
    .filter((offer) => offer.playerId === playerId && offer.id !== winner?.id)
    .flatMap((offer) => closeOffer(offer, "lapsed", reason));
}

export function withOfferOpened(club: Club, offer: Offer): Club {
  const opened = { ...club, offers: [...club.offers, offer] };
  if (offer.buyer.id === club.id) return opened;
  const text = `${offer.buyer.name} have offered ${shortFee(offer.amount)} for ${offer.playerName}.`;
  return file(opened, message("offer", text, offer.id));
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
  const fee = shortFee(offer.amount);
  const subject =
    offer.buyer.id === club.id ? `Your ${fee} bid` : `The ${fee} offer from ${offer.buyer.name}`;
  const text = `${subject} for ${offer.playerName} ${ENDINGS[ending]}. ${reason}`;
  return file(
    { ...club, offers: club.offers.filter((other) => other !== offer) },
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

/** How these postings end an offer, if they do. */
export function endingOf(offer: Offer, postings: readonly Posting[]): OfferEnding | undefined {
  for (const { event } of postings) {
    if (event.type === "offerClosed" && event.offerId === offer.id) return event.ending;
  }
  return undefined;
}
