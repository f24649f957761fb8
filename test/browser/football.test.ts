import type { Page } from "playwright-core";
import { expect } from "vitest";
import { resultOf } from "../../client/index.js";
import { emulatorBackend } from "../support/emulators.js";
import {
  APP,
  button,
  card,
  follow,
  inviteLink,
  lookAt,
  newPhone,
  openTab,
  sees,
  stat,
  tap,
  test,
} from "./phones.js";

const LAST_WEEK_OF_WINDOW = 9;

async function foundClub(phone: Page, name: string) {
  await phone.getByLabel("Club name").fill(name);
  await tap(phone, "Found the club");
}

async function poundsOf(phone: Page) {
  await openTab(phone, "Club");
  return Number((await stat(card(phone, "Finances"), "Cash").innerText()).replace(/\D/g, ""));
}

test("a manager founds a club and accepts an NPC's bid", async () => {
  // Someone else's world, as the sample is, whose clubs are keen to buy.
  const world = (await (await emulatorBackend()).phone("operator")).footballWorld();
  const settings = { npc: { searchChance: 1, searchesPerWeek: 5 } };
  await resultOf(world.act("create", { name: "Harbour League", npcClubs: 6, seed: "browser", settings }));

  const phone = await newPhone();
  await follow(phone, "Manage a football club");
  await phone.getByRole("link", { name: "Harbour League" }).waitFor();
  await lookAt(phone, "football-worlds");
  await follow(phone, "Harbour League");
  await foundClub(phone, "FC");
  await sees(phone.getByRole("alert"), /3/);
  await lookAt(phone, "football-found");
  await foundClub(phone, "Quayside Rovers");
  await phone.getByLabel("Manager’s name").fill("Robin Vale");
  await lookAt(phone, "football-manager");
  await tap(phone, "Appoint the manager");

  const squad = card(phone, /Squad of/).getByRole("listitem");
  await squad.first().waitFor();
  const size = await squad.count();
  expect(await phone.getByRole("meter", { name: "Fitness" }).count()).toBe(size);
  await squad.nth(3).getByText(/^Age/).click();
  await tap(squad.nth(3), "Put up for sale");
  await sees(squad.nth(3), /· For sale/);
  await lookAt(phone, "football-squad");

  await openTab(phone, "Offers");
  const offer = card(phone, "Offers for your players").getByRole("listitem").first();
  for (let week = 1; week < LAST_WEEK_OF_WINDOW && !(await offer.isVisible()); week++) {
    await tap(phone, "Next week");
    await sees(phone, `week ${week} · slot 1`);
    await button(phone, "Next week")
      .and(phone.getByRole("button", { disabled: false }))
      .waitFor();
  }
  const shown = await offer.innerText();
  const { playerName, buyer, amount } = (await world.views("offers").get())
    .map(({ data }) => data)
    .find(
      (bid) => bid.status === "open" && shown.includes(bid.playerName) && shown.includes(bid.buyer.name),
    )!;
  await lookAt(phone, "football-offers");
  const cashBefore = await poundsOf(phone);
  await openTab(phone, "Offers");
  await tap(offer, "Accept");
  await sees(card(phone, "Ended"), "Completed");

  await openTab(phone, "Squad");
  await card(phone, `Squad of ${size - 1}`).waitFor();
  expect(await poundsOf(phone)).toBe(cashBefore + amount);
  await lookAt(phone, "football-club");
  await openTab(phone, "Inbox");
  await sees(card(phone, "Inbox"), playerName);
  await lookAt(phone, "football-inbox");
  await openTab(phone, "News");
  await sees(card(phone, "News").getByRole("listitem").filter({ hasText: playerName }), buyer.name);
  await lookAt(phone, "football-news");

  await openTab(phone, "Search");
  await phone.getByLabel("Position").selectOption("Striker");
  const striker = card(phone, "Find a player").getByRole("listitem").last();
  await striker.getByText(/^Age/).click();
  await lookAt(phone, "football-search");
  await tap(striker, "Bid");
  await sees(phone, "is under Offers");
  await openTab(phone, "Offers");
  await tap(card(phone, "Your bids"), "Withdraw");
  await sees(card(phone, "Ended"), "Withdrawn");
});

test("an operator invites a guest to a closed world, then renames their club and hands it over", async () => {
  const operator = await newPhone(`${APP}/#/host/football`);
  await operator.getByLabel("Computer clubs").fill("3");
  await operator.getByLabel("By invitation").check();
  await lookAt(operator, "football-new-world");
  await tap(operator, "Create the world");

  const guest = await newPhone(await inviteLink(operator));
  await tap(guest, "Join");
  await foundClub(guest, "Invited Athletic");
  await sees(card(operator, "Strongest clubs"), "Invited Athletic");
  await tap(operator, "Next tick");
  await sees(operator, "week 1 · slot 1");
  expect(await card(operator, "Strongest clubs").getByRole("listitem").count()).toBe(4);
  await lookAt(operator, "football-operator");

  await operator.getByLabel("Name begins with").fill("Invited A");
  await tap(operator, "Search");
  const found = operator.getByRole("region", { name: "Clubs", exact: true }).getByRole("listitem");
  await found.getByText("run by a person").click();
  await found.getByLabel("New name").fill("Invited Albion");
  await tap(found, "Rename");
  await sees(found, "Invited Albion");
  await lookAt(operator, "football-operator-club");
  await tap(found, "Hand it to the computer");
  await button(guest, "Found the club").waitFor();
});
