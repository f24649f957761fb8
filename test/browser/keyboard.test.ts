// Nothing here is clicked, or given the focus by the test: each control is reached as a person would, with Tab.
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { button, card, inviteLink, lookAt, newHost, newPhone, question, sees, stat, test } from "./phones.js";

const MOST_TABS = 80;

const link = (scope: Page | Locator, name: string | RegExp) => scope.getByRole("link", { name });

function wayTo(target: Element) {
  if (target === document.activeElement) return undefined;
  const isAhead = document.activeElement!.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  return isAhead ? "Tab" : "Shift+Tab";
}

/** A control is hidden if the header, the tabs or a notice lies over its middle. */
function looksOf(target: Element) {
  const { x, y, width, height } = target.getBoundingClientRect();
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  const whole = target.closest("label, .street") ?? target;
  // A house on the town's picture has a halo for an outline.
  const halo = target.querySelector(".halo");
  const mark = halo ? getComputedStyle(halo).stroke : getComputedStyle(target).outlineStyle;
  return { isInSight: whole.contains(top), isMarked: mark !== "none" };
}

async function tabTo(target: Locator) {
  const page = target.page();
  const message = target.toString();
  await page.bringToFront();
  await target.and(page.locator(":not(:disabled, [aria-disabled=true])")).waitFor();
  for (let tabs = 0, key; (key = await target.evaluate(wayTo)); tabs++) {
    expect(tabs, `Tab never reaches ${message}`).toBeLessThan(MOST_TABS);
    await page.keyboard.press(key);
  }
  await expect
    .poll(() => target.evaluate(looksOf), { message, timeout: 10_000 })
    .toEqual({ isInSight: true, isMarked: true });
}

async function use(target: Locator, key = "Enter") {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

async function type(field: Locator, text: string) {
  await use(field, "ControlOrMeta+A");
  await field.page().keyboard.type(text);
}

const press = (scope: Page | Locator, name: string | RegExp) => use(button(scope, name));
const confirm = (page: Page) => use(question(page).getByRole("button").last());

async function openTab(page: Page, destination: string, under?: string) {
  await use(link(page.getByRole("navigation", { name: "Sections" }), destination));
  if (under) await use(link(page.getByRole("navigation", { name: "Pages" }), under));
}

test("a facilitator and a player go from a new workshop to its debrief", async () => {
  const host = await newHost();
  await use(link(host, "Run a flood workshop"));
  await press(host, "Open the workshop");
  const ada = await newPhone(await inviteLink(host));
  await type(ada.getByRole("textbox"), "Ada\n");
  await press(ada, "I’m ready");

  await press(host, "On to buying");
  await use(button(ada, /^U09 · /), "Space");
  await press(ada, "Buy U09");
  await press(card(host, "To approve"), "Approve");
  await sees(ada, "You are ready.");
  await press(host, "On to taxes");
  await press(host, "On to measures");
  await use(ada.getByLabel(/^Sandbags/), "Space");
  await press(ada, /^Buy for/);
  await sees(ada, "Your choice is in.");

  await press(host, "On to survey");
  await button(ada, "Send answers").waitFor();
  for (const first of await ada.getByRole("radio", { name: "1", exact: true }).all())
    await use(first, "ArrowRight");
  await press(ada, "Send answers");
  await button(ada, "Send answers").waitFor({ state: "hidden" });

  await press(host, "On to dice");
  await type(host.getByLabel("Rain die"), "3");
  await type(host.getByLabel("River die"), "9\n");
  await sees(card(ada, "Your house U09 flooded"), "That cost you €8,000 and 3 satisfaction.");
  await press(host, "On to summary");
  await use(host.locator("summary", { hasText: "Out of time?" }));
  await press(host, "End the game");
  await confirm(host);
  await sees(stat(card(ada, "Your story"), "Repairs"), "€8,000");
  await use(link(host, "Start the debrief"));
  await host.getByRole("row", { name: "Ada" }).waitFor();
});

test("one person plays a whole market against bots", async () => {
  const phone = await newHost();
  await use(link(phone, "Open a market"));
  await press(phone, "As a producer");
  await press(phone, "I’m ready");
  for (const round of [1, 2, 3]) {
    await sees(phone, `Round ${round} of 3 · Production`);
    await use(phone.getByRole("radio").first(), "Space");
    await phone.keyboard.press("Tab");
    await phone.keyboard.press("Enter");
    await press(phone, round < 3 ? "Keep my brand" : "I’m ready");
  }
  await card(phone, /You finished with/).waitFor();
  await lookAt(phone, "market-finished");

  await use(link(phone, "Back to the home page"));
  await phone.reload();
  await card(phone, "Back to your games").waitFor();
  await use(link(phone, "Market against bots"));
  await sees(phone, /You finished with/);
  expect(await phone.getByRole("row", { name: /^Round \d/ }).count()).toBe(3);
});

test("a chairman founds a club, picks a side, lists a player and reads the match report", async () => {
  const operator = await newHost();
  await use(link(operator, "Manage a football club"));
  await use(link(operator, "Create a world"));
  await type(operator.getByLabel("World name"), "Keyboard League");
  await use(operator.getByLabel("By invitation"), "Space");
  await press(operator, "Create the world");

  const phone = await newPhone(await inviteLink(operator));
  await press(phone, "Join");
  await type(phone.getByLabel("Club name"), "Tabulator Town\n");
  await type(phone.getByLabel("Manager’s name"), "Robin Vale\n");
  await card(phone, "Needs your attention").waitFor();

  const nextWeek = async (week: number) => {
    await press(operator, "Next week");
    await confirm(operator);
    await sees(phone, `week ${week} · morning`);
  };
  await nextWeek(2);
  await press(card(phone, "This week’s training"), "Attack");
  await sees(phone, "That line is stronger");

  await openTab(phone, "Team", "Line-up");
  const eleven = phone.getByRole("group", { name: "The eleven" });
  await press(eleven, /^Keeper/);
  await use(phone.getByRole("group", { name: "The bench" }).getByRole("button", { disabled: false }).first());
  await button(eleven, /^Keeper · .* · your pick/).waitFor();

  await openTab(phone, "Team", "Squad");
  const player = card(phone, /Squad of/)
    .getByRole("listitem")
    .last();
  await use(player.locator("summary"));
  await press(player, "Put up for sale");
  await confirm(phone);
  await sees(player, "The highest bid has him");

  await openTab(phone, "Home");
  await nextWeek(3);
  await use(link(phone, "Read the report"));
  await use(phone.getByLabel("Minute"), "Home");
  await sees(card(phone, "Match report"), "0–0");
  await openTab(phone, "League", "Table");
  await sees(phone.getByRole("table", { name: "Division 1" }).locator("[aria-current]"), "Tabulator Town");
});
