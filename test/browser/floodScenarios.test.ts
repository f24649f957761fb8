import { read, utils, write } from "@e965/xlsx";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { seedFile, seedJson } from "../flood/given.js";
import {
  APP,
  button,
  card,
  doubleTap,
  download,
  follow,
  inviteLink,
  lookAt,
  newHost,
  newPhone,
  openTab,
  question,
  sees,
  tap,
  tapAndConfirm,
  test,
} from "./phones.js";
import { joinAs, buy, answerSurvey, enterDice, openSeat } from "./floodSteps.js";

const DUTCH = { locale: "nl-NL" };

/** Common words of the app's English that are not Dutch words too. */
const ENGLISH =
  /\b(the|you|your|and|for|with|from|to|this|round|house|rain|river|money|satisfaction|ready|buy|tax|income|news|flood|table)\b/i;

async function looksDutch(phone: Page, screen: string) {
  await lookAt(phone, screen);
  const names = await phone.locator("[aria-label]").evaluateAll((all) => all.map((one) => one.ariaLabel));
  expect.soft([await phone.locator("body").innerText(), ...names].join("\n"), screen).not.toMatch(ENGLISH);
}

test("a workbook is changed and played in Dutch, and the data and the report are taken away", async () => {
  const facilitator = await newHost();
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
  await doubleTap(facilitator, "Keep it");
  await sees(facilitator, "It is among your scenarios, as Delft.");
  await sees(card(facilitator, /^Your scenarios/), "Delft");
  expect(
    await card(facilitator, /^Your scenarios/)
      .getByText("Delft", { exact: true })
      .count(),
  ).toBe(1);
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

  // The table's code gives a second seat only to someone else, and that seat can be removed.
  await follow(facilitator, "Table 1");
  await oldPhone.goto(await inviteLink(card(facilitator, "Invite the players")));
  await oldPhone.getByRole("textbox").fill("zoë");
  await tap(oldPhone, "Meedoen");
  await sees(oldPhone, "zoë speelt al mee. Ben jij dat?");
  await looksDutch(oldPhone, "flood-player-namesake");
  await tap(oldPhone, "Nee, ik ben iemand anders");
  await sees(oldPhone, "zoë (2) aan Tafel 1");
  expect(await tapAndConfirm(await openSeat(facilitator, "zoë (2)"), "Remove this seat")).toContain(
    "Remove zoë (2)?",
  );
  await sees(oldPhone, "De spelleider heeft de plaats van zoë (2) verwijderd.");

  await openTab(facilitator, "Round");
  await tap(facilitator, "On to buying");
  await button(zoe, /^U09 · Te koop · €\s77K/).waitFor();
  await looksDutch(zoe, "flood-player-buying");
  await buy(zoe, "U09");
  await sees(zoe, "Wacht op goedkeuring");
  await looksDutch(zoe, "flood-player-request");
  await tap(facilitator, "Approve");
  await tap(facilitator, "On to taxes");
  await sees(zoe, /Belasting in/);
  await looksDutch(zoe, "flood-player-taxes");

  await tap(facilitator, "On to measures");
  await zoe.getByRole("checkbox").first().check();
  await tap(zoe, /^Koop voor/);
  await sees(zoe.getByRole("alert"), "Dat kost meer dan je nu hebt.");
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
  await openTab(facilitator, "Damage", "Town");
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
  await sees(card(facilitator, "Final satisfaction"), "Not ranked: never faced the dice with a house");
  await card(zoe, "Jouw verhaal").waitFor();
  await looksDutch(zoe, "flood-player-story");

  await follow(facilitator.getByRole("navigation", { name: "Breadcrumb" }), "Flood workshop");
  await facilitator.getByText("Show the link").click();
  const colleague = await newHost(await facilitator.getByText("#/host/join/").innerText());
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
  await sees(facilitator, /0 houses are hit, and repairs cost €0\. .* hit 1 and cost €8,000\./);
  await lookAt(facilitator, "flood-host-what-if");
  await facilitator.getByLabel("River die").press("PageUp");
  await facilitator.getByLabel("River die").waitFor({ state: "hidden" });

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

test("an untidy room in a town of one's own stays fair, and is compared with another workshop", async () => {
  const scenario = seedJson("scenario-2025.json");
  Object.assign(
    scenario.houses.find(({ code }) => code === "U09"),
    { name: "The Old Mill" },
  );
  Object.assign(scenario.parameters.pluvial, { name: "Heat", dieSides: 2 });
  const facilitator = await newHost(`${APP}/#/host/scenarios`);
  const buffer = Buffer.from(JSON.stringify(scenario));
  await facilitator.getByLabel("Scenario file").setInputFiles({ name: "Hot.json", mimeType: "", buffer });
  await sees(card(facilitator, /^Balance$/), "Heat: its die hardly ever beats a house’s protection");
  await facilitator.getByLabel("Tables").fill("2");
  await tap(facilitator, "Open the workshop");
  await facilitator.getByRole("link", { name: "Table 2" }).waitFor();
  const link = await inviteLink(card(facilitator, "One code for the room"));
  await follow(facilitator, "Table 1");

  const [lost, ann] = [await joinAs("Ann", link), await newPhone(link)];
  for (const [name, answer] of [
    ["   ", "Fill this in."],
    ["Ann", "Ann is already playing. Is that you?"],
  ] as const) {
    await ann.getByRole("textbox").fill(name);
    await tap(ann, "Join");
    await sees(ann, answer);
  }
  await tap(ann, "Yes, on a new phone");
  const mark = await card(ann, "Show this to your facilitator").locator(".code").innerText();
  await sees(card(facilitator, "To approve"), mark);
  await lookAt(ann, "flood-player-claim");
  await tap(facilitator, "It is Ann");
  await sees(ann, "Ann at Table 1");
  await sees(lost, "Ann now plays on another phone.");

  // A neighbour's code takes nobody's own seat by a slip.
  const tableLink = await inviteLink(card(facilitator, "Invite the players"));
  const bo = await joinAs("Bo", tableLink);
  const seatOfBo = bo.url();
  await bo.goto(link.replace(/\w+$/, await ann.locator("small .code").innerText()));
  await bo.getByLabel("Give up the seat that this phone has now").waitFor();
  await tap(bo, "Carry on here");
  await sees(bo, "Tick this to go on.");
  await bo.goto(seatOfBo);

  await tap(facilitator, "On to buying");
  await buy(ann, "The Old Mill");
  await tap(facilitator, "Approve");
  const seat = await openSeat(facilitator, "Bo");
  await seat.getByText("Buy a house").click();
  await seat.getByLabel("House").selectOption("N01");
  await tap(seat, "Enter the purchase");
  await sees(question(facilitator), /Bo cannot afford this/);
  await tap(question(facilitator), "Cancel");
  await openTab(facilitator, "Round");
  for (const step of ["taxes", "measures", "survey", "dice"]) await tap(facilitator, `On to ${step}`);
  await sees(facilitator, "Without a house: Bo. Whoever sits out a roll");
  await facilitator.getByLabel("Heat die").fill("1");
  await facilitator.getByLabel("River die").fill("9");
  await tap(facilitator, "Enter");
  await sees(card(ann, "Your house The Old Mill was hit"), "The Heat die showed 1");

  const late = await joinAs("Cy", tableLink);
  await sees(late, "so you start with the next round.");
  await sees(facilitator, "Starts next round");
  await tap(facilitator, "On to summary");
  await tapAndConfirm(facilitator, "Open round 2");
  for (const step of ["selling", "buying"]) await tap(facilitator, `On to ${step}`);
  await button(late, /^U10 · For sale/).waitFor();

  await facilitator.goto(`${APP}/#/host/compare`);
  await facilitator.getByRole("checkbox").last().check();
  await facilitator.getByLabel("Add a game file").setInputFiles(seedFile("workshop-2025.json"));
  await tap(facilitator, "Compare");
  await sees(card(facilitator, "Workshops compared"), "These workshops played different scenarios");
  await lookAt(facilitator, "flood-host-compare");
  const files = unzipSync((await download(facilitator, "CSV files in a zip")).bytes);
  const players: any[] = parse(strFromU8(files["players.csv"]!), { columns: true });
  expect(new Set(players.map(({ workshop }) => workshop))).toEqual(
    new Set(["Flood workshop", "workshop-2025"]),
  );
});
