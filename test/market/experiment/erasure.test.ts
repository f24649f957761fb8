import { describe, expect, it } from "vitest";
import { resultOf } from "../../../client/index.js";
import { marketSheets, readMarket } from "../../../functions/src/market/index.js";
import { verdict } from "../liveMarket.js";
import {
  exportOf,
  flawsIn,
  liveExperiment,
  playStages,
  readUpToQuiz,
  walkToGame,
  WHOLE_STUDY,
} from "./liveExperiment.js";
import { readerOn } from "../../support/reader.js";

const ID = "5f3ab9c1d2e4f60718293a4b";
const WORDS = /5f3ab9c1|zebra/i;
const textQuestion = { id: "pet", text: "Say anything", type: "text", answer: "zebra-right" };

/** The places where any stored document or exported file, by name or content, has this person's id or words. */
async function tracesIn({ backend, host }) {
  await backend.idle();
  const stored = backend.store.everything().map(({ path, data }) => [path, JSON.stringify(data)]);
  const files = Object.entries(await exportOf(backend, host.id));
  return [...stored, ...files].filter((both) => WORDS.test(both.join())).map(([place]) => place);
}

/** Someone who has left their id and words in every way that there is, and has finished with a partner. */
async function playedStudy() {
  const study = await liveExperiment(WHOLE_STUDY);
  const { backend, host, joinCode } = study;
  const first = await backend.phone();
  await first.join(joinCode, {
    participantId: ID.toUpperCase(),
    parameters: { SESSION_ID: "zebra-session" },
  });
  await first.join(joinCode, { participantId: `${ID}@email.prolific.com` });
  await (await backend.phone()).join(joinCode, { participantId: ID });
  await (await backend.phone()).join(joinCode, { participantId: `${ID}/` });
  const second = await backend.phone();
  await second.join((await resultOf(host.act("issueRejoinCode", { participantId: ID }))).code);
  await host.act("issueRejoinCode", { participantId: ID });
  study.phones.set(ID, second);
  await study.arrive("partner");
  await readUpToQuiz(study.lobby(ID));
  await study.lobby(ID).act("answerQuiz", { answers: { advert: "zebra", value: 1 } });
  await study.lobby(ID).act("answerQuiz", { answers: { advert: "Yes", value: 987654 } });
  await walkToGame(study, "partner");
  await study.lobby(ID).act("answerQuiz", { answers: { advert: "No", value: 16 } });
  await study.lobby(ID).act("ready", {});
  await backend.idle();
  return study;
}

describe("erasure", () => {
  it.each(["host", "participant"])(
    "by the %s leaves no trace, and changes nothing for others",
    async (by) => {
      const study = await playedStudy();
      await playStages(study, [ID, "partner"], 9);
      await resultOf(study.lobby(ID).act("answerSurvey", { answers: { remarks: "I am a zebra keeper" } }));
      const { market, payment } = await study.person(ID);
      const partner = await study.person("partner");
      const before = await exportOf(study.backend, study.host.id);
      const { totalPay, budgetLeft } = await study.monitor();
      expect((await tracesIn(study)).length).toBeGreaterThan(10);

      const erasing =
        by === "host" ? study.host.act("erase", { participantId: ID }) : study.lobby(ID).act("erase", {});
      expect(await resultOf(erasing)).toEqual({ number: 1 });
      expect(await tracesIn(study)).toEqual([]);
      expect(JSON.stringify(study.backend.store.everything())).not.toContain("987654");
      expect(await flawsIn(study.backend)).toEqual([]);

      expect(await study.person("partner")).toEqual(partner);
      expect(await study.monitor()).toMatchObject({
        totalPay: expect.closeTo(totalPay - payment.total),
        budgetLeft,
      });
      const after = await exportOf(study.backend, study.host.id);
      const [own, other] = market.role === "producer" ? ["producer", "consumer"] : ["consumer", "producer"];
      const lines = (file: string) => after[file].trim().split("\n").length - 1;
      expect(["participants.csv", "players.csv", `${own}_rounds.csv`, "survey.csv"].map(lines)).toEqual([
        1, 1, 0, 0,
      ]);
      expect(after[`${other}_rounds.csv`]).toBe(before[`${other}_rounds.csv`]);
      const alone = marketSheets([await readMarket(readerOn(study.backend.store), market.id)]);
      expect(alone.find(({ name }) => name === "players").rows).toHaveLength(1);
    },
  );

  it("in mid-game lets the others play on, and keeps out what the person sends later", async () => {
    const study = await playedStudy();
    await playStages(study, [ID, "partner"], 2);
    const lobby = study.lobby(ID);
    await Promise.all([
      study.arrive(ID),
      lobby.act("erase", {}),
      lobby.act("erase", {}),
      lobby.act("answerSurvey", { answers: { remarks: "zebra" } }),
    ]);
    await study.arrive(ID);
    expect(await verdict(study.host.act("remove", { participantId: ID }))).toBe("unknown-participant");
    await playStages(study, ["partner"], 8);
    expect((await study.person("partner")).status).toBe("finished");
    const { seat } = await lobby.view("members", study.phones.get(ID).uid).get();
    expect(await lobby.view("participants", seat).get()).toMatchObject({ status: "erased", payment: null });
    expect(await tracesIn(study)).toEqual([]);
    expect(await flawsIn(study.backend)).toEqual([]);
  });

  it("follows a refusal to consent by itself, and frees the id", async () => {
    const study = await liveExperiment(WHOLE_STUDY);
    const phone = await study.backend.phone();
    const lobby = phone.marketExperiment(study.host.id);
    await lobby.act("join", { code: study.joinCode, participantId: ID, parameters: { STUDY_ID: "zebra" } });
    await lobby.act("consent", { agree: false });
    expect(await tracesIn(study)).toEqual([]);
    expect(await verdict((await study.arrive(ID))[0])).toBe("applied");
    expect(await study.statuses()).toEqual(["reading", "declined"]);
    expect(await flawsIn(study.backend)).toEqual([]);
  });

  it("keeps the verdict on a failed quiz, and not the words", async () => {
    const study = await liveExperiment({
      quiz: { attempts: 1, questions: [{ ...textQuestion, answer: "horse" }] },
    });
    await study.arrive("fails", "passes");
    await study.lobby("fails").act("answerQuiz", { answers: { pet: "zebra" } });
    await study.lobby("passes").act("answerQuiz", { answers: { pet: " Horse " } });
    expect(await study.statuses()).toEqual(["failed-quiz", "waiting"]);
    for (const participantId of ["fails", "passes"]) await study.host.act("erase", { participantId });
    expect(await tracesIn(study)).toEqual([]);
    expect(await flawsIn(study.backend)).toEqual([]);
  });

  it("is not for one participant to do to another", async () => {
    const study = await liveExperiment();
    await study.arrive("a", "b");
    for (const participantId of ["b", "nobody", "{erased-2}"]) {
      expect(await verdict(study.lobby("a").act("erase", { participantId }))).toBe("not-allowed");
    }
  });
});
