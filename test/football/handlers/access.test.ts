import { expect, test } from "vitest";
import { resultOf } from "../../../client/receipt.js";
import { KIT } from "../clubs.js";
import { codeOf, NO_NPC_BIDS, shortSeason, testWorld } from "../testWorld.js";

const founding = (name: string, code: string) => ({ name, code, kit: KIT, nation: "England" }) as const;

test("a chairman who is put out of an invite-only world is told, and the code that he knows is dead", async () => {
  const world = await testWorld({ inviteOnly: true });
  const old = world.driver.joinCode;
  const { phone, uid, clubId } = await world.driver.found(founding("Mill Lane", old));
  const { joinCode } = await resultOf(world.operator.act("handToNpc", { clubId }));
  expect(await phone.view("formerChairmen", uid).get()).toEqual({
    clubId,
    clubName: "Mill Lane",
    reason: "handed-over",
  });
  for (const account of [phone, await world.newPhone()]) {
    expect(codeOf(await account.act("foundClub", founding("Back Again", old)))).toBe("wrong-code");
  }
  const changed = await resultOf(world.operator.act("changeCode", {}));
  expect(world.store.find({ collection: "joinCodes" }).map(({ id }) => id)).toEqual([changed.joinCode]);
  expect(codeOf(await phone.act("foundClub", founding("Back Again", joinCode)))).toBe("wrong-code");
  expect(codeOf(await phone.act("foundClub", founding("Back Again", changed.joinCode)))).toBe("applied");
  await world.expectSound();
});

test("a rejoin code moves a club to one new phone, once", async () => {
  const world = await testWorld();
  const [lost, other] = [await world.found("Mill Lane"), await world.found("Quay Street")];
  const { clubId } = lost;
  const issue = async () => (await resultOf(world.operator.act("issueRejoinCode", { clubId }))).code!;
  const [replaced, code] = [await issue(), await issue()];
  expect(world.store.peek(`joinCodes/${code}`)!.data).toMatchObject({
    opens: "rejoin",
    seatName: "Mill Lane",
  });
  const phones = [await world.newPhone(), await world.newPhone()];
  expect(codeOf(await phones[0].act("join", { code: replaced }))).toBe("wrong-code");
  expect(codeOf(await other.phone.act("join", { code }))).toBe("already-chairman");

  const receipts = await world.race(...phones.map((phone) => () => phone.act("join", { code })));
  expect(receipts.map(codeOf).sort()).toEqual(["applied", "wrong-code"]);
  const winner = phones[receipts.findIndex(({ status }) => status === "applied")];
  expect(await winner.view("squads", clubId).get()).toMatchObject({ seat: clubId });
  await expect(lost.phone.view("squads", clubId).get()).rejects.toThrow();
  expect(await lost.phone.view("formerChairmen", lost.uid).get()).toMatchObject({ reason: "moved" });
  await world.expectSound();
});

test("only an operator deletes a world, and only the receipt stays", async () => {
  const world = await testWorld({ settings: { league: true } });
  const { phone, clubId } = await world.found("Mill Lane");
  await world.operator.act("issueRejoinCode", { clubId });
  expect(codeOf(await phone.delete())).toBe("not-allowed");
  expect(codeOf(await world.operator.delete())).toBe("applied");
  expect(world.store.everything().map(({ data }) => data.type)).toEqual(["delete"]);
});

test("the news of one tick is in the order in which it happened", async () => {
  const world = await testWorld({ npcClubs: 0 });
  const [first] = [await world.found("Zebra Town"), await world.found("Alpha Town")];
  await first.phone.act("appointManager", { name: "Sam Reed", style: "direct" });
  expect(
    world
      .docs("news")
      .sort((a, b) => a.order - b.order)
      .map(({ headline }) => headline),
  ).toEqual(["A new club: Zebra Town", "A new club: Alpha Town", "Zebra Town appoint Sam Reed"]);
});

test("messages and ended offers are kept for their season and the next, and the ledger for good", async () => {
  const world = await testWorld({ npcClubs: 1, settings: { ...NO_NPC_BIDS, calendar: shortSeason(3) } });
  await world.bid(await world.found("Mill Lane"), "npc1-20", 10_000);
  const fromSeasonOne = () => [
    world.docs("offers").length,
    ...["messages", "ledger"].map((name) => world.docs(name).filter(({ date }) => date.season === 1).length),
  ];
  await world.driver.advance("week", 5);
  const [offers, messages, ledger] = fromSeasonOne();
  expect([offers, messages > 0]).toEqual([2, true]);
  await world.driver.advance("week");
  expect(fromSeasonOne()).toEqual([0, 0, ledger]);
  await world.expectSound();
});
