import { post } from "../club/events.js";
import { approach, nextSearch, pickTarget } from "../npc/buying.js";
import { answerOffer, nextToAnswer } from "../npc/selling.js";
import { searchIndex } from "./playerIndex.js";
import type { Shard, StoredClub } from "./shard.js";

/** Each search, with the bid that it leads to, is one transaction, which also counts the search as made. */
export async function makeBids(shard: Shard, clubs: readonly StoredClub[]): Promise<void> {
  for (const { state } of clubs.filter(({ state }) => state.searchesLeft > 0)) {
    await shard.repeat(state.id, async (buyer, batch, tx) => {
      if (buyer.searchesLeft === 0) return false;
      const search = nextSearch(buyer);
      const target = search && pickTarget(buyer, await searchIndex(tx, buyer.worldId, search));
      const holder = target && (await batch.open(target.holderId));
      await batch.post([
        ...(holder ? approach(buyer, holder, target.id) : []),
        post(buyer, { type: "searched" }),
      ]);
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
