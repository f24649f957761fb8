import { describe, expect, test } from "vitest";
import { resultOf } from "../../../client/index.js";
import { shownValue } from "../../../functions/src/football/club/squadPlayer.js";
import { KIT, winger } from "../clubs.js";
import { codeOf, NO_NPC_BIDS, testWorld } from "../testWorld.js";

async function friends(npcClubs: number, firstWeek = 1) {
  const world = await testWorld({ npcClubs, settings: { ...NO_NPC_BIDS, calendar: { firstWeek } } });
  const [a, b, c] = [
    await world.found("Alpha Town"),
    await world.found("Beta Town"),
    await world.found("Gamma Town"),
  ];
  await world.driver.advance("slot");
  const quote = ({ phone }, playerId: string) => resultOf<any>(phone.act("quote", { playerId }));
  return { world, a, b, c, quote };
}

describe("an auction", () => {
  test("sells most listed players to NPC clubs by its deadline, at no less than the reserve", async () => {
    const { world, a } = await friends(12);
    const listed = world
      .doc(`squads/${a.clubId}`)
      .players.filter(({ position }, i) => position !== "GK" && i % 4 === 0);
    for (const { id } of listed) await resultOf(a.phone.act("listPlayer", { playerId: id }));
    expect(world.doc(`players/${listed[0].id}`).auction).toEqual({
      reserve: listed[0].usualReserve,
      closes: { era: 1, season: 1, week: 3 },
    });
    await world.driver.advance("week");
    expect([world.docs("transfers").length, world.club(a.clubId).offers.length > 0]).toEqual([0, true]);
    await world.driver.advance("week");
    const sales = world.docs("transfers");
    expect(sales.length).toBeGreaterThan(listed.length / 2);
    for (const { playerId, fee } of sales)
      expect(fee).toBeGreaterThanOrEqual(listed.find(({ id }) => id === playerId).usualReserve);
    await world.expectSound();
  });

  test("that is opened while the window is shut waits for the next, and says so if nobody meets the reserve", async () => {
    const { world, a } = await friends(0, 25);
    const playerId = winger(world.club(a.clubId)).id;
    await a.phone.act("listPlayer", { playerId, reserve: 9_000_000 });
    expect(world.doc(`players/${playerId}`).auction.closes.week).toBe(28);
    await world.driver.advance("week", 3);
    expect(world.doc(`players/${playerId}`)).toMatchObject({
      clubId: a.clubId,
      listed: false,
      auction: null,
    });
    expect(world.inbox(a.clubId).at(-1)).toContain("No bid reached the reserve of £9,000,000");
    await world.expectSound();
  });

  test("is held for a released player in any week: the highest bid has him, and his old club hears and gains nothing", async () => {
    const { world, a, b, c, quote } = await friends(0, 15);
    const playerId = winger(world.club(c.clubId)).id;
    await resultOf(c.phone.act("release", { playerId }));
    expect(codeOf(await a.phone.act("signFreeAgent", { playerId }))).toBe("in-auction");
    const { lowestFee, value } = await quote(a, playerId);
    expect(lowestFee).toBe(value - 1_000_000);
    const offerId = await world.bid(a, playerId, lowestFee);
    await world.bid(b, playerId, value);
    expect(codeOf(await c.phone.act("accept", { offerId }))).toBe("no-such-offer");
    await world.driver.advance("week", 2);
    expect(world.docs("transfers")).toMatchObject([
      { playerId, from: null, to: { id: b.clubId }, fee: value },
    ]);
    expect([world.docs("offers", c.clubId), world.club(c.clubId).offers]).toEqual([[], []]);
    await world.expectSound();
  });
});

describe("between people", () => {
  test("any number of accounts can hand one club £1m in a season, and a deal at a fair price is still open", async () => {
    const { world, a, b, c, quote } = await friends(0);
    const worth = () => {
      const { cash, players, settings } = world.club(a.clubId);
      return players.reduce((sum, player) => sum + shownValue(player, settings), cash);
    };
    const ranked = ({ clubId }) =>
      world.doc(`squads/${clubId}`).players.toSorted((x, y) => y.value - x.value);
    async function deal(buyer, seller, playerId: string, price: string) {
      const bid = await buyer.phone.act("bid", { playerId, amount: (await quote(buyer, playerId))[price] });
      return codeOf(bid.result ? await seller.phone.act("accept", { offerId: bid.result.offerId }) : bid);
    }
    const before = worth();
    for (const spare of [b, c]) {
      for (const { id } of ranked(a).slice(-3)) await deal(spare, a, id, "highestFee");
      for (const { id } of ranked(spare).slice(4, 6)) await deal(a, spare, id, "lowestFee");
    }
    expect(worth() - before).toBe(1_000_000);
    expect(world.doc(`finances/${a.clubId}`).giftRoom).toBe(0);
    const cheap = ranked(b).findLast(
      ({ justSigned, cannotSell, position }) => !justSigned && !cannotSell && position !== "GK",
    );
    expect(await deal(a, b, cheap.id, "value")).toBe("applied");
    await world.expectSound();
  });

  test("bids that are each within the limit are checked again as they are accepted, and stay open", async () => {
    const { world, a, b, quote } = await friends(0);
    const dear = world
      .doc(`squads/${b.clubId}`)
      .players.filter(({ value, position }) => value > 1_300_000 && position !== "GK");
    const offers = [];
    for (const { id } of dear.slice(0, 2))
      offers.push(await world.bid(a, id, (await quote(a, id)).lowestFee));
    const answers = [];
    for (const offerId of offers) answers.push(codeOf(await b.phone.act("accept", { offerId })));
    expect([answers, world.club(b.clubId).offers.length]).toEqual([["applied", "fee-out-of-range"], 1]);
  });

  test("a seller sees what stands in a deal's way, a buyer sees an injury, and a named price can be withdrawn", async () => {
    const { world, a, b, quote } = await friends(0);
    const { players } = world.club(b.clubId);
    const [keeper, , ...spare] = players.filter(({ position }) => position === "GK");
    const hurt = players
      .filter((one) => !spare.includes(one))
      .map((one) => (one === keeper ? { ...one, fitAgainWeek: 5 } : one));
    await world.arrange(b.clubId, { players: hurt });
    const terms = await quote(a, keeper.id);
    expect(terms).toMatchObject({
      injuredWeeks: 4,
      sellerObstacle: { message: "Beta Town must keep 2 keepers." },
    });
    expect(world.doc(`players/${keeper.id}`).injuredWeeks).toBe(4);
    const blocked = await world.bid(a, keeper.id, terms.value);
    expect(codeOf(await b.phone.act("accept", { offerId: blocked }))).toBe("squad-too-thin");
    expect(world.doc(`offers/${blocked}_${b.clubId}`)).toMatchObject({
      status: "open",
      obstacle: terms.sellerObstacle,
    });

    const playerId = winger(world.club(b.clubId), 1).id;
    const { value } = await quote(a, playerId);
    const offerId = await world.bid(a, playerId, value);
    await resultOf(b.phone.act("counter", { offerId, amount: value + 1000 }));
    await resultOf(b.phone.act("withdraw", { offerId }));
    expect(codeOf(await a.phone.act("accept", { offerId }))).toBe("no-such-offer");
    expect(codeOf(await b.phone.act("counter", { offerId, amount: value + 2000 }))).toBe("applied");
  });
});

test("a renamed club's old name, and its manager's, leave every document that a phone can read, and the audit holds", async () => {
  const calendar = { weeksPerSeason: 8, windows: [{ firstWeek: 1, activity: [1, 1, 1] }] };
  const world = await testWorld({ npcClubs: 4, settings: { calendar, league: { divisionSize: 4 } } });
  const [rude, friend] = [
    await world.driver.found({ name: "Rude (Town)", kit: KIT, nation: "England" }),
    await world.found("Mill Lane"),
  ];
  await rude.phone.act("appointManager", { name: "Mr Rude", style: "direct" });
  const player = winger(world.club(rude.clubId), 1);
  const offerId = await world.bid(friend, player.id, shownValue(player, world.club(rude.clubId).settings));
  await resultOf(rude.phone.act("accept", { offerId }));
  await world.driver.advance("week", 10);
  const places = () => [
    ...new Set(
      world.store
        .everything()
        .filter(
          ({ path, data }) => /Rude/.test(JSON.stringify(data)) && !/\/(state|log|jobs|actions)\//.test(path),
        )
        .map(({ path }) => path.split("/")[2]),
    ),
  ];
  expect(places()).toEqual(
    expect.arrayContaining("news results transfers honours fixtures offers messages ledger".split(" ")),
  );
  await resultOf(world.operator.act("renameClub", { clubId: rude.clubId, name: "Polite $& Town" }));
  await resultOf(world.operator.act("renameManager", { clubId: rude.clubId, name: "Sam Reed" }));
  await world.expectSound();
  expect(places()).toEqual([]);
  expect(world.docs("news").map(({ headline }) => headline)).toContain("Polite $& Town appoint Sam Reed");
  await world.driver.advance("week");
  await world.expectSound();
});
