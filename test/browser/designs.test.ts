import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";
import {
  APP,
  button,
  card,
  download,
  follow,
  inviteLink,
  lookAt,
  newHost,
  newPhone,
  openTab,
  sees,
  stat,
  tap,
  test,
} from "./phones.js";

const shipped = (name: string) =>
  JSON.parse(readFileSync(packageFile("seed", "market", `${name}.json`), "utf8"));

/** Each person plays alone among bots, so that one browser can go through every treatment. */
async function open(design: object) {
  const host = await newHost(`${APP}/#/host/market`);
  const lobby = { waitSeconds: 0, whenTimeIsUp: "fill-with-bots" };
  const bots = { producers: ["honest"], consumers: ["trusting"] };
  const buffer = Buffer.from(JSON.stringify({ ...design, lobby, bots }));
  await host
    .getByLabel("Study file")
    .setInputFiles({ name: "study.json", mimeType: "application/json", buffer });
  await tap(host, "Open the study");
  return { host, link: await inviteLink(host) };
}

async function consent(link: string, id: string) {
  const phone = await newPhone(`${link}?PROLIFIC_PID=${id}&STUDY_ID=S1`);
  await tap(phone, "Join");
  await tap(phone, "I agree to take part");
  return phone;
}

async function playRound(phone: Page, round: string, screen: string) {
  const isProducer = (await stat(phone, "Capital").count()) > 0;
  await sees(phone, `${round} · ${isProducer ? "Production" : "Shopping"}`);
  if (isProducer) {
    await phone.getByRole("radio").first().check();
    await phone.getByLabel("Units").fill("2");
    await lookAt(phone, `${screen}-offer`);
    await tap(phone, "Confirm");
  } else {
    await phone.getByRole("checkbox").first().check();
    await lookAt(phone, `${screen}-shop`);
    await tap(phone, /^Buy for/);
  }
  await button(phone, /^(I’m ready|Send feedback)$/).waitFor();
  if ((await button(phone, "Send feedback").count()) > 0) await tap(phone, "Send feedback");
  await tap(phone, "I’m ready");
}

test("the 2×2 runs from consent to a bonus file, which a paid batch leaves", async () => {
  const design = shipped("warrants-by-reputation");
  const group = { producers: 1, consumers: 2 };
  const settings = { ...design.settings, rounds: 1, stageSeconds: 900 };
  // Every treatment's first person would otherwise get the same role.
  const treatments = design.treatments.map((one, i) => ({
    ...one,
    botSeats: i % 2 ? { producers: 1 } : { consumers: 2 },
  }));
  const { host, link } = await open({
    ...design,
    group,
    settings,
    treatments: treatments.map((one) => ({ ...one, factors: one.settings })),
  });
  const ids = ["w1", "w2", "w3", "w4"];
  let quizzes = 0;
  for (const id of ids) {
    const phone = await consent(link, id);
    await sees(phone, "Page 1 of 2");
    await tap(phone, "Next");
    await sees(phone, "Page 2 of 2");
    await tap(phone, "Next");
    await phone.getByLabel("No", { exact: true }).check();
    await tap(phone, "Check my answers");
    await sees(card(phone, "How it works"), "may be computer programs");
    const reward = phone.getByLabel("What does a buyer win");
    if ((await reward.count()) > 0) {
      quizzes++;
      await reward.fill("9");
      await tap(phone, "Check my answers");
    }
    await tap(phone, "I’m ready");
    await playRound(phone, "Round 1 of 1", "design");
    await phone.getByLabel("-2", { exact: true }).check();
    await tap(phone, "Send my answers");
    await sees(phone, design.debrief);
    await phone.context().close();
  }
  expect(quizzes).toBe(2);

  await openTab(host, "Data");
  async function files() {
    const zip = unzipSync((await download(host, "CSV files")).bytes);
    return (name: string) => strFromU8(zip[name]!);
  }
  const file = await files();
  expect(
    JSON.parse(file("bonus-prolific.json"))[0]
      .csv_bonuses.replace(/,[\d.]+/g, "")
      .split("\n"),
  ).toEqual(ids);
  expect(file("survey.csv")).toContain("1,-2\n");
  expect(file("report.html")).toContain("ratings × warrants");
  await sees(host, "The bonus files are batch 4");
  await host.getByLabel("Batch").fill("4");
  await lookAt(host, "study-host-payout");
  await tap(host, "Mark as paid");
  await sees(host, "Marked as paid up to batch 4.");
  expect((await files())("bonus-upload.txt")).toBe("");
});

test("a new block shows its rules, and the monitor keeps bots secret where the players are not told", async () => {
  const design = shipped("lemons");
  const blocks = design.blocks.map((block) => ({ ...block, rounds: 1 }));
  const settings = { ...design.settings, stageSeconds: 900 };
  const { host, link } = await open({ ...design, blocks, settings, discloseBots: "after" });
  const phone = await consent(link, "w1");
  await tap(phone, "Next");
  await sees(card(phone, "How it works"), "Buyers see the true quality");
  expect(await phone.getByText("computer programs").count()).toBe(0);
  await openTab(host, "Markets");
  await follow(host, "Market 1");
  await sees(card(host, "Producers"), "Done");
  expect(await host.getByText(/^Bot/).count()).toBe(0);
  await host.getByLabel("Show brands, money, scores and bots").check();
  await sees(card(host, "Producers"), "Bot · Honest");

  await tap(phone, "I’m ready");
  await playRound(phone, "Round 1 of 2", "lemons");
  await sees(phone, "Round 2 of 2");
  await sees(card(phone, "Part 2 of 2: the rules change"), "buyers see only the price");
  await lookAt(phone, "lemons-new-block");
});
