// Within its limits a study never sticks, and one that has halted all the same can be wound up.
import { expect, it } from "vitest";
import { resultOf } from "../../../client/index.js";
import { LIMITS } from "../../../functions/src/core/index.js";
import { MARKET_LIMITS, marketExperiment, marketGame } from "../../../functions/src/market/index.js";
import { gameTriggers, sweepTrigger } from "../../../functions/src/runtime/index.js";
import { MemoryBackend } from "../../../testing/index.js";
import { verdict } from "../liveMarket.js";
import { crowd, exportOf, flawsIn, liveExperiment, playToTheEnd, textsOf } from "./liveExperiment.js";

const LARGEST = { producers: MARKET_LIMITS.producers, consumers: MARKET_LIMITS.consumers };
const DAY = MARKET_LIMITS.seconds;
const questions = crowd(MARKET_LIMITS.questions).map((id) => ({
  id,
  text: "?",
  type: "text",
  answer: "yes",
}));
const all = (answer: string) => ({ answers: Object.fromEntries(questions.map(({ id }) => [id, answer])) });

it("the largest group, with the longest texts and the longest answers, is seated, paused and paid", async () => {
  const page = "x".repeat(MARKET_LIMITS.pageLength);
  const study = await liveExperiment({
    group: LARGEST,
    treatments: [{ name: "long", instructions: Array(8).fill(page) }],
    debrief: page,
    quiz: { attempts: 10, questions },
    lobby: { waitSeconds: DAY, readySeconds: DAY },
    holdSeconds: DAY,
    pay: { showUpFee: 1 },
  });
  const ids = crowd(190);
  await study.arrive(...ids);
  const longest = all("n".repeat(LIMITS.payloadBytes / questions.length - 15));
  const answer = (some: string[], answers) =>
    Promise.all(some.map((id) => resultOf(study.lobby(id).act("answerQuiz", answers))));
  // Forty such people are more than a commit holds.
  for (let attempt = 1; attempt < 10; attempt++) await answer(ids.slice(0, 40), longest);
  await answer(ids.slice(0, -1), all("yes"));
  for (const type of ["pause", "resume"]) await resultOf(study.host.act(type, {}));
  await answer(ids.slice(-1), all("yes"));
  await study.backend.idle();
  expect((await textsOf(study, "person190")).instructions).toHaveLength(8);
  for (let stage = 0; stage < 5; stage++) await study.wait(91);
  expect(await study.monitor()).toMatchObject({
    participants: { "dropped-out": 190 },
    totalPay: 190,
    bonusBatch: 1,
  });
  expect(study.backend.logs).toEqual([]);
});

// docs/experiments.md gives the command for the full lobby.
it(
  "a full lobby after the longest quiz is paused, kept longer and sent home",
  { timeout: 3_600_000 },
  async () => {
    const size = Math.min(Number(process.env.STUDY_SIZE ?? 120), MARKET_LIMITS.peopleInLobby);
    const study = await liveExperiment({
      group: LARGEST,
      maxParticipants: size,
      quiz: { attempts: 1, questions: questions.map((one) => ({ ...one, answer: "y".repeat(200) })) },
      lobby: { waitSeconds: 50_000, readySeconds: 1 },
      holdSeconds: DAY,
    });
    for (let from = 0; from < size; from += 100) {
      const wave = crowd(size).slice(from, from + 100);
      await study.arrive(...wave);
      await Promise.all(wave.map((id) => resultOf(study.lobby(id).act("answerQuiz", all("y".repeat(200))))));
      await study.wait(2);
    }
    const deadlines = async () =>
      (await study.backend.idle().then(study.people)).map(({ waitEndsAt }) => waitEndsAt?.getTime());
    const before = await deadlines();
    await resultOf(study.host.act("extend", { seconds: 60 }));
    expect(await deadlines()).toEqual(before.map((time) => time + 60_000));
    await resultOf(study.host.act("pause", {}));
    expect(new Set(await deadlines())).toEqual(new Set([undefined]));
    await resultOf(study.host.act("close", {}));
    await study.backend.idle();
    expect((await study.monitor()).participants.released).toBe(size);
    expect(await flawsIn(study.backend)).toEqual([]);
  },
);

/** A study whose rules crash wherever `isBroken` says so. */
async function fragile(plan) {
  const fault: { isBroken: (what: string) => boolean } = { isBroken: () => false };
  const guard = (what: string) => {
    if (fault.isBroken(what)) throw new Error("a bug");
  };
  const act = (state, move) => (guard(move.type), marketExperiment.act(state, move));
  function fire(state, times) {
    const outcome = marketExperiment.timer.fire(state, times);
    if (outcome.messages?.length) guard("start");
    return outcome;
  }
  const study = () =>
    Promise.resolve({ ...marketExperiment, act, timer: { ...marketExperiment.timer, fire } });
  const market = () => Promise.resolve(marketGame);
  const triggers = {
    study: gameTriggers("marketExperiments/{id}", study).onAction,
    market: gameTriggers("marketGames/{id}", market).onAction,
    sweepMarket: sweepTrigger(market, study),
  };
  const pair = {
    group: { producers: 1, consumers: 1 },
    pay: { showUpFee: 1, perPoint: 1, startingPoints: 20 },
  };
  return { fault, study: await liveExperiment({ ...pair, ...plan }, new MemoryBackend({ triggers })) };
}

it("a market's report that fails is kept, and counts once the fault is mended", async () => {
  const { fault, study } = await fragile({});
  fault.isBroken = (what) => what === "marketFinished";
  await study.arrive("a", "b");
  for (let stage = 0; stage < 8; stage++) await study.wait(91);
  await study.wait((LIMITS.retentionDays + 1) * DAY);
  expect(await study.statuses()).toEqual(["playing", "playing"]);
  const kept = study.backend.store.everything().filter(({ data }) => data.type === "marketFinished");
  expect(kept.map(({ data }) => [data.status, data.expiresAt])).toEqual([["postponed", undefined]]);
  fault.isBroken = () => false;
  for (let sweep = 0; sweep < 2; sweep++) await study.wait(60);
  expect(await study.monitor()).toMatchObject({ totalPay: 2, bonusBatch: 1 });
});

it("a halted study can still pay, erase and close", async () => {
  const { fault, study } = await fragile({});
  await study.arrive("a", "b");
  fault.isBroken = (what) => what === "start";
  await study.arrive("c", "d");
  const isHalted = async () => !!(await study.backend.idle().then(() => study.host.root().get())).halted;
  expect([await isHalted(), await verdict((await study.arrive("e"))[0])]).toEqual([true, "halted"]);
  await playToTheEnd(study, ["a", "b"]);
  expect((await exportOf(study.backend, study.host.id))["bonus-upload.txt"]).toMatch(/^a,.*\nb,.*\n$/);
  await resultOf(study.host.act("markPaid", { batch: 1 }));
  await resultOf(study.host.act("erase", { participantId: "a" }));
  expect(await isHalted()).toBe(true);
  await resultOf(study.host.act("close", {}));
  expect([await isHalted(), await study.person("d")]).toMatchObject([
    false,
    { status: "released", payment: { total: 1 } },
  ]);
  expect((await flawsIn(study.backend)).filter(({ error }: any) => error !== "a bug")).toEqual([]);
});
