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
import { isNpc, playerOf, refOf, type Club } from "../club/club.js";
import { salaryExpectedAt } from "../club/contracts.js";
import { shownValue, type Footballer, type SquadPlayer } from "../club/squadPlayer.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { contractLength } from "../players/contractLength.js";
import { limitReached, refuse } from "../refusals.js";
import type { Offer } from "./offer.js";
import { bidsOf, offersTo } from "./openOffers.js";
import { signFreeAgent, whyCannotSign } from "./signing.js";

export interface Terms {
  readonly playerId: string;
  readonly amount: number;
  /** Left out, it is what the player expects. */
  readonly salary?: number;
}

const OFFER_ID_LENGTH = 12;
const FEE_BAND_IN_A_LEAGUE = 2;

/** Between people a fee must be near the player's value, or a second account could hand its cash to the first. */
export function feeRange(
  buyer: Club,
  seller: Club,
  player: Footballer,
): { lowest: number; highest: number | null } {
  const { offers, league } = buyer.settings;
  const { smallest, feeBand = league ? FEE_BAND_IN_A_LEAGUE : null } = offers;
  if (feeBand === null || isNpc(buyer) || isNpc(seller)) return { lowest: smallest, highest: null };
  const value = shownValue(player, buyer.settings);
  return {
    lowest: Math.max(smallest, Math.ceil(value / feeBand)),
    highest: Math.max(smallest, Math.floor(value * feeBand)),
  };
}

/**
 * The offer that a bid makes. A person's bids need each be affordable, but not all of them together: whichever is
 * accepted first gets the money.
 */
export function draftOffer(buyer: Club, seller: Club, terms: Terms): Result<Offer> {
  const { playerId, amount } = terms;
  const player = playerOf(seller, playerId);
  if (!player) return refuse("free-agent", "This player has no club, and can be signed without a bid.");
  const salary = terms.salary ?? salaryExpectedAt(buyer, player);
  const { lowest, highest } = feeRange(buyer, seller, player);
  const obstacle =
    whyNotForSale(buyer, seller, player) ??
    whyWindowShut(buyer) ??
    whyTooSmall(buyer, amount) ??
    whyOutOfRange(amount, lowest, highest) ??
    whyNoMoreOffers(buyer, seller, playerId) ??
    whyCannotSign(buyer, amount, player.position) ??
    whySalaryTooLow(buyer, player, salary);
  if (obstacle) return obstacle;
  return ok({
    // A club has one bid for a player at a time, and files a paper when that ends, so no id comes twice.
    id: codeFor(OFFER_ID_LENGTH, buyer.seed, "offer", buyer.id, playerId, buyer.papersFiled),
    playerId,
    playerName: player.name,
    buyer: refOf(buyer),
    seller: refOf(seller),
    amount,
    salary,
    contractSeasons: contractLength(player, buyer.settings.players),
    ...(highest !== null && { highestFee: highest }),
    lastWeek: weeksPassed(buyer) + Math.min(buyer.settings.offers.openWeeks, windowWeeksLeft(buyer)) - 1,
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
});

/** The exact terms on which a club could have a player. */
export function quote(buyer: Club, holder: Club, playerId: string): z.infer<typeof quoteSchema> {
  const employed = playerOf(holder, playerId);
  const player =
    employed ??
    required(
      holder.freeAgents.find(({ id }) => id === playerId),
      `player ${playerId}`,
    );
  const { lowest, highest } = employed ? feeRange(buyer, holder, player) : { lowest: 0, highest: 0 };
  const trial = employed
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
  };
}

export function whyNoCounter(offer: Offer, amount: number): Refused | undefined {
  if (offer.counter === undefined) return whyOutOfRange(amount, offer.amount + 1, offer.highestFee ?? null);
  const text = `You have named your price already: £${formatAmount(offer.counter)}.`;
  return refuse("already-countered", text, { amount: offer.counter });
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

function whyOutOfRange(amount: number, lowest: number, highest: number | null): Refused | undefined {
  if (amount >= lowest && amount <= (highest ?? Infinity)) return undefined;
  const bound =
    amount < lowest ? `at least £${formatAmount(lowest)}` : `at most £${formatAmount(highest ?? 0)}`;
  const text = `The fee for this player must be ${bound}, not £${formatAmount(amount)}.`;
  return refuse("fee-out-of-range", text, { amount, lowest, highest });
}

function whySalaryTooLow(buyer: Club, player: Footballer, salary: number): Refused | undefined {
  const expected = salaryExpectedAt(buyer, player);
  if (salary >= expected) return undefined;
  const text = `${player.name} expects £${formatAmount(expected)} a week at ${buyer.name}, not £${formatAmount(salary)}.`;
  return refuse("salary-too-low", text, { player: player.name, club: buyer.name, expected, salary });
}

function whyNoMoreOffers(buyer: Club, seller: Club, playerId: string): Refused | undefined {
  const isForHim = (offer: Offer): boolean => offer.playerId === playerId;
  if (bidsOf(buyer).some(isForHim)) {
    return refuse("already-bid", "You have an open bid for this player. Withdraw it to make another.");
  }
  if (bidsOf(buyer).length >= FOOTBALL_LIMITS.openBidsPerClub) {
    return limitReached("openBidsPerClub", (most) => `A club can have ${most} open bids at a time.`);
  }
  if (offersTo(seller).filter(isForHim).length >= FOOTBALL_LIMITS.openOffersPerPlayer) {
    return limitReached("openOffersPerPlayer", (most) => `A player can have ${most} open offers at a time.`);
  }
  if (offersTo(seller).length >= FOOTBALL_LIMITS.openOffersPerClub) {
    return limitReached("openOffersPerClub", (most) => `A club can have ${most} open offers to answer.`);
  }
  // Every bid and every withdrawal is a message to the seller.
  if (
    (seller.withdrawnBy ?? []).filter((id) => id === buyer.id).length >= FOOTBALL_LIMITS.withdrawalsPerWeek
  ) {
    return limitReached(
      "withdrawalsPerWeek",
      (most) => `You have withdrawn ${most} bids to ${seller.name} this week. Try again in the next.`,
    );
  }
  return undefined;
}
