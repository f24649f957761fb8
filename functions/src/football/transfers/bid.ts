import { z } from "zod";
import {
  codeFor,
  formatAmount,
  ok,
  refusalSchema,
  required,
  type Refused,
  type Result,
} from "../../core/index.js";
import { isWindowOpen, nextWindowWeek, weeksPassed, windowWeeksLeft } from "../clock/calendar.js";
import { heldBy, isNpc, playerOf, refOf, type Club } from "../club/club.js";
import { salaryExpectedAt } from "../club/contracts.js";
import { shownValue, type Footballer, type SquadPlayer } from "../club/squadPlayer.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { contractLength } from "../players/contractLength.js";
import { limitReached, refuse } from "../refusals.js";
import type { Offer } from "../club/offer.js";
import { bidsOf, offersFor } from "../club/openOffers.js";
import { signFreeAgent, whyCannotSign, whyNotBack } from "./signing.js";
import { whyNeeded, noSuchPlayer } from "../club/squadRules.js";
import { absenceSchema, absenceOf } from "../club/team.js";
import { feeRange, whyOutOfRange } from "./gifts.js";

export interface Terms {
  readonly playerId: string;
  readonly amount: number;
  /** The most that the buyer will pay. The player gets what he expects. */
  readonly salary?: number;
}

const OFFER_ID_LENGTH = 12;

/**
 * The offer that a bid makes. A person's bids need each be affordable, but not all of them together: whichever is
 * accepted first gets the money.
 */
export function draftOffer(buyer: Club, seller: Club, terms: Terms): Result<Offer> {
  const { playerId, amount } = terms;
  const employed = playerOf(seller, playerId);
  const player = heldBy(seller, playerId);
  if (!player || !(employed || player.auction))
    return refuse("free-agent", "This player has no club, and can be signed without a bid.");
  const range = feeRange(buyer, seller, player);
  const obstacle =
    (employed
      ? (whyNotForSale(buyer, seller, employed) ?? whyWindowShut(buyer))
      : whyNotBack(buyer, seller, player)) ??
    (employed && range.lowest > 0 ? whyTooSmall(buyer, amount) : undefined) ??
    whyOutOfRange(amount, range) ??
    whyNoMoreOffers(buyer, seller, playerId) ??
    whyCannotSign(buyer, amount, player.position) ??
    whySalaryTooLow(buyer, player, terms.salary ?? Infinity);
  if (obstacle) return obstacle;

  const now = weeksPassed(buyer);
  const untilAuctionEnds = (player.auction?.closesWeek ?? now) - now + 1;
  const weeks = Math.min(Math.max(buyer.settings.offers.openWeeks, untilAuctionEnds), windowWeeksLeft(buyer));
  return ok({
    // A club has one bid for a player at a time, and files a paper when that ends, so no id comes twice.
    id: codeFor(OFFER_ID_LENGTH, buyer.seed, "offer", buyer.id, playerId, buyer.papersFiled),
    playerId,
    playerName: player.name,
    position: player.position,
    buyer: refOf(buyer),
    seller: refOf(seller),
    amount,
    salary: salaryExpectedAt(buyer, player),
    contractSeasons: contractLength(player, buyer.settings.players),
    ...(!employed && { released: true }),
    // An NPC club's limits are its secret.
    ...(range.highest !== null && !isNpc(buyer) && { highestFee: range.highest }),
    lastWeek: now + (employed ? weeks : Math.max(1, untilAuctionEnds)) - 1,
  });
}

export const quoteSchema = z.object({
  salary: z.int().describe("What he expects a week at the sender's club"),
  contractSeasons: z.int().describe("The length of his contract, this season included"),
  value: z.int(),
  freeAgent: z.boolean(),
  lowestFee: z.int(),
  highestFee: z.int().nullable(),
  obstacle: refusalSchema
    .nullable()
    .describe("What the lowest bid, or signing him, would be refused with now"),
  sellerObstacle: refusalSchema.nullable().describe("Why his club could not let him go as things stand"),
  ...absenceSchema.shape,
});

/** The exact terms on which a club could have a player. */
export function quote(buyer: Club, holder: Club, playerId: string): z.infer<typeof quoteSchema> {
  const employed = playerOf(holder, playerId);
  const player = required(heldBy(holder, playerId), `player ${playerId}`);
  const takesBids = employed ?? player.auction;
  const { lowest, highest } = takesBids ? feeRange(buyer, holder, player) : { lowest: 0, highest: 0 };
  const trial = takesBids
    ? draftOffer(buyer, holder, { playerId, amount: lowest })
    : signFreeAgent(buyer, holder, playerId);
  return {
    salary: salaryExpectedAt(buyer, player),
    contractSeasons: contractLength(player, buyer.settings.players),
    value: shownValue(player, buyer.settings),
    freeAgent: !employed,
    lowestFee: lowest,
    highestFee: highest,
    obstacle: trial.ok ? null : trial.refusal,
    sellerObstacle: (employed && whyNeeded(holder, employed)?.refusal) ?? null,
    ...absenceOf(holder, player),
  };
}

export function whyNoCounter(seller: Club, buyer: Club, offer: Offer, amount: number): Refused | undefined {
  if (offer.counter !== undefined) {
    const text = `You have named your price already: £${formatAmount(offer.counter)}. Withdraw it to name another.`;
    return refuse("already-countered", text, { amount: offer.counter });
  }
  const player = playerOf(seller, offer.playerId);
  if (!player) return noSuchPlayer(seller, offer.playerId);
  const highest = isNpc(buyer) ? null : feeRange(buyer, seller, player).highest;
  return (
    whyOutOfRange(amount, { lowest: offer.amount + 1, highest }) ??
    whyNeeded(seller, player) ??
    whyTooManyWithdrawn(seller, buyer)
  );
}

function whyNotForSale(buyer: Club, seller: Club, { name, resaleWeek }: SquadPlayer): Refused | undefined {
  if (buyer.id === seller.id) return refuse("own-player", `${name} is your own player.`, { player: name });
  if (weeksPassed(seller) >= resaleWeek) return undefined;
  return refuse("just-signed", `${name} was signed in this window, and cannot move again in it.`, {
    player: name,
  });
}

export function whyWindowShut(club: Club): Refused | undefined {
  if (isWindowOpen(club)) return undefined;
  const week = nextWindowWeek(club) ?? null;
  return refuse("window-closed", `The transfer window is closed${week ? ` until week ${week}` : ""}.`, {
    week,
  });
}

function whyTooSmall({ settings }: Club, amount: number): Refused | undefined {
  const { smallest } = settings.offers;
  if (amount >= smallest) return undefined;
  const text = `£${formatAmount(amount)} is below the smallest bid, £${formatAmount(smallest)}.`;
  return refuse("bid-too-low", text, { amount, smallest });
}

function whySalaryTooLow(buyer: Club, player: Footballer, salary: number): Refused | undefined {
  const expected = salaryExpectedAt(buyer, player);
  if (salary >= expected) return undefined;
  const text = `${player.name} expects £${formatAmount(expected)} a week at ${buyer.name}, not £${formatAmount(salary)}.`;
  return refuse("salary-too-low", text, { player: player.name, club: buyer.name, expected, salary });
}

function whyNoMoreOffers(buyer: Club, seller: Club, playerId: string): Refused | undefined {
  if (bidsOf(buyer).some((offer) => offer.playerId === playerId)) {
    return refuse("already-bid", "You have an open bid for this player. Withdraw it to make another.");
  }
  if (bidsOf(buyer).length >= FOOTBALL_LIMITS.openBidsPerClub) {
    return limitReached("openBidsPerClub", (most) => `A club can have ${most} open bids at a time.`);
  }
  if (offersFor(seller, playerId).length >= FOOTBALL_LIMITS.openOffersPerPlayer) {
    return limitReached("openOffersPerPlayer", (most) => `A player can have ${most} open offers at a time.`);
  }
  if (seller.offers.length - bidsOf(seller).length >= FOOTBALL_LIMITS.openOffersPerClub) {
    return limitReached("openOffersPerClub", (most) => `A club can have ${most} open offers to answer.`);
  }
  return whyTooManyWithdrawn(buyer, seller);
}

/** Every bid or price, and every withdrawal of one, is a message to the other club. */
function whyTooManyWithdrawn(club: Club, other: Club): Refused | undefined {
  if (other.withdrawnBy.filter((id) => id === club.id).length < FOOTBALL_LIMITS.withdrawalsPerWeek)
    return undefined;
  return limitReached(
    "withdrawalsPerWeek",
    (most) => `You have withdrawn ${most} bids to ${other.name} this week. Try again in the next.`,
  );
}
