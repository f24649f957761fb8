import { read, utils, write } from "@e965/xlsx";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { emulatorBackend } from "../support/emulators.js";
import {
  button,
  card,
  doubleTap,
  download,
  FIRESTORE,
  follow,
  gameIdOf,
  inviteLink,
  lookAt,
  newPhone,
  openTab,
  question,
  sees,
  stat,
  tap,
  tapAndConfirm,
  test,
} from "./phones.js";

const MALLORY = "<script>alert(1)</script>";
const DUTCH = { locale: "nl-NL" };

async function joinAs(name: string, link: string, options = {}) {
  const phone = await newPhone(link, options);
  await phone.getByRole("textbox").fill(name);
  await phone.getByRole("textbox").press("Enter");
  await phone.getByRole("heading", { level: 1, name }).waitFor();
  return phone;
}

async function answerSurvey(phone: Page, send: string) {
  await button(phone, send).waitFor();
  for (const choice of await phone.getByRole("radio", { name: "2" }).all()) await choice.check();
  await tap(phone, send);
  await button(phone, send).waitFor({ state: "hidden" });
}

async function enterDice(facilitator: Page, rain: number, river: number) {
  await facilitator.getByLabel("Rain die").fill(String(rain));
  await facilitator.getByLabel("River die").fill(String(river));
  await tap(facilitator, "Enter");
}

async function openSeat(facilitator: Page, name: string) {
  await openTab(facilitator, "Players");
  const seat = card(facilitator, /^Players$/)
    .getByRole("listitem")
    .filter({ has: facilitator.getByText(name, { exact: true }) });
  await seat.getByText(name, { exact: true }).click();
  return seat;
}

/** The page is lost while its move is unsent, so only the outbox in storage can deliver it. */
async function buySandbagsOffline(phone: Page) {
  await phone.getByLabel(/^Sandbags/).check();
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

test("a facilitator and two players play a round, and no slip spoils it", async () => {
  const facilitator = await newPhone();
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
  await sees(card(ada, "Choose a house"), "Instalment each round");
  await tap(mallory, "Buy U09");
  const requests = card(facilitator, "To approve").getByRole("listitem");
  await requests.waitFor();
  await tap(ada, "Buy U09");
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
  await tap(mallory, "Buy U10");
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
  await enterDice(facilitator, 3, 13);
  await sees(facilitator.getByRole("alert"), "The most is 12.");
  await enterDice(facilitator, 3, 9);
  await sees(card(ada, "Your house U09 flooded"), "That cost you €8,000 and 3 satisfaction.");
  await sees(ada, "Sandbags: used up");
  await sees(card(mallory, "Your house U10 flooded"), "That cost you €12,000 and 4 satisfaction.");
  const damage = facilitator.getByRole("table", { name: "Damage to each player" });
  await sees(damage.getByRole("row", { name: "Total" }), "−20,000");
  await lookAt(ada, "flood-player-damage");
  await lookAt(facilitator, "flood-host-damage");

  const { admin } = await emulatorBackend();
  const actions = admin.firestore.collection(`floodGroups/${gameIdOf(ada)}/actions`);
  const sandbags = await actions.where("payload.measures", "array-contains", "sandbags").get();
  // Ada's, which came once, and the facilitator's.
  expect(sandbags.docs.map((action) => action.get("status"))).toEqual(["applied", "applied"]);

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
    /without dice.*1 request still waits.*Sell U10/s,
  );
  await sees(card(mallory, "Turned down"), "The game ended before the facilitator had decided");
  await sees(stat(card(ada, "Your story"), "Flood repairs"), "€8,000");
  await follow(facilitator, "Start the debrief");
  await sees(facilitator.getByRole("row", { name: MALLORY }), await stat(mallory, "Money").innerText());
  await openTab(facilitator, "Players");
  await card(facilitator, /^Players$/).waitFor();
  expect(await facilitator.getByText("Join code").count()).toBe(0);
});

/** Common words of the app's English that are not Dutch words too. */
const ENGLISH =
  /\b(the|you|your|and|for|with|from|to|this|round|house|rain|river|money|satisfaction|ready|buy|tax|income|news|flood|table)\b/i;

async function looksDutch(phone: Page, screen: string) {
  await lookAt(phone, screen);
  const names = await phone.locator("[aria-label]").evaluateAll((all) => all.map((one) => one.ariaLabel));
  expect.soft([await phone.locator("body").innerText(), ...names].join("\n"), screen).not.toMatch(ENGLISH);
}

test("a workbook is changed and played in Dutch, and the data and the report are taken away", async () => {
  const facilitator = await newPhone();
  await follow(facilitator, "Run a flood workshop");
  await follow(facilitator, "Scenarios");
  await facilitator.getByLabel("Start from").selectOption("2025-nl");
  const book = read((await download(facilitator, "Download the workbook")).bytes);
  const row = 2 + utils.sheet_to_json<any>(book.Sheets.houses!).findIndex(({ code }) => code === "U09");
  utils.sheet_add_aoa(book.Sheets["measure-types"]!, [[900_000, 0, 0]], { origin: "C2" });
  async function uploadWithPrice(price) {
    utils.sheet_add_aoa(book.Sheets.houses!, [[price]], { origin: `C${row}` });
    const buffer = write(book, { type: "buffer" });
    await facilitator.getByLabel("Scenario file").setInputFiles({ name: "Delft.xlsx", mimeType: "", buffer });
  }
  await uploadWithPrice("cheap");
  await sees(card(facilitator, "Delft.xlsx has 1 problem"), `Sheet houses · cell C${row} · price`);
  await lookAt(facilitator, "flood-host-problems");
  await uploadWithPrice({ t: "n", f: "7*11000", v: 77_000 });
  await sees(card(facilitator, /^Balance$/), "Bots played 200 games");
  await lookAt(facilitator, "flood-host-balance");
  await facilitator.getByLabel("Tables").fill("2");
  await tap(facilitator, "Open the workshop");
  await facilitator.getByRole("link", { name: "Table 2" }).waitFor();
  await lookAt(facilitator, "flood-host-workshop");
  const room = card(facilitator, "One code for the room");
  const firstLink = await inviteLink(room);
  await tapAndConfirm(room, "Change the code");
  await expect.poll(() => inviteLink(room), { timeout: 30_000 }).not.toBe(firstLink);

  const oldPhone = await joinAs("Zoë", await inviteLink(room), DUTCH);
  await looksDutch(oldPhone, "flood-player-news");
  const rejoinCode = await oldPhone.locator("small .code").innerText();
  const zoe = await newPhone(firstLink.replace(/\w+$/, rejoinCode), DUTCH);
  await zoe.getByRole("main").getByRole("button").click();
  await sees(oldPhone, "Zoë speelt nu op een andere telefoon.");
  await looksDutch(oldPhone, "flood-player-moved");

  // The table's code gives her no second seat. Under another name it does, and that seat can be removed.
  await follow(facilitator, "Table 1");
  await oldPhone.goto(await inviteLink(card(facilitator, "Invite the players")));
  for (const [name, answer] of [
    ["zoë", "zit al aan deze tafel"],
    ["Bo", "Bo aan Tafel 1"],
  ] as const) {
    await oldPhone.getByRole("textbox").fill(name);
    await tap(oldPhone, "Meedoen");
    await sees(oldPhone, answer);
  }
  expect(await tapAndConfirm(await openSeat(facilitator, "Bo"), "Remove this seat")).toContain("Remove Bo?");
  await sees(oldPhone, "De spelleider heeft de plaats van Bo verwijderd.");

  await openTab(facilitator, "Round");
  await tap(facilitator, "On to buying");
  await sees(zoe, /€\s77\.000/);
  await looksDutch(zoe, "flood-player-buying");
  await tap(zoe, "Koop U09");
  await sees(zoe, "Wacht op goedkeuring");
  await looksDutch(zoe, "flood-player-request");
  await tap(facilitator, "Approve");
  await tap(facilitator, "On to taxes");
  await sees(zoe, /Belasting in/);
  await looksDutch(zoe, "flood-player-taxes");

  await tap(facilitator, "On to measures");
  await zoe.getByRole("checkbox").first().check();
  await tap(zoe, /^Koop voor/);
  await sees(zoe.getByRole("alert"), /Dat kost nu 900\.000, en je hebt [\d.]+\./);
  await looksDutch(zoe, "flood-player-measures");
  await zoe.getByRole("checkbox").first().uncheck();
  await zoe.getByLabel(/^Zandzakken/).check();
  await tap(zoe, /^Koop voor/);
  await sees(zoe, "Je keuze is binnen.");
  await tap(facilitator, "On to survey");
  await answerSurvey(zoe, "Antwoorden versturen");
  await looksDutch(zoe, "flood-player-survey");

  await openTab(facilitator, "Players");
  await facilitator.getByLabel("Someone without a phone").fill("Cyril");
  await tap(facilitator, "Add");
  await openTab(facilitator, "Damage");
  await sees(facilitator, "U09 · Zoë");
  await lookAt(facilitator, "flood-host-risk");
  await openTab(facilitator, "Round");
  await tap(facilitator, "On to dice");
  await enterDice(facilitator, 3, 9);
  await sees(zoe, /Dat kostte je €\s8\.000 en 3 tevredenheid\./);
  await looksDutch(zoe, "flood-player-damage");
  await openTab(zoe, "Budget");
  await looksDutch(zoe, "flood-player-budget");
  await openTab(zoe, "Huizen");
  await sees(zoe, "opgebruikt in ronde 1");
  await looksDutch(zoe, "flood-player-houses");
  await openTab(zoe, "Nu");
  await tap(facilitator, "On to summary");
  await tapAndConfirm(facilitator, "Open round 2");
  await tap(facilitator, "On to selling");
  await sees(zoe, "Er staat nu geen huis te koop dat je kunt betalen.");
  await looksDutch(zoe, "flood-player-selling");
  await facilitator.getByText("Out of time?").click();
  await tapAndConfirm(facilitator, "End the game");
  await sees(card(facilitator, "Final satisfaction"), "Not ranked: never had a house");
  await card(zoe, "Jouw verhaal").waitFor();
  await looksDutch(zoe, "flood-player-story");

  await follow(facilitator.getByRole("navigation", { name: "Breadcrumb" }), "Flood workshop");
  await facilitator.getByText("Show the link").click();
  const colleague = await newPhone(await facilitator.getByText("#/host/join/").innerText());
  await tap(colleague, "Accept");
  await openTab(colleague, "Debrief");
  await sees(colleague, /^Standings/);
  await colleague.close();
  await openTab(facilitator, "Debrief");
  await tap(facilitator, "Risk");
  await sees(facilitator, "Answer: 2");
  await lookAt(facilitator, "flood-host-debrief");
  await tap(facilitator, "What if");
  await facilitator.getByLabel("River die").selectOption("1");
  await sees(facilitator, /0 houses flood, and repairs cost €0\. .* flooded 1 and cost €8,000\./);
  await lookAt(facilitator, "flood-host-what-if");

  await openTab(facilitator, "Data");
  const files = unzipSync((await download(facilitator, "CSV files in a zip")).bytes);
  const [played]: any[] = parse(strFromU8(files["player-rounds.csv"]!), { columns: true });
  expect(played).toMatchObject({ round: "1", house: "U09", costFluvialDamage: "8000" });
  expect(strFromU8(files["game.json"]!)).toContain('"price": 77000');
  const data = read((await download(facilitator, "Workbook for Excel")).bytes);
  expect(utils.sheet_to_json<any>(data.Sheets.players!).map(({ name }) => name)).toEqual(["Zoë", "Cyril"]);
  const report = async () => String((await download(facilitator, "Download the report")).bytes);
  expect(await report()).toMatch(/^(?!.*Zoë).*Player 1.*€8,000/s);
  await facilitator.getByLabel("With players’ names").check();
  expect(await report()).toContain("Zoë");
  await lookAt(facilitator, "flood-host-data");

  expect(await tapAndConfirm(facilitator, "Delete Flood workshop")).toContain("Its 2 tables");
  await facilitator.getByRole("heading", { name: "Flood workshops" }).waitFor();
  await card(zoe, "Jouw verhaal").waitFor({ state: "hidden" });
});
