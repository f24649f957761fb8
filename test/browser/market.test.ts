import type { Page } from "playwright-core";
import { expect } from "vitest";
import { resultOf } from "../../client/index.js";
import { liveBackend } from "../support/backend.js";
import {
  APP,
  button,
  card,
  doubleTap,
  follow,
  inviteLink,
  LAPTOP,
  lookAt,
  newHost,
  newPhone,
  question,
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

const itemAt = (page: Page, price: number) =>
  page.getByRole("checkbox", { name: new RegExp(` ${price} coins$`) });

test("a consumer wins a challenge, with one person playing every seat in tabs of one browser", async () => {
  const host = await newHost();
  await follow(host, "Open a market");
  await host.getByLabel("Market name").fill("x".repeat(300));
  await host.getByLabel("Producers").fill("2");
  await host.getByLabel("Consumers").fill("1");
  await host.getByLabel("Rounds").fill("3");
  await host.getByLabel("Seconds a stage").fill("900");
  await tap(host, "Open the market");
  await sees(host.locator(".field", { hasText: "Market name" }), /This is too long.* The most is \d+\./);
  await lookAt(host, "market-host-new");
  await host.getByLabel("Market name").fill("Monday’s class");
  await tap(host, "Open the market");

  const intruder = await joinInNewTab(host, "Consumer");
  await card(host, "Consumers").getByText("Consumer 1").click();
  expect(await tapAndConfirm(host, "Remove")).toContain("until another person or a bot takes the seat");
  await sees(intruder, "The host has removed you");
  expect(await button(intruder, "I’m ready").count()).toBe(0);
  const oldLink = await inviteLink(host);
  await tapAndConfirm(host, "Change the code");
  await expect.poll(() => inviteLink(host), { timeout: 30_000 }).not.toBe(oldLink);
  await lookAt(host, "market-host-seating");
  const consumer = await joinInNewTab(host, "Consumer");
  await intruder.close();
  const producer = await joinInNewTab(host, "Producer");
  await tap(card(host, "Producers"), "Seat a bot");
  await consumer.getByRole("timer").waitFor();
  await lookAt(consumer, "market-consumer-start");
  for (const tab of [producer, consumer]) await tap(tab, "I’m ready");

  await producer.getByLabel("Low quality, with a warrant").check();
  const brand = await producer.getByRole("heading", { level: 1 }).innerText();
  await tap(producer, "Confirm");

  const shelf = consumer.getByRole("checkbox");
  await shelf.nth(0).check();
  await shelf.nth(1).check();
  await tap(consumer, /^Buy for/);
  await sees(consumer.getByRole("alert"), /That costs \d+ coins, and you have only 18 coins\./);
  await lookAt(consumer, "market-consumer-refused");
  await sees(card(host, "On sale this round"), brand);
  expect(await card(host, "Producers").innerText()).not.toMatch(new RegExp(`${brand}|Capital|Score|Honest`));
  await lookAt(host, "market-host-monitor");
  await host.getByLabel("Show brands, money, scores and bots").check();
  await card(host, "Producers").getByText(brand).click();
  await sees(host, "Made: Low quality");
  await lookAt(host, "market-host-revealed");
  await lookAt(producer, "market-producer-waiting");
  await shelf.nth(0).uncheck();
  await shelf.nth(1).uncheck();
  await consumer.getByLabel(brand).check();
  await tap(consumer, "Buy for 12 coins");

  await consumer.getByLabel("Challenge the warrant").check();
  await sees(card(consumer, "Now you know the truth"), "gets a good review, even if it is rated Bad");
  await sees(consumer, "Each challenge needs 3 coins in your wallet");
  await lookAt(consumer, "market-consumer-feedback");
  await tap(consumer, "Send feedback");
  await card(consumer, `You caught ${brand} out`).waitFor();
  await sees(producer, "You lost 1 challenge.");
  // Worth 6, less the price of 12, plus the reward of 9; and 12 taken, less costs of 4 and that reward.
  await sees(stat(consumer, "Score"), /^3$/);
  await sees(stat(producer, "Score"), /^−1$/);
  await lookAt(consumer, "market-consumer-results");
  await tap(producer, "Change name");
  await lookAt(producer, "market-producer-results");

  await tap(consumer, "I’m ready");
  await sees(producer, "Round 2 of 3");
  await sees(stat(producer, "Reviews"), "–");
  expect(await producer.getByRole("heading", { level: 1 }).innerText()).not.toBe(brand);

  await tapAndConfirm(host, "Make this round the last");
  await sees(producer, "Round 2 of 2");
  await tapAndConfirm(producer, "Leave the market");
  await button(producer, "I’m back").waitFor();
  expect(await producer.getByRole("radio").count()).toBe(0);

  await host.setViewportSize(LAPTOP);
  expect((await card(host, "Consumers").boundingBox())!.x).toBeGreaterThan(LAPTOP.width / 4);
  expect(await tapAndConfirm(host, "Delete Monday’s class")).toContain("Its 3 seats");
  await card(host, "Try it against bots").waitFor();
  await sees(consumer, "the game has been deleted");
});

test("forms show what the server holds, and a notice or a question ends with its stage", async () => {
  const backend = await liveBackend();
  const organiser = (await backend.phone("host")).market();
  const { joinCode } = await resultOf(
    organiser.act("create", {
      hostPaced: true,
      settings: { priceRange: [5, 2000] },
      producers: [{}, {}],
      consumers: [{}],
    }),
  );
  const advance = async () => resultOf(organiser.advance((await organiser.root().get())!.nextStage!));
  const rival = (await backend.phone()).market(organiser.id);
  await resultOf(rival.act("join", { code: joinCode!, seat: "p2" }));
  const producer = await newPhone(`${APP}/#/join/${joinCode}`);
  await producer.getByLabel("Role").selectOption("Producer");
  await tap(producer, "Join");
  await card(producer, "How it works").waitFor();
  const consumer = await newPhone(`${APP}/#/join/${joinCode}`);
  await tap(consumer, "Join");
  await card(consumer, "How it works").waitFor();
  await advance();

  await resultOf(rival.act("offer", { round: 1, quality: "high", price: 10 }));
  const price = producer.getByLabel("Price");
  await producer.getByRole("radio", { name: /^High quality Costs/ }).check();
  await price.fill("1.400");
  await tap(producer, "Confirm");
  await sees(producer.getByRole("alert"), "Write a whole number");
  await price.fill("1,400");
  await sees(producer, "Read as 1,400. From 5 to 2,000.");
  await price.fill("14");
  await tap(producer, "Confirm");
  await sees(producer, "Your choice is in.");
  await producer.reload();
  await producer.getByRole("radio", { name: /^Low quality Costs/ }).check();
  await sees(producer, "These changes are not sent yet.");
  await lookAt(producer, "market-producer-offer");
  await tap(producer, "Change my choice");
  await sees(producer, "Your choice is in.");
  expect(await organiser.view("players", "p1").get()).toMatchObject({ offer: { quality: "low", price: 14 } });
  await advance();

  const [mine, other] = [itemAt(consumer, 14), itemAt(consumer, 10)];
  await mine.check();
  await tap(consumer, "Buy for 14 coins");
  await sees(consumer, "Your choice is in.");
  await mine.uncheck();
  await sees(consumer, "These changes are not sent yet.");
  expect(await consumer.getByText("Your choice is in.").count()).toBe(0);
  await tap(consumer, "Undo the changes");
  expect(await mine.isChecked()).toBe(true);

  // A second tab of the same player changes the cart, and the first follows.
  const second = await consumer.context().newPage();
  await second.goto(consumer.url());
  await itemAt(second, 14).uncheck();
  await itemAt(second, 10).check();
  await tap(second, /^Buy for/);
  await consumer.bringToFront();
  await other.and(consumer.locator(":checked")).waitFor();
  expect(await mine.isChecked()).toBe(false);

  await mine.check();
  await tap(consumer, /^Buy for/);
  await sees(consumer.getByRole("alert"), "you have only 18");
  await tap(consumer, "Leave the market");
  await lookAt(consumer, "question");
  await advance();
  await card(consumer, "Now you know the truth").waitFor();
  expect(await consumer.getByRole("alert").count()).toBe(0);
  expect(await question(consumer).count()).toBe(0);
  await advance();
  await sees(consumer, "Time ran out before you chose, so you gave no feedback");
});

test("a double tap ends one stage, and the monitor ends with charts", async () => {
  const host = await newHost(`${APP}/#/host/market`);
  await host.getByLabel("Producers").fill("1");
  await host.getByLabel("Consumers").fill("1");
  await host.getByLabel("No clock").check();
  await tap(host, "Open the market");
  for (const side of ["Producers", "Consumers"]) await tap(card(host, side), "Seat a bot");
  await card(host, /to fill/).waitFor({ state: "hidden" });
  expect(await doubleTap(host, "End this stage", 600), "what the second tap hit").not.toBe("BUTTON");
  await sees(host, "Round 1 of 5 · Production");
  await doubleTap(host, "End this stage", 350);
  await button(host, "End this stage").click({ trial: true });
  await sees(host, "Round 1 of 5 · Shopping");
  await tapAndConfirm(host, "Make this round the last");
  for (const stage of ["Feedback", "Results", "Finished"]) {
    await host.getByRole("button", { name: "End this stage", disabled: false }).click();
    await sees(host.getByRole("banner"), stage);
  }
  await sees(host, "How much was of high quality?");
  await lookAt(host, "market-host-outcome");
});
