import { join } from "node:path";
import { chromium, type Browser, type Locator, type Page } from "playwright-core";
import { afterAll, afterEach, test as anyTest, expect, inject } from "vitest";
import { findChromium } from "./chromium.js";

const executablePath = findChromium();
const PHONE = { width: 390, height: 844 };
const PATIENCE_MS = 30_000;

/** A folder for a picture of every screen that the tests look at. */
const { SCREENSHOTS } = process.env;

export const test = anyTest.skipIf(!executablePath);
export const APP = `http://${inject("emulators").hosting}`;

export const FIRESTORE = /google\.firestore/;

let launched: Promise<Browser> | undefined;
const faults: string[] = [];

function browser() {
  // No other name resolves, so the browser cannot reach past the emulators.
  const onlyHere = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE *.localhost";
  const args = [
    "--disable-background-networking",
    "--disable-gpu",
    "--no-proxy-server",
    `--host-resolver-rules=${onlyHere}`,
  ];
  return (launched ??= chromium.launch({ executablePath, args }));
}

afterEach(async ({ task }) => {
  const contexts = (await launched)?.contexts() ?? [];
  if (task.result?.state === "fail") {
    for (const page of contexts.flatMap((context) => context.pages())) {
      console.error(`${page.url()} showed:\n${await page.locator("body").ariaSnapshot()}`);
    }
  }
  await Promise.all(contexts.map((context) => context.close()));
  expect(faults.splice(0)).toEqual([]);
});
afterAll(async () => (await launched)?.close());

/** A browser of its own, on which a script error, a script that runs or an outside request fails the test. */
export async function newContext() {
  const context = await (
    await browser()
  ).newContext({ viewport: PHONE, deviceScaleFactor: SCREENSHOTS ? 2 : 1 });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on("dialog", (dialog) => {
    if (dialog.type() !== "confirm") faults.push(`A script ran: ${dialog.message()}`);
    void dialog.accept();
  });
  return context;
}

export async function newPhone(address = APP) {
  const context = await newContext();
  context.on("requestfailed", (request) => {
    const isOutside = !/^127\.0\.0\.1$|\.localhost$/.test(new URL(request.url()).hostname);
    if (isOutside && request.failure()?.errorText !== "csp") faults.push(`Asked for ${request.url()}`);
  });
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp) =>
  scope.getByRole("button", { name, exact: true });
export async function tap(scope: Scope, name: string | RegExp) {
  const target = button(scope, name);
  // A tab in the background draws about once a second, and a click waits for it.
  await target.page().bringToFront();
  await target.click();
}

export const follow = (scope: Scope, name: string | RegExp) => scope.getByRole("link", { name }).click();
export const openTab = (page: Page, name: string) =>
  follow(page.getByRole("navigation", { name: "Sections" }), name);
export const card = (page: Page, name: string | RegExp) => page.getByRole("region", { name });
export const sees = (scope: Scope, text: string | RegExp) =>
  scope.getByText(text).filter({ visible: true }).first().waitFor();
export const stat = (scope: Scope, name: string) =>
  scope.getByRole("group", { name, exact: true }).getByRole("definition");

export async function inviteLink(scope: Scope) {
  return (await scope.getByRole("link", { name: /^Join code/ }).getAttribute("href"))!;
}

/** Checks that a screen has loaded and fits a phone, and that each of its controls has a name. */
export async function lookAt(page: Page, screen: string) {
  await page.bringToFront();
  await page.getByRole("heading", { level: 1 }).waitFor();
  await page.getByText("Loading…").filter({ visible: true }).first().waitFor({ state: "hidden" });
  if (SCREENSHOTS) {
    await page.evaluate(() => scrollTo(0, 0));
    await page.screenshot({ path: join(SCREENSHOTS, `${screen}.png`), fullPage: true });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(PHONE.width);
  const controls = "button|link|textbox|spinbutton|combobox|checkbox|radio";
  expect(await page.locator("body").ariaSnapshot(), screen).not.toMatch(
    new RegExp(`- (${controls})(?! ")\\b`),
  );
}
