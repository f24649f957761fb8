import type { Data } from "../../core/index.js";
import { dateAfter, dateOf } from "../clock/calendar.js";
import { shortFee } from "../club/fee.js";
import type { Offer } from "../club/offer.js";
import { isNpc, type Club } from "../club/club.js";
import type { FiledPaper } from "../club/paperwork.js";
import type { OfferView } from "./schemas.js";
import { obstacleAt } from "../transfers/completion.js";

/** A document, by its path under the world. */
export type WorldDocument = readonly [path: string, data: Data];

type Ending = Pick<OfferView, "status" | "reason" | "closedTick">;
const STILL_OPEN: Ending = { status: "open", reason: null, closedTick: null };

export function offerDocument(club: Club, whole: Offer, ending = STILL_OPEN): WorldDocument {
  const { lastWeek, highestFee, ...offer } = whole;
  const obstacle = ending.status === "open" && !isNpc(club) ? obstacleAt(club, whole) : undefined;
  const view: OfferView = {
    ...offer,
    ...ending,
    counter: offer.counter ?? null,
    awaiting: ending.status !== "open" ? null : offer.counter === undefined ? "seller" : "buyer",
    ...(obstacle && { obstacle: obstacle.refusal }),
    counterRange: { lowest: offer.amount + 1, highest: highestFee ?? null },
    seat: club.id,
    direction: offer.buyer.id === club.id ? "outgoing" : "incoming",
    amountText: shortFee(offer.amount),
    openUntil: dateAfter(lastWeek, club.settings.calendar),
  };
  return [`offers/${offer.id}_${club.id}`, view];
}

export function paperDocument(club: Club, { number, tick, order = 0, paper }: FiledPaper): WorldDocument {
  const id = `${number}_${club.id}`;
  const date = dateOf({ tick, settings: club.settings });
  const { kind, ...contents } = paper;
  switch (paper.kind) {
    case "message":
      return [`messages/${id}`, { ...contents, seat: club.id, number, date }];
    case "ledger":
      return [`ledger/${id}`, { ...contents, seat: club.id, number, date }];
    case "story":
      return [`news/${id}`, { ...contents, date, tick, order, number }];
    case "transfer": {
      const clubIds = paper.from ? [paper.from.id, paper.to.id] : [paper.to.id];
      return [`transfers/${id}`, { ...contents, date, tick, clubIds, feeText: shortFee(paper.fee) }];
    }
    case "closedOffer":
      return offerDocument(club, paper.offer, {
        status: paper.ending,
        reason: paper.reason,
        closedTick: tick,
      });
  }
}
