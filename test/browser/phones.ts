import axe from "axe-core";
import { randomInt } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from "playwright-core";
import { afterAll, afterEach, test as anyTest, expect, inject } from "vitest";
import { isOnServer, serverBackend } from "../support/backend.js";
import { findChromium } from "./chromium.js";

const executablePath = findChromium();
const PHONE = { width: 320, height: 700 };
export const LAPTOP = { width: 1280, height: 720 };
const PATIENCE_MS = 30_000;

/** A folder for a picture of every screen that the tests look at, and a second language to take it in. */
const { SCREENSHOTS, ALSO_IN } = process.env;

export const test = anyTest.skipIf(!executablePath);
export const APP = inject("server")?.url ?? `http://${inject("emulators").hosting}`;
export const PASSWORD = "a long password";

let launched: Promise<Browser> | undefined;
const faults: string[] = [];

function browser() {
  // No other name resolves, so the browser cannot reach past this machine. Unlike an address, "room.test" is no secure origin.
  const onlyHere = "MAP room.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE *.localhost";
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
export async function newContext(options: BrowserContextOptions = {}) {
  const context = await (
    await browser()
  ).newContext({
    viewport: PHONE,
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on("dialog", (dialog) => {
    faults.push(`A script ran: ${dialog.message()}`);
    void dialog.accept();
  });
  return context;
}

export async function newPhone(address = APP, options: BrowserContextOptions = {}) {
  const context = await newContext(options);
  context.on("requestfailed", (request) => {
    const isOutside = !/^127\.0\.0\.1$|^room\.test$|\.localhost$/.test(new URL(request.url()).hostname);
    if (isOutside && request.failure()?.errorText !== "csp") faults.push(`Asked for ${request.url()}`);
  });
  context.on(
    "request",
    (request) =>
      isOnServer && request.url().includes("/firebase-") && faults.push(`Asked for ${request.url()}`),
  );
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

export async function becomeHost(page: Page, email: string) {
  await page.getByLabel("Email address").fill(email);
  await page.getByLabel("Password").fill(PASSWORD);
  await Promise.all([page.waitForEvent("load"), tap(page, "Become a host")]);
}

/** A browser in which a new host is signed in. On the emulators everyone is one. */
export async function newHost(address = APP) {
  if (!isOnServer) return newPhone(address);
  const page = await newPhone(`${APP}/#/welcome/${await (await serverBackend()).target.admin.addLink(null)}`);
  await becomeHost(page, `host-${randomInt(1e9)}@example.org`);
  await page.goto(address);
  return page;
}

/** From its next load on, a page reaches its own files but no database. Returns the way to end that. */
export async function cutOffFromDatabase(page: Page) {
  let isCut = true;
  await page.route(/google\.firestore|\/server\.json$/, (route) =>
    isCut ? route.abort() : route.continue(),
  );
  await page.routeWebSocket(
    /\/socket$/,
    (socket) => void (isCut ? socket.close() : socket.connectToServer()),
  );
  return () => void (isCut = false);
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
/** Opens a destination, and then a page under it. */
export async function openTab(page: Page, name: string, under?: string) {
  await follow(page.getByRole("navigation", { name: /^(Sections|Onderdelen)$/ }), under ?? name);
  if (under) await follow(page.getByRole("navigation", { name: "Pages" }), name);
}

export const card = (page: Page, name: string | RegExp) => page.getByRole("region", { name });
export const sees = (scope: Scope, text: string | RegExp) =>
  scope.getByText(text).filter({ visible: true }).first().waitFor();
export const stat = (scope: Scope, name: string) =>
  scope.getByRole("group", { name, exact: true }).getByRole("definition");

export async function inviteLink(scope: Scope) {
  return (await scope.getByRole("link", { name: /^(Join code|Deelnamecode)/ }).getAttribute("href"))!;
}

/** The id of the game that a page shows, while its address names no tab. */
export const gameIdOf = (page: Page) => page.url().split("/").at(-1)!;

export const question = (page: Page) => page.getByRole("alertdialog");

/** Taps a button that asks first, and says yes. Returns what was asked. */
export async function tapAndConfirm(scope: Scope, name: string | RegExp) {
  await tap(scope, name);
  const dialog = question(button(scope, name).page());
  const asked = await dialog.innerText();
  await dialog.getByRole("button").last().click();
  return asked;
}

/** Two taps on one spot, whatever is there by the second. Returns the tag that the second hit. */
export async function doubleTap(scope: Scope, name: string | RegExp, apartMs = 450) {
  const target = button(scope, name);
  const page = target.page();
  await page.bringToFront();
  await target.click({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  // The page times both taps, since a busy machine would stretch a pause made here.
  return page.evaluate(
    ([clientX, clientY, pause]) =>
      new Promise((resolve) => {
        const click = () => {
          const hit = document.elementFromPoint(clientX, clientY);
          hit?.dispatchEvent(
            new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
          );
          return hit?.tagName;
        };
        setTimeout(() => resolve(click()), pause);
        click();
      }),
    [x + width / 2, y + height / 2, apartMs] as const,
  );
}

/** Taps a button that saves a file, and returns the file. */
export async function download(scope: Scope, name: string | RegExp) {
  const [file] = await Promise.all([button(scope, name).page().waitForEvent("download"), tap(scope, name)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** What only a programmer should see: the schema's complaints, a seat or an account's id, a missing value. */
const JARGON = /Cannot read "|\bt\d+p\d+\b|\b(?=\w*[a-z])[A-Za-z0-9]{28}\b|undefined|NaN|\[object |\{\w+[,}]/;

async function seriousFaults(page: Page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"], preload: false }),
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

async function loaded(page: Page) {
  await page.bringToFront();
  await page.getByRole("heading", { level: 1 }).waitFor();
  await page.locator(".loading").filter({ visible: true }).first().waitFor({ state: "hidden" });
}

async function savePictures(page: Page, name: string) {
  const language = await page.locator("html").getAttribute("lang");
  const before = page.viewportSize()!;
  for (const size of [LAPTOP, { width: 360, height: 640 }]) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    await page.screenshot({ path: `${name}-${language}-${size.width}.png`, animations: "disabled" });
  }
  await page.setViewportSize(before);
}

/**
 * Checks that a screen has loaded, fits the narrowest phone under a small header, has no serious fault for axe, and shows
 * no jargon but for a command that it gives to copy.
 */
export async function lookAt(page: Page, screen: string, { command = "" } = {}) {
  await loaded(page);
  if (SCREENSHOTS) await savePictures(page, join(SCREENSHOTS, screen));
  if (SCREENSHOTS && ALSO_IN && (await page.evaluate(() => navigator.onLine))) {
    const address = new URL(page.url());
    address.searchParams.set("lang", ALSO_IN);
    const twin = await page.context().newPage();
    await twin.goto(address.href);
    await loaded(twin);
    await savePictures(twin, join(SCREENSHOTS, screen));
    await twin.close();
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, screen).toBe(page.viewportSize()!.width);
  if (width === PHONE.width) {
    expect
      .soft((await page.getByRole("banner").boundingBox())!.height, screen)
      .toBeLessThanOrEqual(0.15 * 640);
    expect.soft(await page.locator(".tabs a").count(), screen).toBeLessThanOrEqual(5);
  }
  const text = await page.locator("body").innerText();
  expect.soft(text.replace(command, ""), screen).not.toMatch(JARGON);
  expect.soft(await seriousFaults(page), screen).toEqual([]);
}
