import { randomFor } from "../../../functions/src/core/index.js";
import { describe, expect, test } from "vitest";
import type { Club } from "../../../functions/src/football/club/club.js";
import { shownValue } from "../../../functions/src/football/club/squadPlayer.js";
import { listingOf } from "../../../functions/src/football/views/playerViews.js";
import { answerOffer, askingPrice } from "../../../functions/src/football/npc/selling.js";
import {
  approach,
  bidFor,
  npcBid,
  nextSearch,
  pickTarget,
  searchesThisWeek,
} from "../../../functions/src/football/npc/buying.js";
import { draftOffer } from "../../../functions/src/football/transfers/bid.js";
import { roundOfferAmount } from "../../../functions/src/football/index.js";
import { answerIn, openOffer } from "../../../functions/src/football/club/openOffers.js";
import { after, messagesOf, npcClub, personsClub, tickOf, valueOf, winger } from "../clubs.js";

const club = npcClub(0);
const rival = npcClub(1);

/** The same club under 400 seeds, so that only the one change differs between two calls. */
const clones = (changes: Partial<Club>) =>
  Array.from({ length: 400 }, (_, seed) => ({ ...club, seed: String(seed), ...changes }));
const mean = (numbers: number[]) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const withOveralls = (shift: number) =>
  club.players.map((player) => ({ ...player, overall: player.overall + shift }));

describe("the number of bids", () => {
  const bids = (changes: Partial<Club>) => mean(clones(changes).map(searchesThisWeek));
  const scouts = (count: number) => Array(count).fill(club.scouts[0]);

  test.each<[string, Partial<Club>, Partial<Club>]>([
    ["rises with the week's activity", { tick: tickOf(6) }, { tick: tickOf(1) }],
    ["rises with cash", { cash: 1_000_000 }, { cash: 20_000_000 }],
    ["rises with scouting capacity", { scouts: scouts(1) }, { scouts: scouts(5) }],
    ["falls with signings this season", { signingsThisSeason: 6 }, { signingsThisSeason: 0 }],
  ])("%s", (_, fewer, more) => expect(bids(more)).toBeGreaterThan(1.3 * bids(fewer)));

  test.each<[string, Partial<Club>]>([
    ["outside the windows", { tick: tickOf(10) }],
    ["in debt", { cash: -1 }],
    ["at a person's club", { chairman: "someone" }],
  ])("is 0 %s", (_, changes) => expect(bids(changes)).toBe(0));
});

describe("the target", () => {
  const usual = {
    ...listingOf(rival, winger(rival)),
    overall: 68,
    scoutedPotential: 68,
    age: 25,
    value: 1_000_000,
  };
  const choice = (manager, ...found) =>
    pickTarget({ ...club, manager: { ...club.manager!, ...manager } }, found)?.id;

  test("follows the manager's playing style", () => {
    const sprinter = {
      ...usual,
      id: "sprinter",
      attributes: { ...usual.attributes, acceleration: 95, sprintSpeed: 95 },
    };
    const passer = {
      ...usual,
      id: "passer",
      attributes: { ...usual.attributes, shortPassing: 85, vision: 85 },
    };
    expect(["counter-attack", "possession"].map((style) => choice({ style }, sprinter, passer))).toEqual([
      "sprinter",
      "passer",
    ]);
  });

  test("follows the manager's preferred age", () => {
    const found = [21, 29].map((age) => ({ ...usual, id: `aged ${age}`, age }));
    expect([20, 30].map((preferredAge) => choice({ preferredAge }, ...found))).toEqual([
      "aged 21",
      "aged 29",
    ]);
  });

  test("follows the team rating", () => {
    const grade = (shift: number) =>
      mean(clones({ players: withOveralls(shift) }).map((one) => nextSearch(one)!.grade));
    expect(grade(10) - grade(0)).toBeCloseTo(2, 1);
    expect(
      [0, 10].map((shift) => pickTarget({ ...club, players: withOveralls(shift) }, [usual])?.id),
    ).toEqual([usual.id, undefined]);
  });

  test("follows need", () => {
    const share = (players) =>
      mean(clones({ players }).map((one) => Number(nextSearch(one)!.position === "ST")));
    expect(share(club.players.filter(({ position }) => position !== "ST"))).toBeGreaterThan(
      3 * share(club.players),
    );
  });

  test("is rather a listed player, and never the club's own or a new signing", () => {
    expect(choice({}, usual, { ...usual, id: "listed", listed: true })).toBe("listed");
    expect(choice({}, { ...usual, holderId: club.id }, { ...usual, justSigned: true })).toBeUndefined();
  });
});

describe("the amount", () => {
  const player = winger(rival, 1);
  const lean = {
    ...club,
    players: club.players.map((one) => ({ ...one, contract: { ...one.contract, salary: 1000 } })),
  };
  const amountOf = (postings) => postings[0]?.event.offer.amount;

  test("is the player's value with some spread, rounded", () => {
    const amounts = clones({}).map((buyer) => amountOf(approach(buyer, rival, player.id)));
    expect(amounts).toEqual(amounts.map(roundOfferAmount));
    expect(new Set(amounts).size).toBeGreaterThan(2);
    expect(mean(amounts) / shownValue(player, club.settings)).toBeCloseTo(1.15, 0.5);
  });

  test("goes by the scouted potential, not the true one", () => {
    const gem = { ...rival, players: rival.players.map((one) => ({ ...one, potential: 99 })) };
    expect(approach(club, gem, player.id)).toEqual(approach(club, rival, player.id));
  });

  const worth = (share: number) =>
    npcBid(randomFor("test"), player, {
      ...club.settings,
      npc: { ...club.settings.npc, bidSpread: 0, bidShare: share / shownValue(player, club.settings) },
    });

  test("is at least £10,000", () => expect(worth(1200)).toBe(10_000));

  test("is no bid for an NPC with £1.1m that would bid £1.05m, which rounds to £1.25m", () => {
    expect(bidFor({ ...lean, cash: 1_100_000 }, rival, player, worth(1_050_000))).toEqual([]);
    expect(amountOf(bidFor({ ...lean, cash: 1_250_000 }, rival, player, worth(1_050_000)))).toBe(1_250_000);
  });

  test("must be affordable beside the club's open bids", () => {
    const buyer = { ...lean, cash: 1_500_000 };
    const committed = after(buyer, bidFor(buyer, rival, winger(rival, 2), 800_000));
    expect([700_000, 710_000].map((wish) => amountOf(bidFor(committed, rival, player, wish)))).toEqual([
      700_000,
      undefined,
    ]);
  });
});

describe("an NPC's answer", () => {
  const buyer = personsClub("a", { cash: 1e9 });
  function answer(seller: Club, player, amount: number) {
    const offer = valueOf(draftOffer(buyer, seller, { playerId: player.id, amount }));
    const bidder = after(buyer, openOffer(offer));
    const postings = answerOffer(after(seller, openOffer(offer)), bidder, offer);
    return { ending: answerIn(postings, offer).status, message: messagesOf(after(bidder, postings))[0] };
  }
  const star = { ...winger(club), overall: 78, scoutedPotential: 78 };
  const around = (players) => ({ ...club, players: [star, ...players.filter(({ id }) => id !== star.id)] });
  const value = shownValue(star, club.settings);

  test("weighs the amount against the player's value, and tells the bidder", () => {
    const strong = around(withOveralls(20));
    expect(answer(strong, star, Math.floor(value * 0.7))).toMatchObject({
      ending: "rejected",
      message: expect.stringContaining("worth more"),
    });
    expect(answer(strong, star, value)).toMatchObject({
      ending: "completed",
      message: expect.stringContaining("was accepted"),
    });
  });

  test("asks more for a player who matters to the team rating", () => {
    const weak = around(club.players);
    expect(answer(weak, star, value)).toMatchObject({
      ending: "rejected",
      message: expect.stringContaining("matters so much"),
    });
    expect(answer(weak, star, askingPrice(weak, star)).ending).toBe("completed");
  });

  test("keeps a short squad together, unless it is in debt: then it lists everyone and sells for less", () => {
    const short = around(withOveralls(20).slice(-20));
    expect(answer(short, star, 5 * value).message).toContain("cannot spare him");
    const indebted = { ...short, cash: -1 };
    expect(listingOf(indebted, star).listed).toBe(true);
    expect(answer(indebted, star, Math.round(0.8 * value)).ending).toBe("completed");
  });
});
