import { describe, expect, it } from "vitest";
import { resultOf } from "../../../client/index.js";
import { isRight, readStudy } from "../../../functions/src/market/index.js";
import { datasetOfStudy } from "../../../reports/market/index.js";
import { wordingIn } from "../../../cli/wording.js";
import { readerOn } from "../../support/reader.js";
import { verdict } from "../liveMarket.js";
import { crowd, exportOf, liveExperiment, playToTheEnd, rowsOf } from "./liveExperiment.js";

const PAY = { perPoint: 1, startingPoints: 580, maxBonus: 580 };

async function paying(plan = {}) {
  const study = await liveExperiment({
    group: { producers: 1, consumers: 1 },
    pay: { ...PAY, startingPoints: 600 },
    ...plan,
  });
  const transcript = () => readStudy(readerOn(study.backend.store), study.host.id);
  async function play(people: Record<string, object>) {
    for (const [participantId, parameters] of Object.entries(people)) {
      study.phones.set(participantId, await study.backend.phone());
      await resultOf(study.phones.get(participantId).join(study.joinCode, { participantId, parameters }));
    }
    await study.backend.idle();
    await playToTheEnd(study, Object.keys(people));
    return datasetOfStudy(await transcript(), wordingIn("en"));
  }
  return { ...study, play, transcript };
}

describe("the bonus files", () => {
  it("send no yen to MTurk", async () => {
    const study = await paying({
      pay: { ...PAY, startingPoints: 600, currency: "JPY" },
      keepParameters: ["assignmentId"],
    });
    const { files, warnings } = await study.play({ a: { assignmentId: "1" }, b: { assignmentId: "2" } });
    expect([files["bonus-mturk.csv"], files["bonus-upload.txt"]]).toEqual([undefined, "a,580\nb,580\n"]);
    expect(warnings).toContainEqual(expect.stringMatching(/only US dollars.* participant 1, 2\./));
  });

  it("spell an id as it is, and name whoever they lack", async () => {
    const study = await paying({ keepParameters: ["STUDY_ID", "assignmentId"] });
    const both = { STUDY_ID: "S,S", assignmentId: "-x" };
    const { files, warnings } = await study.play({ "-abc_123": both, lost: {}, "=1+1": both, "x y": both });
    expect(files["bonus-upload.txt"]).toBe("-abc_123,580.00\nlost,580.00\nx y,580.00\n");
    expect(JSON.parse(files["bonus-prolific.json"])).toEqual([
      { study_id: "S", csv_bonuses: "-abc_123,580.00\nx y,580.00" },
    ]);
    expect(rowsOf(files["bonus-mturk.csv"])[0]).toMatchObject({ WorkerId: "-abc_123", AssignmentId: "-x" });
    expect(warnings.slice(1)).toEqual([
      expect.stringMatching(/^Without a platform id.* participant 3\./),
      expect.stringMatching(/^Without STUDY_ID or assignmentId.* participant 2\./),
    ]);
  });

  it("ask Prolific for 200 at a time", async () => {
    const study = await paying({ keepParameters: ["STUDY_ID"] });
    await study.play({ a: { STUDY_ID: "S" }, b: {} });
    const transcript = await study.transcript();
    const participants = crowd(401).map((seat) => ({ ...transcript.participants[0], seat }));
    const requests = JSON.parse(
      datasetOfStudy({ ...transcript, participants }, wordingIn("en")).files["bonus-prolific.json"],
    );
    expect(requests.map(({ csv_bonuses }) => csv_bonuses.split("\n").length)).toEqual([200, 200, 1]);
  });

  it("leave out a batch that was paid, and not those who finished after its export", async () => {
    const study = await paying();
    expect((await study.play({ a: {}, b: {} })).warnings).toEqual([
      expect.stringContaining("batch 1: 1160.00 USD for 2"),
    ]);
    expect(await verdict(study.host.act("markPaid", { batch: 2 }))).toBe("unknown-batch");
    await study.play({ c: {}, d: {} });
    expect(await verdict(study.lobby("a").act("markPaid", { batch: 1 }))).toBe("not-allowed");
    await resultOf(study.host.act("markPaid", { batch: 1 }));
    const files = await exportOf(study.backend, study.host.id);
    expect(files["bonus-upload.txt"]).toBe("c,580.00\nd,580.00\n");
    expect(rowsOf(files["bonus.csv"]).map(({ bonusPaid }) => bonusPaid)).toEqual([
      "TRUE",
      "TRUE",
      "FALSE",
      "FALSE",
    ]);
    for (const batch of [2, 1]) await resultOf(study.host.act("markPaid", { batch }));
    expect((await exportOf(study.backend, study.host.id))["bonus-upload.txt"]).toBe("");
  });
});

it("the way back can hold the participant's id, and differ by exit", async () => {
  const study = await paying({
    redirectUrl: "https://example.org/credit?id={participantId}&c={code}",
    redirectUrls: { released: "https://example.org/unfinished" },
    completionCodes: { finished: "OK" },
  });
  await study.play({ "a&b": {}, c: {} });
  await study.arrive("late");
  await study.wait(301);
  await study.host.act("erase", { participantId: "c" });
  expect((await study.people()).map(({ redirectUrl }) => redirectUrl)).toEqual([
    "https://example.org/credit?id=a%26b&c=OK",
    "https://example.org/unfinished",
    null,
  ]);
});

it("in the survey's file a choice that is a number is one, and what was typed stays text", async () => {
  const choices = ["-2", "+2", "−1", "007", "- none -"];
  const exitSurvey = [
    ...choices.map((_, i) => ({ id: `q${i}`, text: "?", type: "choice", choices })),
    { id: "typed", text: "?", type: "text" },
  ];
  const study = await paying({ exitSurvey });
  await study.play({ a: {}, b: {} });
  const answers = { ...Object.fromEntries(choices.map((choice, i) => [`q${i}`, choice])), typed: "-2" };
  await resultOf(study.lobby("a").act("answerSurvey", { answers }));
  expect((await exportOf(study.backend, study.host.id))["survey.csv"]).toContain(
    "1,-2,2,-1,007,'- none -,'-2",
  );
});

it.each([
  ["the buyer's", "The buyer’s", true],
  ["the buyer's", " buyers. ", true],
  ["high quality", "High-\u00a0quality!", true],
  ["café", "“CAFE”", true],
  ["1.5", "１,50", true],
  ["-2", "−2", true],
  ["-2", "2", false],
  ["1.5", "15", false],
  ["1 2", "12", false],
  ["5%", "5", false],
  ["the buyer", "the seller", false],
  ["?", "!", false],
  ["か", "が", false],
])("a quiz that expects %j takes %j: %s", (answer, given, expected) => {
  expect(isRight({ id: "q", text: "?", type: "text", answer }, given)).toBe(expected);
});
