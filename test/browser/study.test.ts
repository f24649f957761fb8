import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { allDocs } from "../../functions/src/runtime/index.js";
import { liveBackend } from "../support/backend.js";
import {
  APP,
  button,
  card,
  download,
  follow,
  gameIdOf,
  inviteLink,
  lookAt,
  newHost,
  newPhone,
  openTab,
  sees,
  stat,
  tap,
  tapAndConfirm,
  test,
} from "./phones.js";

const DESIGN = {
  game: "market",
  name: "Buying online",
  settings: { rounds: 1, practiceRounds: 1, stageSeconds: 900 },
  treatments: [{ name: "warrants", instructions: "A false warrant wins you **{challengeReward}** points." }],
  group: { producers: 1, consumers: 1 },
  consent:
    "# Taking part\nYou may stop at any time. <img src=x onerror=alert(1)> [Our ethics board](javascript:alert(2))",
  instructions: [
    "You will play {rounds} round, after one of practice.",
    "| Quality | Worth |\n|---|---|\n| High | {highValue} |",
  ],
  quiz: {
    attempts: 2,
    questions: [
      {
        id: "advert",
        text: "Is an advert *always* true?",
        type: "choice",
        choices: ["Yes", "No"],
        answer: "No",
      },
      { id: "value", text: "What is high quality worth?", type: "number", answer: 16 },
    ],
  },
  lobby: { waitSeconds: 600, whenTimeIsUp: "fill-with-bots", readySeconds: 30 },
  bots: { producers: ["honest"], consumers: ["trusting"] },
  discloseBots: "before",
  exitSurvey: [
    {
      id: "trust",
      text: "How much did you trust the adverts?",
      type: "number",
      min: 1,
      max: 7,
      required: true,
    },
    { id: "remarks", text: "Anything else?", type: "text" },
  ],
  debrief: "We are testing whether warrants make sellers honest.",
  pay: { currency: "GBP", showUpFee: 2.5, perPoint: 0.1, maxBonus: 5, budget: 100 },
  requireParticipantId: true,
  keepParameters: ["STUDY_ID"],
  completionCodes: { finished: "DONE", noConsent: "DECLINED", failedQuiz: "QUIZ" },
  redirectUrl: "https://example.org/complete?cc={code}",
};

const fileOf = (design: object) => ({
  name: "study.json",
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(design)),
});

async function answerQuiz(phone: Page, advert: string, value: string) {
  await phone.getByLabel(advert, { exact: true }).check();
  await phone.getByLabel("What is high quality worth?").fill(value);
  await tap(phone, "Check my answers");
}

async function readUpToQuiz(phone: Page) {
  await tap(phone, "I agree to take part");
  await sees(phone, "Page 1 of 2");
  await tap(phone, "Next");
  await sees(phone, "Page 2 of 2");
  await tap(phone, "Next");
}

/** The role is drawn, so this plays whichever it is, honestly. */
async function playRound(phone: Page, round: string) {
  const isProducer = (await stat(phone, "Capital").count()) > 0;
  await sees(phone, `${round} · ${isProducer ? "Production" : "Shopping"}`);
  if (isProducer) {
    await phone.getByRole("radio", { name: /^High quality Costs/ }).check();
    await tap(phone, "Confirm");
  } else {
    await phone.getByRole("checkbox").check();
    await tap(phone, /^Buy for/);
    await tap(phone, "Send feedback");
  }
  await tap(phone, /^(I’m ready|Keep my brand)$/);
}

async function exportedText(host: Page) {
  await openTab(host, "Data");
  const { bytes } = await download(host, "CSV files");
  return Object.values(unzipSync(bytes))
    .map((file) => strFromU8(file))
    .join("\n");
}

test("a study runs from its preview to an erasure, with one who declines and one who fails the quiz", async () => {
  const host = await newHost(`${APP}/#/host/market`);
  await host
    .getByLabel("Study file")
    .setInputFiles(fileOf({ ...DESIGN, group: { producers: 0, consumers: 1 } }));
  await tap(host, "Check and preview");
  await sees(host.getByRole("alert"), "group.producers");
  await host.getByLabel("Study file").setInputFiles(fileOf(DESIGN));
  await tap(host, "Check and preview");
  await host.getByLabel("Step").selectOption("Quiz");
  await answerQuiz(host, "No", "16");
  await tap(host, "Next");
  await sees(host, "A false warrant wins you 9 points.");
  await lookAt(host, "study-preview");
  await tap(host, "Open the study");
  const link = await inviteLink(host);

  const decliner = await newPhone(`${link}?PROLIFIC_PID={{%PROLIFIC_PID%}}`);
  await tap(decliner, "Join");
  await sees(decliner.getByRole("alert"), "This study needs your id");
  await lookAt(decliner, "study-join");
  await decliner.getByLabel("Participant id").fill("the-decliner");
  await tap(decliner, "Join");
  await sees(decliner, "<img src=x onerror=alert(1)>");
  expect(await decliner.getByText("Our ethics board").getAttribute("href")).toBe("");
  await sees(decliner, "may be computer programs");
  await lookAt(decliner, "study-consent");
  await tapAndConfirm(decliner, "I do not agree");
  await sees(decliner.getByRole("code"), "DECLINED");

  const failer = await newPhone(`${link}&workerId=the-failer`);
  await tap(failer, "Join");
  await readUpToQuiz(failer);
  await answerQuiz(failer, "Yes", "16");
  await sees(failer.locator(".question").first(), "This answer is not right.");
  await failer.reload();
  await sees(failer, "You have 1 attempt left.");
  await lookAt(failer, "study-quiz");
  await answerQuiz(failer, "No", "6");
  await sees(failer.getByRole("code"), "QUIZ");

  const phone = await newPhone(link.replace("#", "?PROLIFIC_PID=the-finisher&STUDY_ID=wave-one#"));
  expect(await phone.getByLabel("Participant id").isEditable()).toBe(false);
  await tap(phone, "Join");
  await tap(phone, "I agree to take part");
  expect(phone.url()).not.toContain("the-finisher");
  await tap(phone, "Next");
  await sees(phone, "Page 2 of 2");
  await phone.reload();
  await phone.getByRole("cell", { name: "16" }).waitFor();
  await lookAt(phone, "study-instructions");
  await tap(phone, "Next");
  await answerQuiz(phone, "No", "16");
  await sees(phone, "1 of 2");
  await lookAt(phone, "study-lobby");

  // The open page keeps its readiness from lapsing.
  const { store } = await liveBackend();
  const where = [
    ["type", "==", "ready"],
    ["status", "==", "applied"],
  ] as const;
  const readies = () => allDocs(store, { collection: `marketExperiments/${gameIdOf(phone)}/actions`, where });
  await expect.poll(async () => (await readies()).length, { timeout: 30_000 }).toBeGreaterThan(1);

  expect(await tapAndConfirm(host, "Close the lobby")).toMatch(/1 person .* sent home, with at most £2\.50/);
  await sees(phone, "A false warrant wins you 9 points.");
  await tap(phone, "I’m ready");
  await sees(phone, "This is practice.");
  await openTab(host, "Markets");
  await follow(host, "Market 1");
  await tap(host, "Pause");
  await button(host, "Resume").waitFor();
  await follow(host, "Study");
  await sees(card(host, "Markets"), "Paused");
  await lookAt(host, "study-host-markets");
  await follow(host, "Market 1");
  await tap(host, "Resume");
  await follow(host, "Study");
  await playRound(phone, "Practice round 1 of 1");
  await playRound(phone, "Round 1 of 1");

  await phone.getByLabel("Anything else?").fill("my private remark");
  await tap(phone, "Send my answers");
  await sees(phone.getByRole("alert"), "Choose one.");
  await lookAt(phone, "study-survey");
  await phone.getByLabel("5", { exact: true }).check();
  await tap(phone, "Send my answers");
  await sees(phone, "One player in your market was a computer program.");
  await sees(phone, DESIGN.debrief);
  expect(await phone.getByRole("link", { name: "Hand in the code" }).getAttribute("href")).toBe(
    "https://example.org/complete?cc=DONE",
  );
  const points = Number(await stat(phone, "Points").innerText());
  const pay = `£${(2.5 + points / 10).toFixed(2)}`;
  expect(await stat(phone, "Your pay").innerText()).toBe(pay);
  await lookAt(phone, "study-finished");

  await openTab(host, "Lobby");
  for (const row of ["Arrived 3", "Consented 2", "Passed the quiz 1", "Answered the survey 1"]) {
    await host.getByRole("row", { name: row }).waitFor();
  }
  await lookAt(host, "study-host-lobby");
  await host.getByText("Link for another host").click();
  const colleague = await newHost(await host.getByText("#/host/join/").innerText());
  await tap(colleague, "Accept");
  const before = await exportedText(colleague);
  for (const kept of ["the-finisher", "wave-one", "my private remark", "the-failer"])
    expect(before).toContain(kept);
  expect(before).not.toContain("the-decliner");
  expect(Object.keys(unzipSync((await download(colleague, "Workbook")).bytes))).toContain("xl/workbook.xml");
  expect(String((await download(colleague, "Report")).bytes)).toContain("95% interval");
  await lookAt(colleague, "study-host-data");

  await openTab(host, "People");
  await host.getByLabel("Find an id").fill("The-Finisher,the-finisher@email.prolific.com");
  await sees(host, `Code DONE · ${points} points · ${pay}`);
  await host.getByText("the-finisher").click();
  await lookAt(host, "study-host-people");
  expect(await tapAndConfirm(host, "Erase their data")).toContain(`They are owed ${pay}.`);
  await sees(phone, "Your id and your answers have been erased.");
  await failer.getByText("Your consent and your data").click();
  await tapAndConfirm(failer, "Withdraw and erase my data");
  await sees(failer, "Your id and your answers have been erased.");
  expect(await exportedText(host)).not.toMatch(/the-finisher|wave-one|my private remark|the-failer/);
});
