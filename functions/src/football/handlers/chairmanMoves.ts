import { ok, required, type Data, type Result } from "../../core/index.js";
import type { Transaction, Verdict } from "../../runtime/index.js";
import type { ChairmanMove, MoveOf } from "../actions.js";
import { isDeadline } from "../clock/window.js";
import { decideOwnMove, findOffer, whyLate } from "../club/chairmanMoves.js";
import { isNpc, type Club } from "../club/club.js";
import type { Posting } from "../club/events.js";
import { answerOffer } from "../npc/selling.js";
import { refuse } from "../refusals.js";
import { draftOffer } from "../transfers/bid.js";
import { completeTransfer } from "../transfers/completion.js";
import { endingOf, offersTo, openOffer } from "../transfers/openOffers.js";
import { signFreeAgent } from "../transfers/signing.js";
import { PAUSED } from "../world/operatorMoves.js";
import type { World } from "../world/world.js";
import { ClubBatch, needClub } from "./clubBatch.js";
import { findHolders } from "./playerIndex.js";
import { readMember } from "./signUp.js";

const NO_CLUB = refuse("not-a-member", "You have no club in this world.");

export async function settleChairmanMove(
  tx: Transaction,
  world: World,
  move: ChairmanMove,
): Promise<Verdict> {
  const seat = (await readMember(tx, world, move.uid))?.data.seat;
  if (typeof seat !== "string") return NO_CLUB;
  if (world.paused && move.type !== "appointManager") return PAUSED;
  const batch = new ClubBatch(tx, world);
  const own = await needClub(batch, seat);
  if (!own.ok) return own;
  // The membership is only read, and may be stale. The club is written, so its word is final.
  if (own.value.chairman !== move.uid) return NO_CLUB;
  const verdict = await decide(tx, batch, own.value, move);
  batch.save();
  return verdict;
}

async function decide(tx: Transaction, batch: ClubBatch, club: Club, move: ChairmanMove): Promise<Verdict> {
  if (move.type === "accept") return accept(batch, club, move.payload.offerId);
  if (move.type !== "bid" && move.type !== "signFreeAgent") return carryOut(batch, decideOwnMove(club, move));
  const { playerId, date } = move.payload;
  const holders = whyLate(club, date) ?? (await findHolders(tx, batch, club.worldId, [playerId]));
  if (!holders.ok) return holders;
  const holder = required(holders.value[0], "holder");
  return move.type === "bid"
    ? bid(batch, club, holder, move)
    : carryOut(batch, signFreeAgent(club, holder, playerId));
}

export async function carryOut(batch: ClubBatch, decision: Result<readonly Posting[]>): Promise<Verdict> {
  if (!decision.ok) return decision;
  await batch.post(decision.value);
  return ok(undefined);
}

async function bid(
  batch: ClubBatch,
  buyer: Club,
  seller: Club,
  { payload }: MoveOf<"bid">,
): Promise<Result<Data>> {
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
  return ok({ offerId: offer.id, salary: offer.salary, status: endingOf(offer, answer) ?? "open" });
}

async function accept(batch: ClubBatch, seller: Club, offerId: string): Promise<Verdict> {
  const offer = findOffer(offersTo(seller), offerId);
  if (!offer.ok) return offer;
  const { postings, failure } = completeTransfer(seller, await batch.open(offer.value.buyer.id), offer.value);
  await batch.post(postings);
  return failure ? { ok: false, refusal: failure } : ok(undefined);
}
