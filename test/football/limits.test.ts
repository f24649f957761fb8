import { expect, test } from "vitest";
import { release } from "../../functions/src/football/club/contracts.js";
import { invest } from "../../functions/src/football/moves/investments.js";
import { draftOffer } from "../../functions/src/football/transfers/bid.js";
import { after, birthplace, KIT, personsClub, valueOf, winger } from "./clubs.js";
import { testWorld } from "./testWorld.js";

async function worldWith(changes) {
  const world = await testWorld({ npcClubs: 1 });
  const path = `${world.driver.path}/state/current`;
  const body = JSON.stringify({ ...JSON.parse(world.store.peek(path)!.data.body as string), ...changes });
  await world.store.commit([{ op: "update", path, data: { body } }]);
  return world;
}

const refusal = (code: string, words: string) => ({
  refusal: { code, message: expect.stringContaining(words) },
});

test("a world of 100,000 clubs takes no more", async () => {
  const phone = await (await worldWith({ clubs: 100_000 })).newPhone();
  const receipt = await phone.act("foundClub", { name: "Mill Lane", kit: KIT, nation: "England" });
  expect(receipt).toMatchObject(refusal("limit-reached", "100,000 clubs"));
});

test("an operator cannot ask for more than 160 steps at once, nor have more than 20,000 ticks waiting", async () => {
  const { operator } = await worldWith({ dueTick: 20_000 });
  expect(await operator.act("advance", { count: 161 })).toMatchObject(
    refusal("malformed-action", "at most 160"),
  );
  expect(await operator.act("advance", {})).toMatchObject(refusal("limit-reached", "20,000 ticks"));
});

test("a match has at most 60 players, of at most 150 minutes", async () => {
  const { operator } = await testWorld({ npcClubs: 1 });
  const report = (count: number, minutes: number) =>
    operator.act("reportMatch", {
      matchId: "m",
      players: Array.from({ length: count }, (_, i) => ({ playerId: `npc1-${i + 1}`, minutes })),
    });
  expect(await report(61, 90)).toMatchObject(refusal("malformed-action", "at most 60"));
  expect(await report(1, 151)).toMatchObject(refusal("malformed-action", "at most 150"));
});

test("a bid cannot promise more than £100m a week", async () => {
  const { phone } = await (await testWorld({ npcClubs: 1 })).found("Mill Lane");
  const receipt = await phone.act("bid", { playerId: "npc1-20", amount: 50_000, salary: 100_000_001 });
  expect(receipt).toMatchObject(refusal("malformed-action", "salary"));
});

test("a club's twenty-first free agent pushes out its first", () => {
  const fresh = personsClub("a");
  const club = {
    ...fresh,
    freeAgents: Array.from({ length: 20 }, (_, i) => ({ ...winger(fresh), id: `x${i}` })),
  };
  const ids = after(club, valueOf(release(club, winger(club)))).freeAgents.map(({ id }) => id);
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([20, "x1", winger(club).id]);
});

test("a club has at most 50 offers to answer, and 8 scouts", () => {
  const world = birthplace({ settings: { league: true } });
  const [buyer, seller] = [personsClub("a", {}, world), personsClub("b", { chairman: null }, world)];
  const terms = { playerId: winger(seller).id, amount: 50_000 };
  const offers = Array(50).fill({ ...valueOf(draftOffer(buyer, seller, terms)), playerId: "other" });
  expect(draftOffer(buyer, { ...seller, offers: offers.slice(1) }, terms).ok).toBe(true);
  expect(draftOffer(buyer, { ...seller, offers }, terms)).toMatchObject(
    refusal("limit-reached", "50 open offers"),
  );
  const hire = (count: number) =>
    invest({ ...buyer, scouts: Array(count).fill(buyer.scouts[0]) }, {
      type: "hireScout",
      payload: {},
    } as any);
  expect([hire(7), hire(8)]).toMatchObject([{ ok: true }, refusal("limit-reached", "8 scouts")]);
});
