import type { Page } from "playwright-core";
import { expect } from "vitest";
import { allDocs } from "../../functions/src/runtime/index.js";
import { liveBackend } from "../support/backend.js";
import {
  button,
  card,
  doubleTap,
  cutOffFromDatabase,
  follow,
  gameIdOf,
  inviteLink,
  lookAt,
  newHost,
  openTab,
  question,
  sees,
  stat,
  tap,
  tapAndConfirm,
  test,
} from "./phones.js";
import { joinAs, buy, answerSurvey, enterDice, openSeat } from "./floodSteps.js";

const MALLORY = "<script>alert(1)</script>";

/** The page is lost while its move is unsent, so only the outbox in storage can deliver it. */
async function buySandbagsOffline(phone: Page) {
  await phone.getByLabel(/^Sandbags/).check();
  await phone.context().setOffline(true);
  await tap(phone, /^Buy for/);
  await sees(phone, "No connection. 1 move saved");
  await lookAt(phone, "flood-player-offline");
  // The app's own files can be loaded again, but the database is still out of reach.
  const reconnect = await cutOffFromDatabase(phone);
  // The page goes first, or its socket could deliver the move as the network returns.
  const address = phone.url();
  await phone.goto("about:blank");
  await phone.context().setOffline(false);
  await phone.goto(address);
  await sees(phone, "No connection. 1 move saved");
  await phone.getByRole("checkbox", { name: /^Sandbags/, checked: true }).waitFor();
  reconnect();
  await sees(phone, "You are ready.");
}

test("a facilitator and two players play a round, and no slip spoils it", async () => {
  const facilitator = await newHost();
  await follow(facilitator, "Run a flood workshop");
  await button(facilitator, "Open the workshop").waitFor();
  await lookAt(facilitator, "flood-host-new");
  await tap(facilitator, "Open the workshop");
  const link = await inviteLink(facilitator);
  const [ada, mallory] = await Promise.all([joinAs("Ada", link), joinAs(MALLORY, link)]);
  await tap(ada, "I’m ready");
  await sees(card(facilitator, "1 of 2 ready"), MALLORY);
  await lookAt(facilitator, "flood-host-invite");

  // Households are dealt at random, so each asks for a house that any can afford.
  await doubleTap(facilitator, "On to buying");
  await button(ada, /^U09 · /).waitFor();
  await lookAt(ada, "flood-player-town");
  for (const house of [/^U10 · /, /^N01 · /]) await tap(ada, house);
  await sees(ada.getByRole("table", { name: "Houses compared" }), "Instalment each round");
  await lookAt(ada, "flood-player-compared");
  await buy(mallory, "U09");
  const requests = card(facilitator, "To approve").getByRole("listitem");
  await requests.waitFor();
  await buy(ada, "U09");
  await requests.nth(1).waitFor();
  await lookAt(facilitator, "flood-host-approvals");

  // Ada's request slides into the place of the rejected one, and for a moment takes no tap.
  const slid = await requests.last().evaluateHandle((row) => ({
    pointerEvents: new Promise((resolve) =>
      new MutationObserver(() => resolve(getComputedStyle(row).pointerEvents)).observe(row.parentNode!, {
        childList: true,
      }),
    ),
  }));
  await tap(requests.filter({ hasText: MALLORY }), "Reject");
  expect(await slid.evaluate(({ pointerEvents }) => pointerEvents)).toBe("none");
  await sees(mallory, "The facilitator said no.");

  // A price that has lost its zeros is queried.
  await requests.getByLabel("Price").fill("120");
  await tap(requests, "Approve");
  await sees(question(facilitator), /120 is far from the market value of/);
  await tap(question(facilitator), "Cancel");
  await requests.getByLabel("Price").fill("70,000");
  await tap(requests, "Approve");
  await sees(ada, "You are ready.");
  await buy(mallory, "U10");
  await tap(requests.filter({ hasText: MALLORY }), "Approve");
  await sees(mallory, "You are ready.");

  await tap(facilitator, "On to taxes");
  await tap(facilitator, "On to measures");
  await buySandbagsOffline(ada);
  await ada.getByLabel(/^Sandbags/).uncheck();
  await sees(ada, "These changes are not sent yet.");
  expect(await ada.getByText("Your choice is in.").count()).toBe(0);

  // What the facilitator enters shows in the player's open form.
  const seat = await openSeat(facilitator, MALLORY);
  await seat.getByText("Buy measures").click();
  await seat.getByRole("checkbox", { name: /^Sandbags/ }).check();
  await tap(seat, "Enter the measures");
  await mallory.getByRole("checkbox", { name: /^Sandbags/, checked: true }).waitFor();
  await lookAt(facilitator, "flood-host-players");
  expect(await tapAndConfirm(seat, "Take it back: Sandbags")).toMatch(/gets €1,000 back/);
  await mallory.getByRole("checkbox", { name: /^Sandbags/, checked: false }).waitFor();

  await openTab(facilitator, "Round");
  await tap(facilitator, "On to survey");
  await answerSurvey(ada, "Send answers");
  await tap(facilitator, "On to dice");
  await facilitator.getByLabel("Rain die").fill("7");
  await facilitator.reload();
  expect(await facilitator.getByLabel("Rain die").inputValue()).toBe("7");
  await enterDice(facilitator, 3, 13);
  await sees(facilitator.getByRole("alert"), "The most is 12.");
  await enterDice(facilitator, 3, 9);
  await sees(card(ada, "Your house U09 flooded"), "That cost you €8,000 and 3 satisfaction.");
  await sees(ada, "Sandbags: used up");
  await sees(card(mallory, "Your house U10 flooded"), "That cost you €12,000 and 4 satisfaction.");
  const damage = facilitator.getByRole("table", { name: "Damage to each player" });
  await sees(damage.getByRole("row", { name: "Total" }), "−€20,000");
  await lookAt(ada, "flood-player-damage");
  await lookAt(facilitator, "flood-host-damage");
  await openTab(facilitator, "Town");
  await facilitator.getByRole("img", { name: /^U09 · Ada .* was hit$/ }).waitFor();
  await lookAt(facilitator, "flood-host-town");
  await openTab(facilitator, "Round");

  const actions = await allDocs((await liveBackend()).store, {
    collection: `floodGroups/${gameIdOf(ada)}/actions`,
  });
  const sandbags = actions.filter(({ data }: any) => data.payload.measures?.includes("sandbags"));
  // Ada's, which came once, and the facilitator's.
  expect(sandbags.map(({ data }) => data.status)).toEqual(["applied", "applied"]);

  await tap(facilitator, "On to summary");
  expect(await tapAndConfirm(facilitator, "Open round 2")).toContain(`Survey not finished: ${MALLORY}`);
  await tap(facilitator, "On to selling");
  await sees(mallory, /Moving costs you \d satisfaction/);
  await mallory.getByRole("radio").first().check();
  await tap(mallory, "Offer to sell");
  await sees(requests, "Sell U10 for");

  // The game ends in mid-round, and the offer that waits gets an answer.
  await facilitator.getByText("Out of time?").click();
  expect(await tapAndConfirm(facilitator, "End the game")).toMatch(
    /counts for nothing.*1 request still waits.*Sell U10/s,
  );
  await sees(card(mallory, "Turned down"), "The game ended before the facilitator had decided");
  await sees(stat(card(ada, "Your story"), "Repairs"), "€8,000");
  await sees(ada.getByRole("list", { name: "Podium" }), "Ada");
  await lookAt(ada, "flood-player-podium");
  await follow(facilitator, "Start the debrief");
  await sees(facilitator.getByRole("row", { name: MALLORY }), await stat(mallory, "Money").innerText());
  await openTab(facilitator, "Players");
  await card(facilitator, /^Players$/).waitFor();
  expect(await facilitator.getByText("Join code").count()).toBe(0);
});
