import { describe, expect, test } from "vitest";
import { resultOf } from "../../../client/receipt.js";
import { askingPrice } from "../../../functions/src/football/npc/selling.js";
import { winger } from "../clubs.js";
import { codeOf, NO_NPC_BIDS, testWorld } from "../testWorld.js";

async function market(settings = {}) {
  const world = await testWorld({ npcClubs: 1, settings: { ...NO_NPC_BIDS, league: true, ...settings } });
  const [buyer, seller] = [await world.found("Alpha Town"), await world.found("Beta Town")];
  const playerId = winger(world.club(seller.clubId), 1).id;
  return { world, buyer, seller, playerId, quote: await resultOf(buyer.phone.act("quote", { playerId })) };
}

describe("between people", () => {
  test("a fee lies in a band around value, and a counter-price is paid on the terms that were quoted", async () => {
    const { world, buyer, seller, playerId, quote } = await market();
    const { value, lowestFee, highestFee } = quote;
    expect([lowestFee, highestFee, quote.obstacle]).toEqual([Math.ceil(value / 2), value * 2, null]);
    for (const amount of [lowestFee - 1, highestFee! + 1]) {
      expect(await buyer.phone.act("bid", { playerId, amount })).toMatchObject({
        refusal: { code: "fee-out-of-range", params: { amount, lowest: lowestFee, highest: highestFee } },
      });
    }
    const offerId = await world.bid(buyer, playerId, value);
    expect(codeOf(await buyer.phone.act("accept", { offerId }))).toBe("no-such-offer");
    const answers: string[] = [];
    for (const amount of [value, highestFee! + 1, value + 7, value + 8]) {
      answers.push(codeOf(await seller.phone.act("counter", { offerId, amount })));
    }
    expect(answers).toEqual(["fee-out-of-range", "fee-out-of-range", "applied", "already-countered"]);
    expect(world.docs("offers", buyer.clubId)).toMatchObject([{ awaiting: "buyer", counter: value + 7 }]);

    await resultOf(buyer.phone.act("accept", { offerId }));
    expect(world.docs("transfers")).toMatchObject([
      { fee: value + 7, contractSeasons: quote.contractSeasons },
    ]);
    expect(world.docs("offers")).toMatchObject(Array(2).fill({ status: "completed", amount: value + 7 }));
    expect(world.doc(`squads/${buyer.clubId}`).players.at(-1)).toMatchObject({
      id: playerId,
      salary: quote.salary,
    });
    await world.expectSound();
  });

  test("bidding and withdrawing cannot flood an inbox, whose unread messages are counted", async () => {
    const { world, buyer, seller, playerId, quote } = await market();
    const bid = () => buyer.phone.act("bid", { playerId, amount: quote.value });
    for (let tries = 0; tries < 10; tries++) {
      const receipt = await bid();
      if (receipt.status === "applied")
        await buyer.phone.act("withdraw", { offerId: receipt.result.offerId });
    }
    const numbers = world
      .docs("messages", seller.clubId)
      .map(({ number }) => number)
      .sort((a, b) => a - b);
    expect([numbers.length, world.doc(`inboxes/${seller.clubId}`).unread]).toEqual([7, 7]);
    await seller.phone.act("markRead", { number: numbers[4] });
    expect(world.doc(`inboxes/${seller.clubId}`).unread).toBe(2);
    await world.driver.advance("week");
    expect(codeOf(await bid())).toBe("applied");
    await world.expectSound();
  });

  test("a new name reaches open offers, later messages and the table", async () => {
    const { world, buyer, seller, playerId, quote } = await market();
    await world.driver.advance("week");
    const offerId = await world.bid(buyer, playerId, quote.value);
    await world.operator.act("renameClub", { clubId: buyer.clubId, name: "Gamma Town" });
    await seller.phone.act("reject", { offerId });
    const now = [
      world.docs("offers"),
      world.docs("divisions"),
      world.docs("fixtures"),
      world.inbox(seller.clubId).at(-1),
    ];
    for (const shown of now) expect(JSON.stringify(shown)).toMatch(/^(?!.*Alpha Town).*Gamma Town/);
    await world.expectSound();
  });
});

test("an NPC rejects a low bid on the deadline in its receipt, and names its price for a near miss", async () => {
  const { world, buyer } = await market({ calendar: { firstWeek: 9 }, finance: { startingWeeks: 500 } });
  const player = winger(world.club("npc1"), 1);
  const price = askingPrice(world.club("npc1"), player);
  const bid = (amount: number) => resultOf(buyer.phone.act("bid", { playerId: player.id, amount }));
  expect(await bid(10_000)).toMatchObject({
    status: "rejected",
    reason: expect.stringContaining("worth more"),
  });
  const { status, counter, offerId } = await bid(Math.round(price * 0.9));
  expect([status, counter]).toEqual(["open", Math.ceil(price / 10_000) * 10_000]);
  await resultOf(buyer.phone.act("accept", { offerId }));
  expect(world.docs("transfers")).toMatchObject([{ fee: counter }]);
  await world.expectSound();
});

test("an NPC pays a modest counter-price at once, and walks away from a greedy one", async () => {
  const world = await testWorld({ npcClubs: 6, settings: { npc: { searchChance: 1, searchesPerWeek: 10 } } });
  const { phone, clubId } = await world.found("Mill Lane");
  await world.driver.advance("week", 3);
  const [first, second] = world.docs("offers", clubId).filter(({ status }) => status === "open");
  const counter = (offerId: string, amount: number) => resultOf(phone.act("counter", { offerId, amount }));
  expect(await counter(first.id, first.amount * 2)).toMatchObject({ status: "withdrawn" });
  expect(await counter(second.id, second.amount + 1)).toMatchObject({ status: "completed" });
  await world.expectSound();
});
