import { required, type Result } from "../../core/index.js";
import type { Transaction, Verdict } from "../../runtime/index.js";
import type { ChairmanMove } from "../actions.js";
import { NO_CLUB, whyPaused, decideOwnMove, presenceOf } from "../moves/ownClub.js";
import { offerAnswered, answerAsChairman, whyLate, approachAsChairman } from "../moves/deals.js";
import type { Decision, Posting } from "../club/events.js";
import type { Club } from "../club/club.js";
import type { World } from "../world/world.js";
import { carryOut, ClubBatch, needClub } from "./clubBatch.js";
import { findHolders } from "./playerIndex.js";
import { readMember } from "./signUp.js";

export async function settleChairmanMove(
  tx: Transaction,
  world: World,
  move: ChairmanMove,
): Promise<Verdict> {
  const seat = (await readMember(tx, world, move.uid))?.data.seat;
  if (typeof seat !== "string") return NO_CLUB;
  const batch = new ClubBatch(tx, world, move.at);
  const own = whyPaused(world, move) ?? (await needClub(batch, seat));
  if (!own.ok) return own;
  // The membership is only read, and may be stale. The club is written, so its word is final.
  if (own.value.chairman !== move.uid) return NO_CLUB;
  await batch.post(presenceOf(own.value));
  return carryOut(batch, await decide(tx, batch, own.value, move));
}

/** Reads the other club that a move concerns, if there is one, and asks the rules. */
async function decide(
  tx: Transaction,
  batch: ClubBatch,
  club: Club,
  move: ChairmanMove,
): Promise<Result<Decision | Posting[]>> {
  switch (move.type) {
    case "accept":
    case "counter": {
      const offer = offerAnswered(club, move);
      if (!offer.ok) return offer;
      const { buyer, seller } = offer.value;
      return answerAsChairman(
        club,
        await needClub(batch, buyer.id === club.id ? seller.id : buyer.id),
        offer.value,
        move,
      );
    }
    case "bid":
    case "quote":
    case "signFreeAgent": {
      const holders =
        whyLate(club, move) ?? (await findHolders(tx, batch, club.worldId, [move.payload.playerId]));
      return holders.ok ? approachAsChairman(club, required(holders.value[0], "holder"), move) : holders;
    }
    default:
      return decideOwnMove(club, move);
  }
}
