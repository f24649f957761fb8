import { describe, expect, test } from "vitest";
import { catchUp } from "../../../functions/src/football/clubUnit/catchUp.js";
import { playerOf, type Club } from "../../../functions/src/football/club/club.js";
import { release, renew, salaryExpectedAt } from "../../../functions/src/football/club/contracts.js";
import { contractLength } from "../../../functions/src/football/players/contractLength.js";
import { draftOffer } from "../../../functions/src/football/transfers/bid.js";
import { completeTransfer } from "../../../functions/src/football/transfers/completion.js";
import { signFreeAgent } from "../../../functions/src/football/transfers/signing.js";
import { openOffer } from "../../../functions/src/football/club/openOffers.js";
import { after, birthplace, messagesOf, papersOf, personsClub, tickOf, valueOf, winger } from "../clubs.js";

const anyFee = birthplace({ settings: { offers: { feeBand: null } } });

function withBid(world = anyFee, pick = winger) {
  const [buyer, seller] = [personsClub("a", {}, world), personsClub("b", {}, world)];
  const player = pick(seller);
  const offer = valueOf(draftOffer(buyer, seller, { playerId: player.id, amount: 1_250_000 }));
  return { player, offer, buyer: after(buyer, openOffer(offer)), seller: after(seller, openOffer(offer)) };
}

const copies = (player, count: number, changes = {}) =>
  Array.from({ length: count }, (_, i) => ({ ...player, id: `x${i}`, ...changes }));
const codeOf = (result) => result.refusal?.code;

describe("a bid", () => {
  const [buyer, seller] = [personsClub("a", {}, anyFee), personsClub("b", {}, anyFee)];
  const terms = { playerId: winger(seller).id, amount: 500_000 };

  test("between people lies near the player's value, also in a world without a league", () => {
    expect(codeOf(draftOffer(personsClub("a"), personsClub("b"), terms))).toBe("fee-out-of-range");
  });

  test("reaches the seller as a message with the short fee, and the exact one", () => {
    const { seller, player } = withBid();
    expect(messagesOf(seller)).toEqual([`Club a have offered £1.3m (£1,250,000) for ${player.name}.`]);
  });

  test("gives the exact fee too, in a world with a league", () => {
    const { seller } = withBid(birthplace({ settings: { league: true, offers: { feeBand: null } } }));
    expect(messagesOf(seller)[0]).toContain("£1.3m (£1,250,000)");
  });

  test.each([
    ["own-player", () => draftOffer(seller, seller, terms)],
    ["window-closed", () => draftOffer({ ...buyer, tick: tickOf(10) }, seller, terms)],
    ["bid-too-low", () => draftOffer(buyer, seller, { ...terms, amount: 9999 })],
    ["not-enough-cash", () => draftOffer({ ...buyer, cash: 499_999 }, seller, terms)],
    ["in-debt", () => draftOffer({ ...buyer, cash: -1 }, seller, terms)],
    [
      "salary-too-low",
      () => draftOffer(buyer, seller, { ...terms, salary: salaryExpectedAt(buyer, winger(seller)) - 1 }),
    ],
    ["already-bid", () => draftOffer(withBid().buyer, withBid().seller, terms)],
  ])("is refused as %s", (code, bid) => expect(codeOf(bid())).toBe(code));

  test("is refused past 12 for a club and past 10 for a player", () => {
    const { offer } = withBid();
    const busyBuyer = { ...buyer, offers: copies(offer, 12, { playerId: "other" }) };
    expect(draftOffer(busyBuyer, seller, terms)).toMatchObject({
      refusal: { code: "limit-reached", message: expect.stringContaining("12") },
    });
    expect(draftOffer(buyer, { ...seller, offers: copies(offer, 10) }, terms)).toMatchObject({
      refusal: { message: expect.stringContaining("10") },
    });
  });

  test.each([
    [1, 3, "no answer in time"],
    [8, 9, "window has closed"],
    [30, 30, "window has closed"],
  ])("made in week %i expires after week %i, at both clubs", (week, lastWeek, reason) => {
    const { buyer, seller } = withBid(birthplace({ week }));
    for (const club of [buyer, seller]) {
      expect(catchUp(club, tickOf(lastWeek) + 2).offers).toHaveLength(1);
      const later = catchUp(club, tickOf(lastWeek + 1));
      expect(later.offers).toEqual([]);
      expect(messagesOf(later).at(-1)).toContain(reason);
    }
  });

  test("lapses when the player retires", () => {
    const settings = {
      calendar: { windows: [{ firstWeek: 51, activity: [1, 1] }] },
      players: { retirement: { firstAge: 18, lastAge: 18 } },
    };
    const { buyer, seller, player } = withBid(birthplace({ week: 52, settings }));
    const [buyerLater, sellerLater] = [buyer, seller].map((club) => catchUp(club, tickOf(53)));
    expect(messagesOf(sellerLater).find((text) => text.startsWith("Retired"))).toContain(player.name);
    for (const club of [buyerLater, sellerLater])
      expect(papersOf(club, "closedOffer")).toMatchObject([{ ending: "lapsed" }]);
    expect(buyerLater.offers).toEqual([]);
  });
});

describe("an accepted offer", () => {
  const { buyer, seller, player, offer } = withBid();

  test("moves fee and player, with a contract by age and rating, history, news and messages", () => {
    const { postings } = completeTransfer(seller, buyer, offer);
    const [newClub, oldClub] = [after(buyer, postings), after(seller, postings)];
    expect([newClub.cash - buyer.cash, oldClub.cash - seller.cash]).toEqual([-1_250_000, 1_250_000]);
    expect(playerOf(oldClub, player.id)).toBeUndefined();
    expect(playerOf(newClub, player.id)!.contract).toEqual({
      salary: offer.salary,
      lastSeason: contractLength(player),
    });
    expect(papersOf(newClub, "transfer")).toMatchObject([
      { playerId: player.id, from: { id: "b" }, to: { id: "a" }, fee: 1_250_000 },
    ]);
    expect(papersOf(newClub, "story")).toMatchObject([{ headline: `Club a sign ${player.name}` }]);
    for (const club of [newClub, oldClub]) expect(messagesOf(club).join()).toContain("was accepted");
  });

  test("bars a resale until the next window", () => {
    const newClub = after(buyer, completeTransfer(seller, buyer, offer).postings);
    const bidIn = (week: number) =>
      draftOffer(catchUp(personsClub("c", {}, anyFee), tickOf(week)), catchUp(newClub, tickOf(week)), {
        playerId: player.id,
        amount: 10_000,
      });
    expect([9, 27].map((week) => codeOf(bidIn(week)))).toEqual(["just-signed", undefined]);
  });

  const others = seller.players.filter((other) => other !== player);
  const notAttackers = others.filter(({ position }) => position !== "W" && position !== "ST");
  test.each<[string, string, Partial<Club>, Partial<Club>]>([
    ["no-such-player", "is no longer at", {}, { players: others }],
    ["not-enough-cash", "cannot pay £1.3m", { cash: 1_249_999 }, {}],
    ["squad-full", "33 players", { players: copies(player, 33, { position: "CB", overall: 90 }) }, {}],
    ["position-full", "more than 7 at W", { players: copies(player, 11, { overall: 90 }) }, {}],
    ["squad-too-thin", "must keep 18 players", {}, { players: [player, ...others.slice(0, 17)] }],
    [
      "squad-too-thin",
      "must keep 4 attackers",
      {},
      { players: [player, ...copies(player, 3), ...notAttackers] },
    ],
    ["no-such-offer", "no longer stand by", { offers: [] }, {}],
  ])(
    "fails as %s (%s), nothing moves, and it stays open if that can be mended",
    (code, words, buyerChanges, sellerChanges) => {
      const clubs = [
        { ...buyer, ...buyerChanges },
        { ...seller, ...sellerChanges },
      ];
      const { postings, failure } = completeTransfer(clubs[1], clubs[0], offer);
      expect(failure).toMatchObject({ code, message: expect.stringContaining(words) });
      for (const club of clubs) {
        const offers = code.startsWith("no-such") ? [] : [offer];
        expect(after(club, postings)).toMatchObject({ cash: club.cash, players: club.players, offers });
      }
    },
  );

  test("keeps the salary that was agreed, though the buyer's team has since got weaker", () => {
    const weaker = { ...buyer, players: buyer.players.map((one) => ({ ...one, overall: 40 })) };
    expect(salaryExpectedAt(weaker, player)).toBeGreaterThan(offer.salary);
    const { postings } = completeTransfer(seller, weaker, offer);
    expect(playerOf(after(weaker, postings), player.id)!.contract).toEqual({
      salary: offer.salary,
      lastSeason: offer.contractSeasons,
    });
  });

  test("fails if it would leave one keeper", () => {
    const keepers = (club: Club) => club.players.filter(({ position }) => position === "GK");
    const bid = withBid(anyFee, (club) => keepers(club)[0]);
    const players = bid.seller.players.filter((one) => !keepers(bid.seller).slice(2).includes(one));
    expect(completeTransfer({ ...bid.seller, players }, bid.buyer, bid.offer).failure?.message).toBe(
      "Club b must keep 2 keepers.",
    );
  });
});

describe("contracts", () => {
  const club = personsClub("a");
  const withContract = (lastSeason: number) => ({ ...winger(club), contract: { salary: 2000, lastSeason } });

  test("are renewed in their last two seasons, at the salary that the player expects", () => {
    const renewed = after(club, valueOf(renew(club, withContract(2), 3)));
    expect(playerOf(renewed, winger(club).id)!.contract).toEqual({
      salary: salaryExpectedAt(club, winger(club)),
      lastSeason: 4,
    });
    const refused = [
      renew(club, withContract(3)),
      renew(club, withContract(2), 1),
      renew(club, withContract(1), 6),
    ];
    expect(refused.map(codeOf)).toEqual(Array(3).fill("cannot-renew"));
  });

  test("are paid off at half of the wages to come, and the player's offers lapse", () => {
    const { seller, buyer, player } = withBid();
    const postings = valueOf(release(seller, { ...player, contract: { salary: 2000, lastSeason: 2 } }));
    expect(after(seller, postings)).toMatchObject({
      cash: seller.cash - 103_000,
      freeAgents: [{ id: player.id }],
      offers: [],
    });
    expect(messagesOf(after(buyer, postings)).at(-1)).toContain("has been released");
    expect(codeOf(release({ ...seller, cash: 0 }, player))).toBe("not-enough-cash");
  });

  test("a free agent costs no fee, in any week, but does not go back", () => {
    const world = birthplace({ week: 15 });
    const [first, second] = [personsClub("a", { chairman: null }, world), personsClub("b", {}, world)];
    const { id } = winger(first);
    const holder = after(first, valueOf(release(first, winger(first))));
    const postings = valueOf(signFreeAgent(second, holder, id));
    expect(after(holder, postings).freeAgents).toEqual([]);
    expect(after(second, postings).cash).toBe(second.cash);
    expect(papersOf(after(second, postings), "transfer")).toMatchObject([
      { playerId: id, from: null, fee: 0 },
    ]);
    expect(codeOf(signFreeAgent(holder, holder, id))).toBe("own-player");
  });
});
