import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { resultOf } from "../../client/index.js";
import { liveBackend } from "../support/backend.js";
import { APP, button, newContext, tap, test } from "./phones.js";
import { withWebKit } from "./webKit.js";

async function openMarket() {
  const market = (await (await liveBackend()).phone("host")).market();
  const seats = { producers: [{ bot: "honest" as const }], consumers: [{}] };
  return { market, code: (await resultOf(market.act("create", seats))).joinCode };
}

test("a join page takes at most 180 KB as gzip, in Dutch too", async () => {
  const page = await (await newContext({ locale: "nl-NL" })).newPage();
  const sizes: Promise<number>[] = [];
  page.on("response", (response) =>
    sizes.push(
      response.body().then(
        (body) => gzipSync(body).length,
        () => 0,
      ),
    ),
  );
  await page.goto(`${APP}/#/join/${(await openMarket()).code}`);
  await button(page, "Meedoen").waitFor();
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  console.log(`The join page takes ${total} bytes.`);
  expect(total).toBeGreaterThan(50_000);
  expect(total).toBeLessThanOrEqual(180_000);

  // The game's texts come with its screen.
  await tap(page, "Meedoen");
  await button(page, "Ik ben klaar").waitFor();
});

test("in WebKit, someone joins a market and plays a round", async () => {
  const { market, code } = await openMarket();
  await withWebKit(async ({ open, tap, sees }) => {
    await open(`${APP}/?lang=en#/join/${code}`);
    for (const text of ["Join", "I’m ready"]) await tap(`//button[.="${text}"]`);
    await tap("//input[@type='checkbox']");
    for (const text of ["Buy for", "Send feedback", "I’m ready"])
      await tap(`//button[starts-with(., "${text}")]`);
    await sees("//p[contains(., 'Round 2 of')]");
  });
  expect((await market.view("consumerRounds", "1_c1").get())!.purchases).toHaveLength(1);
});
