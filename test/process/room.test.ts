// The server as an event meets it: hosts who come by links, phones on plain http, and a study behind a proxy.
import getPort from "get-port";
import { request } from "node:https";
import { expect } from "vitest";
import {
  becomeHost,
  button,
  card,
  follow,
  inviteLink,
  lookAt,
  newPhone,
  PASSWORD,
  sees,
  tap,
  tapAndConfirm,
  test,
} from "../browser/phones.js";
import { runCliIn, scratchFolder } from "../support/cli.js";
import { builtServer } from "../support/ownServer.js";
import { nginxBefore } from "./nginx.js";

const firstLinkOf = (server) => /Become the host: +(\S+)/.exec(server.output())![1]!;

async function signIn(page, email, password) {
  await page.getByLabel("Email address").fill(email);
  await page.getByLabel("Password").fill(password);
  await tap(page, "Sign in");
}

async function openMarket(host) {
  await follow(host, "Open a market");
  await tap(host, "Open the market");
  return inviteLink(host);
}

test("the first host invites another, replaces a forgotten password, and removes them", async () => {
  const server = await builtServer(scratchFolder(), ["--port", "0"]);
  const visitor = await newPhone(`${server.url}/#/host/flood`);
  await sees(visitor, "The first host opens the link that the server printed");
  await tap(visitor, "I forgot my password");
  await sees(visitor, "This server sends no mail.");
  await lookAt(visitor, "server-sign-in");

  const first = await newPhone(firstLinkOf(server));
  await lookAt(first, "server-welcome");
  await becomeHost(first, "first@example.org");
  await visitor.goto(firstLinkOf(server));
  await sees(visitor, "This link has been used, or has expired.");

  await follow(first, "Run a flood workshop");
  await follow(first, "Hosts and passwords");
  await tap(first, "Make an invitation");
  const colleague = await newPhone(await card(first, "Invite a host").getByRole("code").innerText());
  await becomeHost(colleague, "colleague@example.org");
  await openMarket(colleague);

  await first.reload();
  await first.getByLabel("Their email address").fill("colleague@example.org");
  await tap(first, "Make a link");
  await visitor.goto(await card(first, "Someone forgot their password").getByRole("code").innerText());
  await visitor.getByLabel("New password").fill("another password");
  await Promise.all([visitor.waitForEvent("load"), tap(visitor, "Save the password")]);
  await sees(colleague, "Sign in as host");
  await signIn(colleague, "colleague@example.org", PASSWORD);
  await sees(colleague.getByRole("alert"), "do not match an account");
  await signIn(colleague, "colleague@example.org", "another password");
  await inviteLink(colleague);

  await tapAndConfirm(first, "Remove colleague@example.org");
  await colleague.getByRole("link", { name: /^Join code/ }).waitFor({ state: "hidden" });
  await colleague.reload();
  await sees(colleague, "You need the host role");
  await lookAt(first, "server-hosts");
});

test("a phone on plain http plays through a kill of the server, and the laptop shows it the room's address", async () => {
  const [home, port] = [scratchFolder(), await getPort()];
  const flags = ["--port", String(port), "--url", `http://room.test:${port}`];
  const server = await builtServer(home, flags);
  const laptop = await newPhone(firstLinkOf(server).replace("room.test", "127.0.0.1"));
  await becomeHost(laptop, "first@example.org");
  const link = await openMarket(laptop);
  expect(link).toContain(`http://room.test:${port}/#/join/`);
  const phone = await newPhone(link);
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  await tap(phone, "Join");
  await button(phone, "I’m ready").waitFor();

  await server.stop("SIGKILL");
  await tap(phone, "I’m ready");
  await sees(phone, "No connection. 1 move saved");
  await builtServer(home, flags);
  await sees(phone, "You are ready.");
});

test("behind nginx a market is played over TLS, and coming from loopback opens nothing", async () => {
  const [home, port] = [scratchFolder(), await getPort()];
  const url = `https://room.test:${port}`;
  const server = await builtServer(home, ["--port", "0", "--url", url]);
  await nginxBefore(new URL(server.url).port, port);
  const host = await newPhone(firstLinkOf(server), { ignoreHTTPSErrors: true });
  await becomeHost(host, "first@example.org");
  const phone = await newPhone(await openMarket(host), { ignoreHTTPSErrors: true });
  await tap(phone, "Join");
  await tap(phone, "I’m ready");
  await sees(phone, "You are ready.");
  expect([phone.url(), (await runCliIn(home, "invite")).stdout]).toEqual([
    expect.stringContaining(url),
    expect.stringContaining(url),
  ]);

  const statusOf = (path, headers, body = {}) =>
    new Promise((resolve) => {
      const options = {
        method: "POST",
        rejectUnauthorized: false,
        headers: { "Content-Type": "application/json", ...headers },
      };
      request(`https://127.0.0.1:${port}${path}`, options, (answer) =>
        resolve(answer.resume().statusCode),
      ).end(JSON.stringify(body));
    });
  expect(await statusOf("/admin", { Authorization: "Bearer owner" })).toBe(403);
  // nginx says where a request comes from, so a guesser cannot pass for many.
  const guess = (i) =>
    statusOf(
      "/api/sign-in",
      { "X-Forwarded-For": `192.0.2.${i}` },
      { email: "first@example.org", password: "a guess" },
    );
  expect(await Promise.all(Array.from({ length: 12 }, (_, i) => guess(i)))).toContain(429);
});
