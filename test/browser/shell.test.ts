import { expect } from "vitest";
import { resultOf } from "../../client/index.js";
import { liveBackend } from "../support/backend.js";
import {
  APP,
  button,
  card,
  cutOffFromDatabase,
  follow,
  lookAt,
  newContext,
  newPhone,
  sees,
  tap,
  test,
} from "./phones.js";
import { ownSite } from "./site.js";

async function openMarket(name: string) {
  const market = (await (await liveBackend()).phone("host")).market();
  const seats = { producers: [{ bot: "honest" as const }], consumers: [{}] };
  const { joinCode } = await resultOf(market.act("create", { name, hostPaced: true, ...seats }));
  return { market, code: joinCode! };
}

test("a visitor gets their browser's language, no account, and plain words for a wrong code or address", async () => {
  const context = await newContext({ locale: "nl-NL" });
  const signUps: string[] = [];
  context.on(
    "request",
    (request) => void (/accounts:signUp|sign-up/.test(request.url()) && signUps.push(request.url())),
  );
  const phone = await context.newPage();
  await phone.goto(APP);
  await tap(phone, "Meedoen");
  expect(await phone.getByLabel("Deelnamecode").getAttribute("aria-invalid")).toBe("true");
  await sees(phone.getByRole("alert"), "Vul dit in.");
  expect(await phone.locator("html").getAttribute("lang")).toBe("nl");
  await lookAt(phone, "home");
  await phone.goto(`${APP}/#/flood/someone-elses/budget`);
  await sees(phone, "Je hebt geen plaats in dit spel");
  await lookAt(phone, "no-place");
  await follow(phone, "Naar de startpagina");
  await phone.getByLabel("Taal").selectOption("en");
  await sees(phone, "Three games, one referee");
  expect(await phone.locator("html").getAttribute("lang")).toBe("en");
  expect(signUps).toEqual([]);

  await phone.getByLabel("Join code").fill("no/such code");
  await tap(phone, "Join");
  expect(await phone.getByRole("alert").innerText()).toContain("No game has the code “no/such code”");
  await lookAt(phone, "wrong-code");
  await phone.goto(`${APP}/#/%E0%A4%A`);
  await sees(phone, "There is nothing at this address");
});

test("the app reloads without a network, saves a move, and takes up a new release when asked", async () => {
  const [site, { market, code }] = await Promise.all([ownSite(), openMarket("Offline market")]);
  const phone = await newPhone(`${site.address}/?from=link#/join/${code}`, { serviceWorkers: "allow" });
  await tap(phone, "Join");
  await button(phone, "I’m ready").waitFor();
  await phone.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const devtools = await phone.context().newCDPSession(phone);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data!)).toMatchObject({ display: "standalone", icons: { length: 3 } });

  // The phone still has a network, but it reaches no server.
  site.setUp(false);
  const reconnect = await cutOffFromDatabase(phone);
  await phone.reload();
  await sees(phone, "This page may be out of date.");
  await tap(phone, "I’m ready");
  await sees(phone, "1 move saved");
  await lookAt(phone, "offline");

  site.setUp(true);
  site.deploy("second");
  reconnect();
  // A check joins any that is under way, and one that began while the site was down fails.
  const offersUpdate = async () => {
    await phone.evaluate(
      async () => void (await (await navigator.serviceWorker.ready).update().catch(() => null)),
    );
    return phone.getByText("A new version is ready.").isVisible();
  };
  await expect.poll(offersUpdate, { timeout: 60_000, interval: 1000 }).toBe(true);
  expect(await phone.locator("body").getAttribute("data-release")).toBe("first");
  await tap(phone, "Reload");
  await phone.locator("body[data-release=second]").waitFor();
  await sees(phone, "You are ready.");
  expect((await market.view("players", "c1").get())?.hasActed).toBe(true);
});

test("a player links their account and carries on from another device, until a rejoin code moves the seat", async () => {
  const { market, code } = await openMarket("Travelling market");
  const phone = await newPhone(`${APP}/#/join/${code}`);
  await tap(phone, "Join");
  await card(phone, "How it works").waitFor();
  await follow(phone, "Roundkeeper");
  await follow(phone, "Carry on from another device");
  const linking = card(phone, "Keep your games");
  await linking.getByLabel("Email address").fill("player@example.com");
  await linking.getByLabel("New password").fill("short");
  await tap(linking, "Link my games");
  await sees(linking.locator(".field", { hasText: "New password" }), "at least 6 characters");
  await lookAt(phone, "account");
  await linking.getByLabel("New password").fill("a long password");
  await tap(linking, "Link my games");
  await sees(phone, "Signed in as player@example.com");

  const laptop = await newPhone(`${APP}/#/account`);
  await laptop.getByLabel("Email address").fill("player@example.com");
  await laptop.getByLabel("Password").fill("a long password");
  await tap(laptop, "Sign in");
  await follow(laptop, "Back to your games");
  await sees(card(laptop, "Back to your games"), /Market player · \d+ \w+ \d{4}/);
  await lookAt(laptop, "home");
  await follow(laptop, "Travelling market");
  await card(laptop, "How it works").waitFor();

  const rejoin = await resultOf(market.act("issueRejoinCode", { seat: "c1" }));
  const borrowed = await newPhone(`${APP}/#/join/${rejoin.code}`);
  await sees(borrowed, "Carry on as Consumer 1");
  expect(await borrowed.locator("main :is(input, select)").count()).toBe(0);
  await lookAt(borrowed, "rejoin");
  await tap(borrowed, "Carry on here");
  await sees(laptop, "your place has moved to another device");
});

test("a deleted game leaves the home page, a pasted link leads in, and an old browser is told so", async () => {
  const { market, code } = await openMarket("Short market");
  const phone = await newPhone();
  await phone.getByLabel("Join code").fill(`Come and play: ${APP}/#/join/${code}.`);
  await tap(phone, "Join");
  await sees(phone, "Join the market");
  await tap(phone, "Join");
  await card(phone, "How it works").waitFor();
  await follow(phone, "Roundkeeper");
  await sees(phone, "Short market");
  await resultOf(market.delete());
  const isListed = async () => {
    await phone.reload();
    await sees(phone, "Run a flood workshop");
    return phone
      .getByText("Short market")
      .waitFor({ state: "hidden", timeout: 3000 })
      .then(
        () => false,
        () => true,
      );
  };
  await expect.poll(isListed, { timeout: 30_000 }).toBe(false);

  await phone.addInitScript(() => delete (Array.prototype as any).toSorted);
  await phone.reload();
  await sees(phone, "This browser is too old");
});
