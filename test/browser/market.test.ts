import type { Page } from "playwright-core";
import { expect } from "vitest";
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
  tapAndConfirm,
  test,
} from "./phones.js";

async function joinInNewTab(host: Page, role: string) {
  const [tab] = await Promise.all([host.context().waitForEvent("page"), tap(host, "Play in a new tab")]);
  await tab.getByLabel("Role").selectOption(role);
  await tap(tab, "Join");
  await card(tab, "How it works").waitFor();
  return tab;
}

test("a consumer wins a challenge, with one person playing every seat in tabs of one browser", async () => {
  const host = await newPhone();
  await follow(host, "Open a market");
  await host.getByLabel("Producers").fill("2");
  await host.getByLabel("Consumers").fill("2");
  await host.getByLabel("Rounds").fill("3");
  await lookAt(host, "market-host-new");
  await tap(host, "Open the market");
  const producer = await joinInNewTab(host, "Producer");
  const consumer = await joinInNewTab(host, "Consumer");
  await card(host, "2 seats to fill").waitFor();
  await lookAt(host, "market-host-seating");
  const bystander = await joinInNewTab(host, "Consumer");
  await tap(card(host, "Producers"), "Seat a bot");
  await consumer.getByRole("timer").waitFor();
  await lookAt(consumer, "market-consumer-start");
  await lookAt(producer, "market-producer-start");
  for (const tab of [producer, consumer, bystander]) await tap(tab, "I’m ready");

  await producer.getByLabel("Low quality, with a warrant").check();
  await lookAt(producer, "market-producer-offer");
  await lookAt(consumer, "market-consumer-waiting");
  const brand = await producer.getByRole("heading", { level: 1 }).innerText();
  await tap(producer, "Confirm");

  const shelf = consumer.getByRole("checkbox");
  await shelf.nth(0).check();
  await shelf.nth(1).check();
  await tap(consumer, /^Buy for/);
  await sees(consumer.getByRole("alert"), /wallet/);
  await lookAt(consumer, "market-consumer-refused");
  await shelf.nth(0).uncheck();
  await shelf.nth(1).uncheck();
  await consumer.getByLabel(brand).check();
  await tap(consumer, "Buy for 12");
  await sees(host, "Waiting for 1 player.");
  await lookAt(consumer, "market-consumer-shop");
  await card(host, "Producers").getByText(brand).click();
  await sees(host, "Made low quality.");
  await lookAt(host, "market-host-monitor");
  await lookAt(producer, "market-producer-waiting");
  await tap(host, "End this stage");

  await consumer.getByLabel("Challenge the warrant").check();
  await lookAt(consumer, "market-consumer-feedback");
  await tap(consumer, "Send feedback");
  await sees(consumer, "You won your challenge");
  await sees(producer, "You lost 1 challenge.");
  // Worth 6, less the price of 12, plus the reward of 9; and 12 taken, less costs of 4 and that reward.
  await sees(stat(consumer, "Score"), /^3$/);
  await sees(stat(producer, "Score"), /^−1$/);
  await lookAt(consumer, "market-consumer-results");
  await lookAt(producer, "market-producer-results");

  await tap(producer, "Change name");
  for (const tab of [consumer, bystander]) await tap(tab, "I’m ready");
  await sees(producer, "Round 2 of 3");
  await sees(stat(producer, "Reviews"), "0 good, 0 bad");
  expect(await producer.getByRole("heading", { level: 1 }).innerText()).not.toBe(brand);

  await tapAndConfirm(bystander, "Leave the market");
  await button(bystander, "I’m back").waitFor();
  await tapAndConfirm(host, "Make this round the last");
  await sees(producer, "Round 2 of 2");
});

test("one person plays a whole market against bots, by keyboard", async () => {
  const phone = await newPhone();
  await phone.getByRole("link", { name: "Open a market" }).press("Enter");
  await button(phone, "As a producer").press("Enter");
  await button(phone, "I’m ready").press("Enter");
  for (const round of [1, 2, 3]) {
    await sees(phone, `Round ${round} of 3 · Production`);
    await phone.getByRole("radio").first().press("Space");
    await phone.keyboard.press("Tab");
    await phone.keyboard.press("Enter");
    await button(phone, round < 3 ? "Keep my brand" : "I’m ready").press("Enter");
  }
  await card(phone, /You finished with/).waitFor();
  await lookAt(phone, "market-finished");

  await follow(phone, "Back to the home page");
  await phone.reload();
  await card(phone, "Back to your games").waitFor();
  await lookAt(phone, "home-again");
  await follow(phone, "Market against bots");
  await sees(phone, /You finished with/);
  expect(await phone.getByRole("row", { name: /^Round \d/ }).count()).toBe(3);
});

test("a recruited participant's phone keeps the clock going, from the lobby to the completion code", async () => {
  const design = {
    game: "market",
    name: "Pilot study",
    treatments: [{ name: "warrants", settings: { rounds: 1, stageSeconds: 1 } }],
    lobby: { waitSeconds: 600, whenTimeIsUp: "release", readyCheck: true },
    group: { producers: 1, consumers: 1 },
    pay: { showUpFee: 2.5 },
  };
  const host = await newPhone(`${APP}/#/host/market`);
  const file = {
    name: "pilot.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(design)),
  };
  await host.getByLabel("Experiment file").setInputFiles(file);
  await tap(host, "Open the study");
  const link = await inviteLink(host);
  await lookAt(host, "study-host-lobby");

  const first = await newPhone(`${link}?PROLIFIC_PID=after-the-hash`);
  const second = await newPhone(link.replace("#", "?PROLIFIC_PID=before-the-hash#"));
  await tap(first, "Join");
  await tap(first, "I’m ready");
  await sees(first, "1 of 2");
  await lookAt(first, "study-lobby");
  await tap(second, "Join");
  await tap(second, "I’m ready");
  // The emulators have no scheduler here, so only the phones' `timeUp` can end a stage.
  await sees(first, "completion code");
  expect(await stat(first, "Your pay").innerText()).toBe("2.50 USD");
  await lookAt(first, "study-finished");

  await openTab(host, "Markets");
  await sees(host, "Finished · 2 players");
  await lookAt(host, "study-host-markets");
  await openTab(host, "Lobby");
  await host.getByText("Link for another host").click();
  const colleague = await newPhone(await host.getByText("#/host/join/").innerText());
  await tap(colleague, "Accept");
  await openTab(colleague, "People");
  await sees(colleague, "after-the-hash");
  await sees(colleague, "before-the-hash");
  await lookAt(colleague, "study-host-people");
});
