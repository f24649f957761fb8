import { post } from "../club/events.js";
import { answerOffer, nextToAnswer } from "../npc/answer.js";
import { approach } from "../npc/approach.js";
import { nextSearch } from "../npc/search.js";
import { pickTarget } from "../npc/target.js";
import { searchIndex } from "./playerIndex.js";
import type { Shard, StoredClub } from "./shard.js";

/** Each search, with the bid that it leads to, is one transaction, which also counts the search as made. */
export async function makeBids(shard: Shard, clubs: readonly StoredClub[]): Promise<void> {
  for (const { state } of clubs.filter(({ state }) => state.searchesLeft > 0)) {
    await shard.repeat(state.id, async (buyer, desk, tx) => {
      if (buyer.searchesLeft === 0) return false;
      const search = nextSearch(buyer);
      const target = search && pickTarget(buyer, await searchIndex(tx, buyer.worldId, search));
      const holder = target && (await desk.open(target.holderId));
      await desk.post([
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
    await shard.repeat(state.id, async (seller, desk) => {
      const offer = nextToAnswer(seller);
      if (!offer) return false;
      await desk.post(answerOffer(seller, await desk.open(offer.buyer.id), offer));
      const after = await desk.open(seller.id);
      return after !== undefined && nextToAnswer(after) !== undefined;
    });
  }
}
