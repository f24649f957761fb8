import { ok, required } from "../../core/index.js";
import type { Transaction, Verdict } from "../../runtime/index.js";
import type { ChairmanMove, MoveOf } from "../actions.js";
import { isDeadline } from "../clock/calendar.js";
import { decideOwnMove, findOffer, whyLate } from "../club/chairmanMoves.js";
import { isNpc, playerOf, type Club } from "../club/club.js";
import { answerCounter } from "../npc/buying.js";
import { answerOffer } from "../npc/selling.js";
import { refuse } from "../refusals.js";
import { draftOffer, quote, whyNoCounter } from "../transfers/bid.js";
import { completeAtCounter, completeTransfer, type Completion } from "../transfers/completion.js";
import { answerIn, bidsOf, counterOffer, offersTo, openOffer } from "../transfers/openOffers.js";
import { signFreeAgent, whyCannotSign } from "../transfers/signing.js";
import { PAUSED } from "../world/operatorMoves.js";
import type { World } from "../world/world.js";
import { carryOut, ClubBatch, needClub } from "./clubBatch.js";
import { findHolders } from "./playerIndex.js";
import { readMember } from "./signUp.js";

const NO_CLUB = refuse("not-a-member", "You have no club in this world.");

const WHILE_PAUSED: readonly ChairmanMove["type"][] = ["appointManager", "setTactics", "markRead", "quote"];

export async function settleChairmanMove(
  tx: Transaction,
  world: World,
  move: ChairmanMove,
): Promise<Verdict> {
  const seat = (await readMember(tx, world, move.uid))?.data.seat;
  if (typeof seat !== "string") return NO_CLUB;
  if (world.paused && !WHILE_PAUSED.includes(move.type)) return PAUSED;
  const batch = new ClubBatch(tx, world, move.at);
  const own = await needClub(batch, seat);
  if (!own.ok) return own;
  // The membership is only read, and may be stale. The club is written, so its word is final.
  if (own.value.chairman !== move.uid) return NO_CLUB;
  const verdict = await decide(tx, batch, own.value, move);
  batch.save();
  return verdict;
}

async function decide(tx: Transaction, batch: ClubBatch, club: Club, move: ChairmanMove): Promise<Verdict> {
  switch (move.type) {
    case "accept":
      return accept(batch, club, move.payload.offerId);
    case "counter":
      return counter(batch, club, move);
    case "bid":
    case "quote":
    case "signFreeAgent": {
      const { playerId } = move.payload;
      const late = move.type === "quote" ? undefined : whyLate(club, move.payload.date);
      const holders = late ?? (await findHolders(tx, batch, club.worldId, [playerId]));
      if (!holders.ok) return holders;
      const holder = required(holders.value[0], "holder");
      if (move.type === "quote") return ok(quote(club, holder, playerId));
      if (move.type === "bid") return bid(batch, club, holder, move);
      return carryOut(batch, signFreeAgent(club, holder, playerId, move.payload.salary));
    }
    default:
      return carryOut(batch, decideOwnMove(club, move));
  }
}

async function bid(
  batch: ClubBatch,
  buyer: Club,
  seller: Club,
  { payload }: MoveOf<"bid">,
): Promise<Verdict> {
  const drafted = draftOffer(buyer, seller, payload);
  if (!drafted.ok) return drafted;
  const offer = drafted.value;
  await batch.post(openOffer(offer));
  // The window has closed by the next tick that answers, so on the deadline an NPC club answers now.
  const answer =
    isNpc(seller) && isDeadline(seller)
      ? answerOffer(required(await batch.open(seller.id), "seller"), await batch.open(buyer.id), offer)
      : [];
  await batch.post(answer);
  return ok({ offerId: offer.id, salary: offer.salary, ...answerIn(answer, offer) });
}

/** A seller accepts the bid, even after naming a higher price. A buyer accepts that price. */
async function accept(batch: ClubBatch, club: Club, offerId: string): Promise<Verdict> {
  const countered = bidsOf(club).filter((offer) => offer.counter !== undefined);
  const found = findOffer([...offersTo(club), ...countered], offerId);
  if (!found.ok) return found;
  const offer = found.value;
  if (offer.seller.id === club.id)
    return conclude(batch, completeTransfer(club, await batch.open(offer.buyer.id), offer));
  const seller = await needClub(batch, offer.seller.id);
  if (!seller.ok) return seller;
  // The price stays on the table while the buyer finds the cash, or the room.
  const obstacle = whyCannotSign(club, offer.counter ?? 0, playerOf(seller.value, offer.playerId)?.position);
  return obstacle ?? conclude(batch, completeAtCounter(seller.value, club, offer));
}

async function conclude(batch: ClubBatch, { postings, failure }: Completion): Promise<Verdict> {
  await batch.post(postings);
  return failure ? { ok: false, refusal: failure } : ok(undefined);
}

async function counter(batch: ClubBatch, seller: Club, { payload }: MoveOf<"counter">): Promise<Verdict> {
  const found = findOffer(offersTo(seller), payload.offerId);
  if (!found.ok) return found;
  const offer = found.value;
  const buyer = whyNoCounter(offer, payload.amount) ?? (await needClub(batch, offer.buyer.id));
  if (!buyer.ok) return buyer;
  const postings = [
    ...counterOffer(offer, payload.amount),
    ...(isNpc(buyer.value) ? answerCounter(buyer.value, seller, offer, payload.amount) : []),
  ];
  await batch.post(postings);
  return ok(answerIn(postings, offer));
}
