import { describe, expect, it } from "vitest";
import { resultOf } from "../../../client/index.js";
import { readExperimentFile, simulateMarket, warningsAbout } from "../../../functions/src/market/index.js";
import { marketViolations } from "../../faults/games/marketInvariants.js";
import { verdict } from "../liveMarket.js";
import {
  crowd,
  exportOf,
  flawsIn,
  liveExperiment,
  playToTheEnd,
  rowsOf,
  shippedStudy,
  textsOf,
} from "./liveExperiment.js";

const ALONE = { waitSeconds: 0, whenTimeIsUp: "fill-with-bots" } as const;

describe.each([
  "warrants-by-reputation",
  "strangers-feedback-partners",
  "new-identities",
  "cheap-talk-and-certificates",
  "lemons",
])("the design %s", (name) => {
  const shipped = shippedStudy(name);

  it("has no flaw, and every kind of bot can play it", () => {
    const bots = {
      producers: ["adaptive", "honest", "cheating", "cheat-and-rebrand", "learning"],
      consumers: ["adaptive", "trusting", "sceptical", "challenging"],
    };
    const { value }: any = readExperimentFile({ game: "market", ...shipped, bots });
    expect(warningsAbout(value)).toEqual([]);
    const { treatments } = simulateMarket(value, { seed: "1", markets: 8 });
    expect(Math.min(...treatments.map(({ sales }) => sales.mean))).toBeGreaterThan(0);
  });

  it("is played to its pay by a person among bots in every treatment", async () => {
    const { consent, instructions, quiz, ...design } = shipped;
    const study = await liveExperiment({ ...design, lobby: ALONE });
    const ids = crowd(Math.max(design.treatments.length, 2));
    for (const id of ids) await study.arrive(id);
    await playToTheEnd(study, ids);
    expect(await study.statuses()).toEqual(ids.map(() => "finished"));
    const markets = rowsOf((await exportOf(study.backend, study.host.id))["markets.csv"]);
    expect(new Set(markets.map(({ treatment }) => treatment)).size).toBe(design.treatments.length);
    expect([...marketViolations(study.backend.store), ...(await flawsIn(study.backend))]).toEqual([]);
  });
});

it.each([
  [undefined, ["shown", "hidden", "hidden", "shown"]],
  ["fixed", ["shown", "hidden", "shown", "hidden"]],
])("blocks in the order %s come as %j, each with its instructions", async (blockOrder, order) => {
  const { consent, instructions, ...design } = shippedStudy("lemons");
  const study = await liveExperiment({ ...design, blockOrder, lobby: ALONE });
  for (const id of ["a", "b"]) await study.arrive(id);
  const { block } = await (await study.market("a")).root().get();
  expect((await study.lobby("a").view("texts", block.textsId).get()).instructions).toEqual([
    expect.stringContaining("next 5 rounds, buyers **see**"),
  ]);
  expect(JSON.stringify(await study.backend.readableBy(study.phones.get("a").uid))).not.toContain(
    "only the price",
  );
  const files = await exportOf(study.backend, study.host.id);
  expect(rowsOf(files["blocks.csv"]).map((row) => row.block)).toEqual(order);
  expect(rowsOf(files["markets.csv"])[0]).toMatchObject({
    hiddenQuality: "",
    rounds: "10",
    ratings: "FALSE",
  });
});

it("bots, their disclosure and the quiz can differ by treatment", async () => {
  const question = {
    id: "fee",
    text: "The fee?",
    type: "choice",
    choices: ["{challengeCost}", "-1"],
    answer: "{challengeCost}",
  };
  const study = await liveExperiment({
    group: { producers: 1, consumers: 1 },
    botSeats: { producers: 1 },
    treatments: [
      { name: "told", bots: { producers: ["honest"] }, quiz: { attempts: 2, questions: [question] } },
      { name: "untold", bots: { producers: ["cheating"] }, discloseBots: "never" },
    ],
  });
  await study.arrive("a", "b");
  const byTreatment = {};
  for (const { treatment, marketId } of await study.markets()) {
    const market = study.hostPhone.market(marketId);
    const { players } = await market.view("monitor", "current").get();
    const { seat } = (await study.people()).find((person) => person.market.id === marketId);
    byTreatment[treatment] = {
      seat,
      bots: players.map(({ bot }) => bot),
      told: (await market.root().get()).mayHaveBots,
    };
  }
  expect(byTreatment).toMatchObject({
    told: { bots: ["honest", null], told: true },
    untold: { bots: ["cheating", null], told: false },
  });
  expect((await study.lobby("a").view("path", "current").get()).mayHaveBots).toBe(false);

  const { told, untold }: any = byTreatment;
  const answer = (id, fee) => study.lobby(id).act("answerQuiz", { answers: { fee } });
  expect((await textsOf(study, told.seat)).quiz.questions[0]).toEqual(
    expect.not.objectContaining({ answer: "3" }),
  );
  expect(await verdict(answer(untold.seat, "3"))).toBe("wrong-step");
  expect(await resultOf(answer(told.seat, "-1"))).toMatchObject({ passed: false, attemptsLeft: 1 });
  expect(await resultOf(answer(told.seat, "3"))).toMatchObject({ passed: true });
  expect(await verdict(answer(told.seat, "3"))).toBe("wrong-step");
  const quiz = rowsOf((await exportOf(study.backend, study.host.id))["treatment_quiz.csv"]);
  expect(quiz).toMatchObject([
    { answer: "-1", correct: "FALSE" },
    { answer: "3", correct: "TRUE" },
  ]);
  await resultOf(study.lobby(told.seat).act("erase", {}));
  expect((await study.people()).map((person) => person.treatmentQuizAttempts)).toEqual([
    undefined,
    undefined,
  ]);
  expect(await flawsIn(study.backend)).toEqual([]);
});
