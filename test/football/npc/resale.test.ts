import { expect, test } from "vitest";
import { isWindowOpen } from "../../../functions/src/football/clock/calendar.js";
import { isNpc, playerOf } from "../../../functions/src/football/club/club.js";
import { foundNpcClub } from "../../../functions/src/football/club/founding.js";
import { askingPrice } from "../../../functions/src/football/npc/selling.js";
import { bidFor } from "../../../functions/src/football/npc/buying.js";
import { MemoryWorld } from "../../../functions/src/football/simulation/memoryWorld.js";
import { draftOffer } from "../../../functions/src/football/transfers/bid.js";
import { completeTransfer } from "../../../functions/src/football/transfers/completion.js";
import { signFreeAgent, signing } from "../../../functions/src/football/transfers/signing.js";
import { offersTo, openOffer } from "../../../functions/src/football/club/openOffers.js";
import { after, birthplace, npcClub, papersOf, personsClub, tickOf, winger } from "../clubs.js";

/**
 * A bot that knows every NPC's exact price buys at it whenever it can, takes any free agent, lists them all, and
 * accepts any bid for them that `sells` allows. Returns its margin on each resale, after the wages that it paid.
 */
function trade(seed: string, sells: (bid: number, cost: number) => boolean): number[] {
  const place = { ...birthplace({ seed }), tick: 0 };
  const bot = personsClub("bot", { cash: 1e9, seenTick: tickOf(999) }, place);
  const world = new MemoryWorld([
    { ...bot, players: bot.players.filter((_, i) => i % 5 !== 2) },
    ...Array.from({ length: 24 }, (_, i) => foundNpcClub(place, i)),
  ]);
  const costs = new Map<string, number>();
  const margins: number[] = [];

  for (let week = 1; week <= 52 * 6; week++) {
    const now = { ...world.clubs[0], tick: tickOf(week) };
    world.run("clubs", now);
    for (const { id, contract } of world.club("bot").players)
      if (costs.has(id)) costs.set(id, costs.get(id)! + contract.salary);
    if (!isWindowOpen(world.club("bot"))) continue;

    const seller = world.clubs.filter(isNpc)[week % 24];
    for (const player of seller.players.filter((_, i) => i % 8 === week % 8)) {
      const offer = draftOffer(world.club("bot"), world.club(seller.id), {
        playerId: player.id,
        amount: askingPrice(seller, player),
      });
      if (offer.ok) world.post(openOffer(offer.value));
    }
    const free = signFreeAgent(world.club("bot"), seller, seller.freeAgents[0]?.id);
    if (free.ok) world.post(free.value);
    world.run("bids", now);
    world.run("answers", now);
    for (const { playerId, fee } of papersOf(world.club("bot"), "transfer")) {
      costs.set(playerId, fee);
      world.post([{ clubId: "bot", event: { type: "listed", playerId, listed: true } }]);
    }

    for (const offer of offersTo(world.club("bot"))) {
      const cost = costs.get(offer.playerId);
      if (cost === undefined || !sells(offer.amount, cost)) continue;
      const { postings, failure } = completeTransfer(world.club("bot"), world.club(offer.buyer.id), offer);
      world.post(postings);
      if (!failure) margins.push(offer.amount - cost);
    }
  }
  expect(costs.size).toBeGreaterThan(15);
  return margins;
}

test.each(["a", "b"])(
  "a bot that buys from NPCs and resells whenever it can loses on every deal (seed %s)",
  (seed) => {
    const margins = trade(seed, () => true);
    expect(margins.length).toBeGreaterThan(3);
    expect(Math.max(...margins)).toBeLessThan(0);
  },
);

test("a bot that waits for a profit is never offered one", () => {
  expect(trade("c", (bid, cost) => bid > cost)).toEqual([]);
});

test("passing a free agent through a second account does not make NPCs pay for him", () => {
  const [first, second, npc] = [personsClub("a"), personsClub("b"), npcClub(0)];
  const player = winger(npcClub(1), 1);
  const holder = after(first, signing(first, player, { holder: npc, fee: 0, salary: 1000 }));
  const next = after(second, signing(second, player, { holder, fee: 2_000_000, salary: 1000 }));
  const bidsIn = (week: number) =>
    bidFor(
      { ...npc, tick: tickOf(week) },
      { ...next, tick: tickOf(week) },
      playerOf(next, player.id)!,
      500_000,
    );
  expect(bidsIn(27)).toEqual([]);
  expect(bidsIn(52 * 5 + 1)).not.toEqual([]);
});
