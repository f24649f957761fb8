import type { Page } from "playwright-core";
import { expect } from "vitest";
import { emulatorBackend } from "../support/emulators.js";
import {
  button,
  card,
  FIRESTORE,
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

const MALLORY = "<script>alert(1)</script>";

async function joinAs(name: string, link: string) {
  const phone = await newPhone(link);
  await phone.getByLabel("Your name").fill(name);
  await lookAt(phone, "flood-join");
  await phone.getByLabel("Your name").press("Enter");
  await phone.getByRole("heading", { name: `${name} at Table 1` }).waitFor();
  return phone;
}

async function answerSurvey(phone: Page) {
  await phone
    .getByRole("group", { name: /your house floods/ })
    .getByLabel("2")
    .check();
  await phone
    .getByRole("group", { name: /dykes and drains/ })
    .getByLabel("4")
    .check();
  await tap(phone, "Send answers");
  await button(phone, "Change answers").waitFor();
}

async function enterDice(facilitator: Page, rain: number, river: number) {
  await facilitator.getByLabel("Rain die").fill(String(rain));
  await facilitator.getByLabel("River die").fill(String(river));
  await tap(facilitator, /^(Enter|Correct)$/);
}

/** The page is lost while its move is unsent, so only the outbox in storage can deliver it. */
async function buySandbagsOffline(phone: Page) {
  await phone.getByLabel(/Sandbags/).check();
  await phone.context().setOffline(true);
  await tap(phone, /^Buy for/);
  await sees(phone, "No connection. 1 move saved");
  await lookAt(phone, "flood-player-offline");
  // The app's own files can be loaded again, but the database is still out of reach.
  await phone.route(FIRESTORE, (route) => route.abort());
  await phone.context().setOffline(false);
  await phone.reload();
  await sees(phone, "No connection. 1 move saved");
  await phone.unroute(FIRESTORE);
  await sees(phone, "You are ready.");
}

test("a facilitator and two players play a round, and see the damage", async () => {
  const facilitator = await newPhone();
  await follow(facilitator, "Run a flood workshop");
  await button(facilitator, "Open the workshop").waitFor();
  await lookAt(facilitator, "flood-host-new");
  await tap(facilitator, "Open the workshop");
  const link = await inviteLink(facilitator);
  const ada = await joinAs("Ada", link);
  const mallory = await joinAs(MALLORY, link);
  await lookAt(ada, "flood-player-news");
  await tap(ada, "I’m ready");
  await sees(card(facilitator, "1 of 2 ready"), MALLORY);
  await lookAt(facilitator, "flood-host-invite");

  // Households are dealt at random, so each asks for a house that any can afford.
  await tap(facilitator, "On to buying");
  await button(ada, "Buy U09").waitFor();
  await lookAt(ada, "flood-player-buying");
  await tap(ada, "Buy U09");
  await tap(mallory, "Buy U09");
  const requests = card(facilitator, "To approve").getByRole("listitem");
  await requests.nth(1).waitFor();
  await lookAt(facilitator, "flood-host-approvals");
  await tap(requests.filter({ hasText: MALLORY }), "Reject");
  await sees(mallory, "The facilitator said no.");
  await tap(requests.filter({ hasText: "Ada" }), "Approve");
  await sees(ada, "You are ready.");
  await tap(mallory, "Buy U10");
  await sees(mallory, "Waiting for approval");
  await lookAt(mallory, "flood-player-request");
  await tap(requests.filter({ hasText: MALLORY }), "Approve");
  await sees(mallory, "You are ready.");

  await tap(facilitator, "On to taxes");
  await sees(card(ada, "Your bills"), /Tax/);
  await lookAt(ada, "flood-player-taxes");
  await tap(facilitator, "On to measures");
  await buySandbagsOffline(ada);
  await tap(mallory, "Buy nothing");
  await tap(facilitator, "On to survey");
  await Promise.all([ada, mallory].map(answerSurvey));
  await lookAt(ada, "flood-player-survey");

  await tap(facilitator, "On to dice");
  await enterDice(facilitator, 3, 13);
  await sees(facilitator.getByRole("alert"), /13/);
  await lookAt(facilitator, "flood-host-dice");
  await enterDice(facilitator, 3, 9);
  await sees(
    card(ada, "Your house U09 flooded"),
    /which cost you 8,000 and 3 satisfaction.*Sandbags: used up/,
  );
  await sees(card(mallory, "Your house U10 flooded"), "which cost you 12,000 and 4 satisfaction");
  const damage = facilitator.getByRole("table", { name: "Damage to each player" });
  await sees(damage.getByRole("row", { name: "Total" }), "−20,000");
  await sees(damage.getByRole("row", { name: MALLORY }), "−12,000");
  await lookAt(ada, "flood-player-damage");
  await lookAt(facilitator, "flood-host-damage");

  const { admin } = await emulatorBackend();
  const tableId = ada.url().split("/").at(-1)!;
  const actions = admin.firestore.collection(`floodGroups/${tableId}/actions`);
  const sandbags = await actions.where("payload.measures", "array-contains", "sandbags").get();
  expect(sandbags.docs.map((action) => action.get("status"))).toEqual(["applied"]);
  await openTab(ada, "Budget");
  await card(ada, "Round 1").waitFor();
  expect(await ada.getByRole("row", { name: "Sandbags" }).count()).toBe(1);
  await lookAt(ada, "flood-player-budget");
  await openTab(ada, "Houses");
  await sees(ada, "used up in round 1");
  await lookAt(ada, "flood-player-houses");

  await tap(facilitator, "On to summary");
  await tap(facilitator, "Open round 2");
  await tap(facilitator, "On to selling");
  await tap(mallory, "Stay");
  await lookAt(mallory, "flood-player-selling");
  await openTab(facilitator, "Chart");
  await sees(facilitator.getByRole("row", { name: "Ada" }), await stat(ada, "Satisfaction").innerText());
  await lookAt(facilitator, "flood-host-chart");
});

test("an uploaded scenario is played to its end, with one player on a new phone and one on none", async () => {
  const { default: scenario } = await import("../../seed/flood/scenario-2024.json", {
    with: { type: "json" },
  });
  const facilitator = await newPhone();
  await follow(facilitator, "Run a flood workshop");
  await facilitator.getByLabel("Tables").fill("2");

  const upload = async (text: string) => {
    const file = { name: "ours.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await facilitator.getByLabel("Scenario file").setInputFiles(file);
    await tap(facilitator, "Open the workshop");
  };
  await upload("{ rounds: 1");
  await sees(facilitator.getByRole("alert"), "ours.json is not JSON");
  await upload(JSON.stringify({ ...scenario, news: scenario.news.map((item) => ({ ...item, round: 1 })) }));
  await facilitator.getByRole("link", { name: "Table 2" }).waitFor();
  await lookAt(facilitator, "flood-host-workshop");
  const roomLink = await inviteLink(card(facilitator, "One code for the room"));

  const bo = await joinAs("Bo", roomLink);
  await openTab(bo, "News");
  await sees(bo, "Naturcity: tax +5,000");
  await lookAt(bo, "flood-player-all-news");

  const newPhoneOfBo = await newPhone();
  await newPhoneOfBo
    .getByLabel("Join code")
    .fill(/join with (\w+)/.exec(await bo.getByText("another phone").innerText())![1]!);
  await tap(newPhoneOfBo, "Join");
  await newPhoneOfBo.getByLabel("Your name").press("Enter");
  await newPhoneOfBo.getByRole("heading", { name: "Bo at Table 1" }).waitFor();
  await sees(bo, "rejoin code");

  await follow(facilitator, "Table 1");
  await tap(facilitator, "On to buying");
  await openTab(facilitator, "Players");
  await facilitator.getByLabel("Someone without a phone").fill("Cyril");
  await tap(facilitator, "Add");
  const cyril = facilitator.getByRole("listitem").filter({ hasText: "Cyril" });
  await cyril.getByText("Cyril", { exact: true }).click();
  await cyril.getByText("Buy a house").click();
  await cyril.getByRole("combobox", { name: "House" }).selectOption("D01");
  await lookAt(facilitator, "flood-host-players");
  await tap(cyril, "Enter the purchase");
  await sees(cyril, "D01 · Money");
  await openTab(facilitator, "Damage");
  await sees(facilitator, "D01 · Cyril");
  await lookAt(facilitator, "flood-host-risk");

  await openTab(facilitator, "Round");
  for (const step of ["taxes", "measures", "survey", "dice"]) await tap(facilitator, `On to ${step}`);
  await enterDice(facilitator, 1, 1);
  await card(facilitator, "Damage in round 1").waitFor();
  await tap(facilitator, "On to summary");
  await tap(facilitator, "End the game");
  const standings = card(newPhoneOfBo, "Final satisfaction");
  await standings.waitFor();
  expect(await standings.getByRole("listitem").count()).toBe(2);
  await lookAt(newPhoneOfBo, "flood-player-standings");
});
