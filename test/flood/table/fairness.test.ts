import { describe, expect, it } from "vitest";
import { resultOf } from "../../../client/common.js";
import { debriefOf } from "../../../functions/src/flood/debrief/index.js";
import { balanceOf, BOTS, readTable } from "../../../functions/src/flood/index.js";
import { readerOn } from "../../support/reader.js";
import { scenario2025, scenarioWith } from "../given.js";
import { openTable, verdictOf, type Room } from "../room.js";

const debriefAt = async ({ backend, table }: Room) =>
  debriefOf([await readTable(readerOn(backend.store), table.id)]);

/** Ann is in debt, which costs her a point at the start of each round. */
async function afterRoundOne() {
  const room = await openTable();
  await room.give("ann", "N01");
  await room.give("bob", "U04");
  await room.roll(9, 12);
  return room;
}

describe("a round that was never rolled", () => {
  it("changes neither the standings nor the debrief", async () => {
    const [ended, opened] = [await afterRoundOne(), await afterRoundOne()];
    await resultOf(ended.table.act("endGame", { round: 1 }));
    await opened.next();
    await opened.install("bob", "personal-improvements");
    await resultOf(opened.table.act("endGame", { round: 2 }));

    expect(await opened.group()).toMatchObject({
      isRoundVoid: true,
      standings: (await ended.group()).standings,
    });
    const [expected, debrief] = [await debriefAt(ended), await debriefAt(opened)];
    const figures = ({ rounds, players, measures, byHousehold }) => ({
      rounds,
      measures,
      byHousehold,
      players: players.map(({ money, satisfaction, rank }) => [money, satisfaction, rank]),
    });
    expect(debrief.rounds).toEqual([1]);
    expect(figures(debrief)).toEqual(figures(expected));
  });
});

describe("whoever sits out a roll without a house", () => {
  it("comes after those who ran the risk, in the standings and in the debrief", async () => {
    const room = await openTable(scenarioWith({}, { movePenalty: 0 }));
    await room.give("ann", "N01");
    await room.give("bob", "U04");
    await room.roll(1, 1);
    await room.next();
    await resultOf(room.table.act("sell", { round: 2, seat: "ann" }));
    await room.roll(10, 12);
    await resultOf(room.table.act("endGame", { round: 2 }));

    const [first, second] = (await room.group()).standings!;
    expect([first, second]).toMatchObject([
      { seat: "bob", rank: 1 },
      { seat: "ann", rank: 2, satOut: 1 },
    ]);
    expect(second!.satisfaction).toBeGreaterThan(first!.satisfaction);
    const { players } = await debriefAt(room);
    expect(Object.fromEntries(players.map(({ seat, rank }) => [seat, rank]))).toEqual({ bob: 1, ann: 2 });
  });

  it("wins no simulated game either", () => {
    const houses = scenario2025.houses.map((house) => ({ ...house, price: house.price * 3 }));
    const { byWelfareType } = balanceOf(
      { scenario: { ...scenario2025, houses }, bots: BOTS, players: 6, seed: "1" },
      40,
    );
    const houseless = byWelfareType.filter(({ homelessShare }) => homelessShare === 1);
    expect(houseless).not.toEqual([]);
    expect(houseless.map(({ winShare }) => winShare)).toEqual(houseless.map(() => 0));
  });
});

describe("someone who joins after the dice", () => {
  it("can do nothing in that round, and starts the next as anyone would, with every empty house to ask for", async () => {
    const room = await afterRoundOne();
    const phone = await room.backend.phone();
    await resultOf(phone.join(room.joinCode));
    const late = phone.floodTable(room.table.id);
    expect((await room.group()).players.at(-1)).toMatchObject({ startsNextRound: true, ready: true });
    expect(await room.playerRound("p1")).toBeUndefined();
    for (const sender of [late, room.table])
      expect(await verdictOf(sender.act("buy", { round: 1, seat: "p1", house: "U05" }))).toBe("too-early");

    await room.next();
    await room.goTo("buying");
    const { welfareType, spendableIncome, houseOffers } = await room.playerRound("p1");
    const household = scenario2025.welfareTypes.find(({ id }) => id === welfareType)!;
    expect(spendableIncome).toBe(household.initialMoney + household.roundIncome - household.livingCosts);
    const empty = scenario2025.houses.filter(
      ({ code, availableRound }) => availableRound <= 2 && !["N01", "U04"].includes(code),
    );
    expect(houseOffers.map(({ house }) => house)).toEqual(empty.map(({ code }) => code));
    expect(await verdictOf(late.act("buy", { round: 2, house: "U10" }))).toBe("applied");
    await room.approveAll();
    await room.roll(1, 1);
    await resultOf(room.table.act("endGame", { round: 2 }));
    expect((await room.group()).standings!.find(({ seat }) => seat === "p1")).not.toHaveProperty("satOut");
  });
});
