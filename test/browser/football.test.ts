import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { resultOf } from "../../client/index.js";
import { allDocs } from "../../functions/src/runtime/index.js";
import { liveBackend } from "../support/backend.js";
import { runCli } from "../support/cli.js";
import {
  APP,
  button,
  card,
  doubleTap,
  download,
  follow,
  gameIdOf,
  inviteLink,
  lookAt,
  newHost,
  newPhone,
  openTab,
  question,
  sees,
  stat,
  tap,
  tapAndConfirm,
  test,
} from "./phones.js";

const LAST_WEEK_OF_WINDOW = 9;

const pounds = (amount: number) => `£${amount.toLocaleString("en-GB")}`;
const rowsOf = (scope: Locator) => scope.getByRole("listitem");

async function foundClub(phone: Page, name: string) {
  await phone.getByLabel("Club name").fill(name);
  await tap(phone, "Found the club");
}

async function appointManager(phone: Page) {
  await phone.getByLabel("Manager’s name").fill("Robin Vale");
  await tap(phone, "Appoint the manager");
  await card(phone, "Needs your attention").waitFor();
}

async function playOnTo(phone: Page, week: number) {
  await tap(phone, "Next week");
  await sees(phone, `week ${week} · morning`);
  await phone.getByRole("button", { name: "Next week", disabled: false }).waitFor();
}

test("a chairman picks an eleven, reads the report, and deals on terms that he has seen", async () => {
  // Someone else's world, from before it had a league, whose clubs are keen to buy.
  const world = (await (await liveBackend()).phone("operator")).footballWorld();
  const settings = { npc: { searchChance: 1, searchesPerWeek: 5 }, league: false };
  await resultOf(world.act("create", { name: "Harbour League", npcClubs: 5, seed: "browser", settings }));

  const phone = await newHost();
  await follow(phone, "Manage a football club");
  await phone.getByRole("link", { name: "Harbour League" }).waitFor();
  await lookAt(phone, "football-worlds");
  await follow(phone, "Harbour League");
  await foundClub(phone, "FC");
  await sees(phone.getByRole("alert"), /3 to 50/);
  expect(await phone.getByLabel("Club name").getAttribute("aria-invalid")).toBe("true");
  await lookAt(phone, "football-found");
  await foundClub(phone, "Quayside Rovers");
  await appointManager(phone);
  const seat = (await world.views("clubs", { where: [["npc", "==", false]] }).get())[0]!.id;
  const held = async () => ({
    ...(await world.view("squads", seat).until()),
    ...(await world.view("finances", seat).until()),
  });

  // Neither a chairman nor the operator of other worlds can run this one.
  expect(await phone.getByRole("button", { name: "Next week" }).count()).toBe(0);
  await phone.goto(`${APP}/#/host/football/${world.id}`);
  await sees(phone, "You are not an operator of this world");
  expect(await runCli(...(await phone.getByRole("code").innerText()).split(" ").slice(1))).toMatchObject({
    status: 0,
  });
  await phone.reload();
  expect(await tapAndConfirm(phone, "Start a league")).toContain("cannot be stopped");
  await sees(phone, "The league has started");
  await phone.goto(`${APP}/#/football/${world.id}`);
  await tap(phone, "Next slot");
  await sees(phone, "week 1 · morning");

  // The form says when it differs from the server, and shows the server's choice after a reload.
  await openTab(phone, "Line-up", "Team");
  await phone.getByLabel("Formation", { exact: true }).selectOption("3-5-2");
  await sees(phone, "not sent yet");
  await tap(phone, "Save");
  await card(phone, "Your eleven: 3-5-2").waitFor();
  await phone.reload();
  expect(await phone.getByLabel("Formation", { exact: true }).inputValue()).toBe("3-5-2");
  const reserve = (await held()).lineup!.sheet.bench[0]!;
  const eleven = phone.getByRole("group", { name: "The eleven" });
  await button(eleven, /^Keeper/).press("Enter");
  await button(phone.getByRole("group", { name: "The bench" }), new RegExp(reserve.name)).press("Enter");
  await button(eleven, new RegExp(`^Keeper · ${reserve.name} · your pick`)).waitFor();
  await lookAt(phone, "football-line-up");

  await openTab(phone, "Home");
  await tap(card(phone, "This week’s training"), "Attack");
  await sees(phone, "That line is stronger");
  await playOnTo(phone, 2);
  await card(phone, "Next match").waitFor();
  await lookAt(phone, "football-home");
  await follow(phone, "Read the report");
  const results = await world.views("results", { where: [["clubIds", "array-contains", seat]] }).get();
  const { home, away, report } = results.map(({ data }) => data).find(({ date }) => date.week === 2)!;
  await sees(card(phone, "Match report"), `${home.goals}–${away.goals}`);
  await phone.getByLabel("Minute").fill("0");
  await sees(card(phone, "Match report"), "0–0");
  await phone.getByLabel("Minute").fill("85");
  await tap(phone, "Play the match again");
  await sees(phone.locator(".playback"), "90′");
  await sees(card(phone, "Why it ended so"), "Quayside Rovers · 3-5-2");
  await sees(card(phone, "Why it ended so"), report!.home.strengths.attack.total.toFixed(1));
  await phone.getByText("Who played").click();
  await phone.getByText("Where their strengths came from").first().click();
  await sees(
    phone.getByRole("table", { name: "Players of Quayside Rovers" }).getByRole("row").nth(1),
    reserve.name,
  );
  await lookAt(phone, "football-report");

  await openTab(phone, "Fixtures", "League");
  await phone.getByRole("link", { name: `${home.name} ${home.goals}–${away.goals} ${away.name}` }).waitFor();
  await lookAt(phone, "football-fixtures");
  await openTab(phone, "Table", "League");
  const table = phone.getByRole("table", { name: "Division 1" });
  await sees(table.locator("[aria-current]"), "Quayside Rovers");
  await lookAt(phone, "football-table");
  const rival = home.id === seat ? away : home;
  await follow(table, rival.name);
  await sees(card(phone, "Results"), "Quayside Rovers");
  await lookAt(phone, "football-rival");

  // An ending contract shows in its row, and is renewed at the wage that the question names.
  await openTab(phone, "Squad", "Team");
  const leaver = (await held()).players.find(({ endsThisSeason }) => endsThisSeason)!;
  const row = rowsOf(card(phone, /Squad of/)).filter({ hasText: leaver.name });
  await row.getByText("Contract ends").click();
  await lookAt(phone, "football-squad");
  expect(await tapAndConfirm(row, "Renew")).toContain(`${pounds(leaver.renewal!.salary)} a week`);
  await sees(phone, "has signed his new contract");
  expect((await held()).players.find(({ id }) => id === leaver.id)!.salary).toBe(leaver.renewal!.salary);

  // A listed player is auctioned.
  const spare = (await held()).players.findLast(
    ({ cannotSell, position }) => !cannotSell && position !== "GK",
  )!;
  await phone.getByLabel("Sort by").selectOption("Value");
  const listing = rowsOf(card(phone, /Squad of/)).filter({ hasText: spare.name });
  if (spare.id !== leaver.id) await listing.getByText(/^Age/).click();
  expect(await tapAndConfirm(listing, "Put up for sale")).toContain(pounds(spare.usualReserve));
  await sees(listing, "The highest bid has him as week 4 opens.");

  // Two taps on Accept only ask, and the sale brings exactly what was asked about.
  await openTab(phone, "Offers", "Transfers");
  const offer = rowsOf(card(phone, "Offers for your players")).first();
  await card(phone, "Your bids").waitFor();
  for (let week = 3; week < LAST_WEEK_OF_WINDOW && !(await offer.isVisible()); week++)
    await playOnTo(phone, week);
  await offer.getByText("Name your price").click();
  await lookAt(phone, "football-offers");
  const before = await held();
  await doubleTap(offer, "Accept");
  const asked = await question(phone).innerText();
  expect((await held()).cash).toBe(before.cash);
  await tap(question(phone), "Sell him");
  await sees(card(phone, "Ended"), "Completed");
  const after = await held();
  const sold = before.players.find(({ id }) => !after.players.some((player) => player.id === id))!;
  expect(asked).toContain(`Sell ${sold.name} for ${pounds(after.cash - before.cash)}?`);

  const unread = phone.getByRole("link", { name: /^Club \d/ });
  await unread.click();
  await sees(rowsOf(card(phone, "Inbox")).filter({ hasText: sold.name }), "New");
  await unread.waitFor({ state: "detached" });
  await lookAt(phone, "football-inbox");
  await openTab(phone, "News", "Club");
  await tap(phone, "Show more");
  await sees(rowsOf(card(phone, "News")).first(), sold.name);
  await lookAt(phone, "football-news");

  await openTab(phone, "Search", "Transfers");
  const found = rowsOf(card(phone, "Find a player"));
  await found.first().waitFor();
  await tap(phone, "Show more");
  await found.nth(20).waitFor();
  const listings = await world.views("players", { where: [["clubId", "==", rival.id]] }).get();
  const target = listings
    .map(({ data }) => data)
    .find((one) => one.position === "CM" && !one.justSigned && one.value < 2e6)!;
  await phone.getByLabel("Player or club").fill(target.name.toUpperCase());
  await tap(phone, "Search");
  const wanted = rowsOf(card(phone, "Players")).filter({ hasText: rival.name }).first();
  await wanted.getByText(/^Age/).click();
  await tap(wanted, "Ask for his terms");
  await wanted.getByLabel("Fee in pounds").fill("12,000");
  await sees(wanted, "Read as £12,000");
  await lookAt(phone, "football-search");
  expect(await tapAndConfirm(wanted, "Bid")).toMatch(
    /only \d+% of his value[^]*£[\d,]+ a week for \d season/,
  );
  await openTab(phone, "Offers", "Transfers");
  await sees(card(phone, "Your bids"), `£12,000 for ${target.name}`);
  await tapAndConfirm(card(phone, "Your bids"), "Withdraw");
  await sees(card(phone, "Ended"), "Withdrawn");

  await openTab(phone, "Boardroom", "Club");
  const price = 100 * after.shop!.seats!.price;
  await phone.getByLabel("More seats").fill("100");
  expect(await tapAndConfirm(phone, "Build")).toContain(pounds(price));
  await sees(stat(card(phone, "Finances"), "Cash"), pounds(after.cash - price));
  await phone.getByText("Scouts", { exact: true }).click();
  expect(await tapAndConfirm(phone, /^Hire ability/)).toContain(pounds(after.shop!.scout!.price));
  await sees(rowsOf(card(phone, "Ledger")).first(), "Staff");
  await lookAt(phone, "football-club");
});

test("an operator invites a guest, moves their club to a new phone, hands it over and deletes the world", async () => {
  const operator = await newHost(`${APP}/#/host/football`);
  await operator.getByLabel("Computer clubs").fill("3");
  await operator.getByLabel("By invitation").check();
  await lookAt(operator, "football-new-world");
  await tap(operator, "Create the world");
  const firstLink = await inviteLink(operator);
  await tapAndConfirm(operator, "Change the code");
  await expect.poll(() => inviteLink(operator), { timeout: 30_000 }).not.toBe(firstLink);
  await lookAt(operator, "football-operator");

  const guest = await newPhone(await inviteLink(operator));
  await tap(guest, "Join");
  await foundClub(guest, "Invited Athletic");
  await appointManager(guest);
  await card(guest, "Keep your club").waitFor();

  await tapAndConfirm(operator, "Pause the world");
  await sees(guest, "The operator has paused this world.");
  // Debt takes many weeks to come by, so only the club's view of its finances is given one.
  const { store } = await liveBackend();
  const finances = await allDocs(store, { collection: `footballWorlds/${gameIdOf(operator)}/finances` });
  await store.commit(finances.map(({ path }) => ({ op: "update", path, data: { cash: -12_500 } })));
  await sees(card(guest, "Needs your attention"), "You are £12,500 in debt");
  await lookAt(guest, "football-paused-in-debt");
  await tap(operator, "Resume the world");
  await guest.getByText("The operator has paused this world.").waitFor({ state: "hidden" });

  await openTab(operator, "Clubs");
  await sees(card(operator, "People’s clubs"), "Invited Athletic");
  await lookAt(operator, "football-operator-clubs");
  await follow(card(operator, "People’s clubs"), "Invited Athletic");
  await operator.getByLabel("Club name").fill("Invited Albion");
  await tap(operator, "Rename");
  await guest.getByRole("heading", { name: "Invited Albion", level: 1 }).waitFor();
  await tap(operator, "Issue a rejoin code");
  await inviteLink(operator);
  await operator.reload();
  const newDevice = await newPhone(await inviteLink(operator));
  await lookAt(operator, "football-operator-club");
  await sees(newDevice, "Invited Albion");
  await newDevice.getByRole("main").getByRole("button").first().click();
  await card(newDevice, "Needs your attention").waitFor();
  await sees(guest, "runs the club from there");

  expect(await tapAndConfirm(operator, "Hand it to the computer")).toContain("The join code changes");
  await sees(newDevice, "The operator has handed it to the computer");
  await lookAt(newDevice, "football-handed-over");

  await openTab(operator, "World");
  const { name, bytes } = await download(operator, "Download the records");
  expect([name, bytes.includes("ledger")]).toEqual([expect.stringMatching(/\.zip$/), true]);
  expect(await tapAndConfirm(operator, "Delete Sunday League")).toContain("cannot be undone");
  await sees(newDevice, "There is no such world");
  await operator.getByRole("heading", { name: "Create a world" }).waitFor();
});
