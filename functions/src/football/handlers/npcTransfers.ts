import { required } from "../../core/index.js";
import { Transaction } from "../../runtime/index.js";
import { weeksPassed } from "../clock/calendar.js";
import { heldBy } from "../club/club.js";
import { offersFor } from "../club/openOffers.js";
import { endSearch, nextSearch, pickTarget } from "../npc/buying.js";
import { answerOffer, nextToAnswer } from "../npc/selling.js";
import { highestSuitor, SUITORS_ASKED, inviteBid } from "../npc/suitors.js";
import { worldPath } from "../paths.js";
import { isCalled, endCall } from "../transfers/auctions.js";
import type { Tally } from "../world/phases.js";
import { searchIndex } from "./playerIndex.js";
import type { Shard, StoredClub } from "./shard.js";

/** Each search, with the bid that it leads to, is one transaction, which also counts the search as made. */
export async function makeBids(shard: Shard, clubs: readonly StoredClub[]): Promise<void> {
  for (const { state } of clubs.filter(({ state }) => state.searchesLeft > 0)) {
    await shard.repeat(state.id, async (buyer, batch, tx) => {
      if (buyer.searchesLeft === 0) return false;
      const search = nextSearch(buyer);
      const target = search && pickTarget(buyer, await searchIndex(tx, buyer.worldId, search));
      await batch.post(endSearch(buyer, target, target && (await batch.open(target.holderId))));
      return buyer.searchesLeft > 1;
    });
  }
}

/** Each answer, with the transfer that it leads to, is one transaction, which also ends the offer. */
export async function answerOffers(shard: Shard, clubs: readonly StoredClub[]): Promise<void> {
  for (const { state } of clubs.filter(({ state }) => nextToAnswer(state))) {
    await shard.repeat(state.id, async (seller, batch) => {
      const offer = nextToAnswer(seller);
      if (!offer) return false;
      await batch.post(answerOffer(seller, await batch.open(offer.buyer.id), offer));
      const after = await batch.open(seller.id);
      return after !== undefined && nextToAnswer(after) !== undefined;
    });
  }
}

const AUCTIONS_PER_JOB = 100;

/** Each call, with the sale that it may lead to, is one transaction, which also marks it as made. */
export async function callAuctions(shard: Shard): Promise<Partial<Tally>> {
  const { env, world } = shard;
  const due = await new Transaction(env).query({
    collection: `${worldPath(world.id)}/players`,
    where: [["callWeek", "<=", weeksPassed(world)]],
    orderBy: [["callWeek", "asc"]],
    limit: AUCTIONS_PER_JOB,
  });
  let hasCalled = false;
  for (const { id: playerId, data } of due) {
    await shard.repeat(String(data.holderId), async (holder, batch, tx) => {
      const player = heldBy(holder, playerId);
      if (!player || !isCalled(holder, player)) return false;
      const suitors = await tx.query({
        collection: `${worldPath(world.id)}/clubs`,
        where: [
          ["npc", "==", true],
          ["rating", "<=", highestSuitor(holder, player)],
        ],
        orderBy: [["rating", "desc"]],
        limit: SUITORS_ASKED,
      });
      await batch.post(inviteBid(holder, playerId, await batch.openAll(suitors.map(({ id }) => id))));
      const called = required(await batch.open(holder.id), holder.id);
      const bidders = await batch.openAll(offersFor(called, playerId).map(({ buyer }) => buyer.id));
      await batch.post(endCall(called, playerId, bidders));
      hasCalled = true;
      return false;
    });
  }
  return { ...shard.tally(), unfinished: hasCalled && due.length === AUCTIONS_PER_JOB };
}
