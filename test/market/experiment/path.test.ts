import { describe, expect, it } from "vitest";
import { resultOf } from "../../../client/index.js";
import { previewOf, readExperimentFile, warningsAbout } from "../../../functions/src/market/index.js";
import { verdict } from "../liveMarket.js";
import {
  exportOf,
  flawsIn,
  liveExperiment,
  playStages,
  readUpToQuiz,
  RIGHT_ANSWERS,
  rowsOf,
  textsOf,
  walkToGame,
  WHOLE_STUDY,
} from "./liveExperiment.js";

const WARRANTS = { ...WHOLE_STUDY, treatments: WHOLE_STUDY.treatments.slice(1) };

describe("the participant's path", () => {
  it("leads from consent to the code, shows each text only at its step, and is all in the export", async () => {
    const study = await liveExperiment(WARRANTS);
    const phone = await study.backend.phone();
    study.phones.set("ann", phone);
    const parameters = {
      study_id: "S1",
      assignmentId: "AS1",
      SESSION_ID: "{{%SESSION_ID%}}",
      email: "a@b.nl",
    };
    await resultOf(phone.join(study.joinCode, { participantId: "ann", parameters }));
    await study.arrive("bob");
    const lobby = study.lobby("ann");
    const readable = async () => JSON.stringify(await study.backend.readableBy(phone.uid));

    expect(await lobby.view("path", "current").get()).toMatchObject({
      instructions: [expect.stringContaining("for 1 rounds"), expect.stringContaining("worth 16 points")],
      mayHaveBots: true,
    });
    expect(await readable()).not.toMatch(/"answer"|warrant|testing whether|trust the adverts|budget":|DONE/);
    expect(await verdict(lobby.act("answerQuiz", { answers: RIGHT_ANSWERS }))).toBe("wrong-step");
    expect(await verdict(lobby.act("ready", {}))).toBe("not-in-lobby");

    await lobby.act("consent", { agree: true });
    for (const page of [0, 0]) await resultOf(lobby.act("readPage", { page }));
    await study.wait(1000);
    await study.arrive("ann");
    expect(await study.person("ann")).toMatchObject({ step: "instructions", pagesRead: 1, waitEndsAt: null });
    await lobby.act("readPage", { page: 1 });
    expect(await verdict(lobby.act("answerQuiz", { answers: { advert: "No" } }))).toBe("unanswered");
    expect(await resultOf(lobby.act("answerQuiz", { answers: { ...RIGHT_ANSWERS, value: 6 } }))).toEqual({
      passed: false,
      wrong: ["value"],
      attemptsLeft: 1,
    });
    await lobby.act("answerQuiz", { answers: RIGHT_ANSWERS });
    await lobby.act("ready", {});
    await walkToGame(study, "bob");
    expect((await textsOf(study, "ann")).instructions).toEqual([expect.stringContaining("wins 9 points")]);

    await playStages(study, ["ann", "bob"], 9);
    expect(await study.person("ann")).toMatchObject({
      status: "finished",
      step: "survey",
      completionCode: null,
    });
    expect(await readable()).not.toContain("testing whether");
    expect(await lobby.act("answerSurvey", { answers: { trust: 8 } })).toMatchObject({
      refusal: { code: "bad-answer", params: { question: "trust", min: 1, max: 7 } },
    });
    await resultOf(lobby.act("answerSurvey", { answers: { trust: 3, remarks: "=1+1" } }));
    await resultOf(study.lobby("bob").act("answerSurvey", { answers: {} }));
    const ann = await study.person("ann");
    expect(ann).toMatchObject({
      step: "end",
      bots: 0,
      completionCode: "DONE",
      redirectUrl: "https://example.org/submissions/complete?cc=DONE",
    });
    expect((await textsOf(study, "ann")).debrief).toContain("testing whether");
    expect(ann.payment.bonus).toBeCloseTo(
      Math.max(ann.points, 0) * (ann.market.role === "consumer" ? 0.08 : 0.02),
    );
    expect(ann.payment.bonus).toBeGreaterThan(0);

    const files = await exportOf(study.backend, study.host.id);
    expect(rowsOf(files["participants.csv"])[0]).toMatchObject({
      ...{ consent: "TRUE", quizAttempts: "2", passedQuiz: "TRUE", turnShare: "1" },
      ...{ STUDY_ID: "S1", SESSION_ID: "", assignmentId: "AS1" },
    });
    expect(rowsOf(files["quiz.csv"]).filter(({ correct }) => correct === "FALSE")).toEqual([
      { participant: "1", attempt: "1", question: "value", answer: "6", correct: "FALSE" },
    ]);
    expect(rowsOf(files["survey.csv"])[0]).toEqual({ participant: "1", trust: "3", remarks: "'=1+1" });
    const amount = ann.payment.bonus.toFixed(2);
    expect(rowsOf(files["bonus-mturk.csv"])).toMatchObject([
      { WorkerId: "ann", AssignmentId: "AS1", BonusAmount: amount },
    ]);
    expect(JSON.parse(files["bonus-prolific.json"])).toEqual([
      { study_id: "S1", csv_bonuses: `ann,${amount}` },
    ]);
    for (const name of ["producer_rounds", "consumer_rounds", "practice_producers", "practice_consumers"]) {
      expect(rowsOf(files[`${name}.csv`])).toMatchObject([{ round: "1" }]);
    }
    expect(JSON.stringify(study.backend.store.everything())).not.toContain("a@b.nl");
    expect(await flawsIn(study.backend)).toEqual([]);
  });

  it("has an exit with its own code for each way out, and the monitor counts them", async () => {
    const study = await liveExperiment(WHOLE_STUDY);
    await study.arrive("declines", "fails", "removed", "sleeps", "reads");
    await study.lobby("declines").act("consent", { agree: false });
    await readUpToQuiz(study.lobby("fails"));
    for (const value of [1, 2])
      await study.lobby("fails").act("answerQuiz", { answers: { advert: "No", value } });
    expect(await verdict(study.lobby("fails").act("answerQuiz", { answers: RIGHT_ANSWERS }))).toBe(
      "wrong-step",
    );
    await study.arrive("fails");
    await study.host.act("remove", { participantId: "removed" });
    await walkToGame(study, "sleeps");
    await study.wait(301);

    const people = (await study.people()).sort((a, b) => a.number - b.number);
    expect(
      people.map(({ status, completionCode, payment }) => [status, completionCode, payment?.total]),
    ).toEqual([
      ["declined", "DECLINED", undefined],
      ["failed-quiz", "QUIZ", undefined],
      ["removed", "REMOVED", undefined],
      ["released", "NOGROUP", 2.5],
      ["reading", null, undefined],
    ]);
    const { funnel, ...monitor } = await study.monitor();
    expect(funnel.map(({ people }) => people)).toEqual([5, 2, 2, 1, 1, 0, 0, 0]);
    // The reader could still earn the fee, and 6 points at 0.08.
    expect(monitor).toMatchObject({ placesTaken: 1, totalPay: 2.5, budgetLeft: 1194.52 });
    expect(await flawsIn(study.backend)).toEqual([]);
  });

  it("keeps a reader's place for a while, and lets them go on later if there is one", async () => {
    const study = await liveExperiment({ ...WHOLE_STUDY, maxParticipants: 1, holdSeconds: 60 });
    expect(await Promise.all((await study.arrive("slow", "next")).map(verdict))).toEqual(["applied", "full"]);
    await study.wait(61);
    expect(await verdict((await study.arrive("next"))[0])).toBe("applied");
    expect(await verdict(study.lobby("slow").act("consent", { agree: true }))).toBe("full");
    await study.lobby("next").act("leave", {});
    expect(await verdict(study.lobby("slow").act("consent", { agree: true }))).toBe("applied");
    await study.host.act("close", {});
    await study.lobby("slow").act("readPage", { page: 0 });
    expect(await study.person("slow")).toMatchObject({ releaseReason: "closed", payment: { total: 2.5 } });
  });

  it.each([
    [undefined, true, 1],
    ["before", true, 1],
    ["after", false, 1],
    ["never", false, null],
  ])("tells of bots %s", async (discloseBots, before, after) => {
    const lobby = { waitSeconds: 0, whenTimeIsUp: "fill-with-bots" };
    const study = await liveExperiment({ discloseBots, lobby, group: WHOLE_STUDY.group });
    await study.arrive("a");
    expect((await study.lobby("a").view("path", "current").get()).mayHaveBots).toBe(before);
    expect((await (await study.market("a")).root().get()).mayHaveBots).toBe(before);
    expect((await study.person("a")).bots).toBeNull();
    await playStages(study, ["a"], 5);
    expect(await study.person("a")).toMatchObject({ step: "end", bots: after });
  });
});

describe("a study's file", () => {
  const read = (changes: object): any => readExperimentFile({ game: "market", ...WHOLE_STUDY, ...changes });
  const question = { id: "q", text: "?", type: "choice", choices: ["a", "b"], answer: "a" };

  it.each([
    [{ instructions: ["ok", "{round} rounds"] }, "instructions.1", 'did you mean "rounds"'],
    [{ consent: "You play {treatment}." }, "consent", "differs between treatments"],
    [
      { quiz: { questions: [{ ...question, answer: "c" }] } },
      "quiz.questions.0.answer",
      '"c" is not an answer',
    ],
    [{ quiz: { questions: [question, question] } }, "quiz.questions.1.id", "an earlier question"],
    [
      { exitSurvey: [{ id: "q", text: "?", type: "likert" }] },
      "exitSurvey.0.type",
      '"choice", "number" or "text"',
    ],
    [{ redirectUrl: "javascript:alert(1)" }, "redirectUrl", "not an http"],
    [{ completionCodes: { finished: "X", droppedOut: "X" } }, "completionCodes.droppedOut", "approves"],
    [{ pay: { showUpFee: 5, budget: 4 } }, "pay.budget", "one participant can earn"],
    [
      { treatments: [{ name: "control" }, { name: "warrants" }] },
      "treatments.1",
      'same rules and texts as "control"',
    ],
    [
      {
        treatments: [
          { name: "a", settings: { ratings: true } },
          { name: "b", settings: { warrants: true, price: 10 } },
        ],
      },
      "treatments.1",
      "same rules",
    ],
    [{ settings: { price: 20 } }, "settings.price", "costs 20, and a consumer has 18"],
    [{ settings: { priceRange: [19, 30] } }, "settings.priceRange", "costs 19"],
    [{ settings: { challengeCost: 7 } }, "settings.challengeCost", "costs 19"],
    [
      { settings: { highQualProdCost: 12 } },
      "settings.highQualProdCost",
      "costs 12, and a producer starts with 10",
    ],
    [
      { treatments: [{ name: "a", settings: { warrantCost: 5 } }] },
      "treatments.0.settings.warrantCost",
      "costs 11",
    ],
    [{ settings: { certificateCost: 5 } }, "settings.certificateCost", "costs 11"],
    [{ settings: { lowValue: 16 } }, "settings.lowValue", "no less than"],
    [{ settings: { subMarkets: 2 } }, "settings.subMarkets", "too many"],
    [{ settings: { warrants: false, treatment: "warrants" } }, "settings.warrants", "contradicts"],
    [{ botSeats: { producers: 2 } }, "botSeats", "must fit"],
    [{ agents: { producers: 1, consumers: 1 } }, "agents", "leave a seat for a person"],
    [{ treatments: [{ name: "a", factors: { x: 1 } }] }, "treatments", "2×2"],
    [
      {
        blocks: [
          { name: "a", rounds: 1 },
          { name: "b", rounds: 1 },
        ],
      },
      "blocks",
      "settings.rounds is 1",
    ],
    [
      {
        settings: {},
        blocks: [
          { name: "a", rounds: 1, settings: { lowValue: 5 } },
          { name: "b", rounds: 1 },
        ],
      },
      "instructions.1",
      "differs between blocks",
    ],
    [{ name: "Win {maxBonus}" }, "name", "not filled in"],
    [{ debrief: "{{ round }}" }, "debrief", 'did you mean "rounds"'],
    [{ debrief: "{pay.showUpFee}" }, "debrief", "not a setting"],
    [{ completionCodes: { finished: "{code}" } }, "completionCodes.finished", "not filled in"],
    [{ redirectUrl: "https://example.org/?id={id}" }, "redirectUrl", "{participantId}"],
    [
      { quiz: { questions: [{ ...question, choices: ["a", "{worth}"] }] } },
      "quiz.questions.0.choices.1",
      "not a setting",
    ],
    [
      { quiz: { questions: [{ ...question, choices: ["a", "6", "{lowValue}"] }] } },
      "quiz.questions.0.choices",
      "the same",
    ],
    [{ treatments: [] }, "treatments", "at least 1"],
    [{ instructions: Array(11).fill("x".repeat(20_000)) }, "", "shorten its texts"],
  ])("is refused for its flaw, case %#", (changes, place, cause) => {
    const [{ path, message }] = read(changes).problems;
    expect([path.join("."), message]).toEqual([place, expect.stringContaining(cause)]);
  });

  it("gets a warning for each risk that is allowed, and the shipped one for none", () => {
    expect(warningsAbout(read({}).value)).toEqual([]);
    const treatments = [{ name: "plain" }, { name: "framed", instructions: "Be nice." }];
    const risky = { seed: 1, settings: { lowValue: 8 }, treatments };
    expect(warningsAbout(read(risky).value)).toEqual([
      expect.stringMatching(/^seed: /),
      expect.stringMatching(/^settings.challengeReward: .* being cheated pays a buyer more/),
      expect.stringMatching(/^treatments\[1\]: "framed" .* differs only in its texts/),
    ]);
  });

  it("can be previewed, with each treatment's own settings in its texts", () => {
    const { treatments } = previewOf(read({ debrief: "You played {treatment}, {not a setting}." }).value);
    expect(treatments.map(({ debrief }) => debrief)).toEqual([
      "You played reputation, {not a setting}.",
      "You played warrants, {not a setting}.",
    ]);
  });
});
