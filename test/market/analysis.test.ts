import { describe, expect, it } from "vitest";
import { compareTreatments, type OwnBot } from "../../functions/src/market/index.js";
import { contrast } from "../../functions/src/market/analysis/statistics.js";
import { datasetFiles } from "../../reports/index.js";
import { datasetOfStudy, studyReport } from "../../reports/market/index.js";
import { wordingIn } from "../../cli/wording.js";
import {
  crowd,
  exportOf,
  liveExperiment,
  playStages,
  rowsOf,
  shippedStudy,
} from "./experiment/liveExperiment.js";
import { pilotOf } from "./pilot.js";

/** Sellers who lie with a chance that the test chooses. Undefined leaves a seat to the study's bot. */
const lying = (chanceOf: (settings, seat: string) => number | undefined): OwnBot => ({
  offer({ settings, me, random }) {
    const chance = chanceOf(settings, me.seat);
    return chance === undefined ? undefined : { quality: random.chance(chance) ? "low" : "high" };
  },
});

function expectAround({ low, high }, planted: number) {
  expect([low < planted, planted < high, high - low < 0.3]).toEqual([true, true, true]);
}

describe("the report", () => {
  it("recovers an effect on people, which the bots beside them water down", () => {
    const file = {
      ...shippedStudy("reputation-and-warrants"),
      botSeats: { producers: 2, consumers: 1 },
      bots: { producers: ["honest", "cheating"] },
    };
    const study = pilotOf(
      file,
      40,
      lying(({ treatment }, seat) => (seat !== "p1" ? undefined : treatment === "warrants" ? 0.2 : 0.6)),
    );
    const { people, allSeats, sizes } = compareTreatments(study);
    expectAround(people.treatments[1].differences.falseAdverts, -0.4);
    expectAround(allSeats.treatments[1].differences.falseAdverts, -0.4 / 3);
    expect(sizes[0]).toMatchObject({ people: 120, bots: 120 });
    expect(studyReport(study, wordingIn("en"))).toMatch(/This is a pilot.*What people did.*Whole markets/s);
  });

  it("recovers a 2×2's main effects and its interaction", () => {
    const chance = ({ treatment, ratings }) => {
      const warrants = treatment === "warrants";
      return 0.8 - 0.3 * Number(warrants) - 0.1 * Number(ratings) - 0.3 * Number(warrants && ratings);
    };
    const study = pilotOf(shippedStudy("warrants-by-reputation"), 20, lying(chance));
    const { factorial } = compareTreatments(study).people;
    expect(factorial.map(({ name }) => name)).toEqual([
      "warrants: true − false",
      "ratings: true − false",
      "warrants × ratings",
    ]);
    [-0.45, -0.25, -0.3].forEach((planted, i) => expectAround(factorial[i].effects.falseAdverts, planted));
    expect(factorial[2].effects.falseAdverts).toMatchObject({ n: 80, p: expect.closeTo(0, 3) });
    expect(studyReport(study, wordingIn("en"))).toContain("warrants × ratings");
    const dutch = studyReport(study, wordingIn("nl"));
    const text = dutch.replace(/<style.*?<\/style>|<[^>]*>/gs, " ");
    expect(dutch).toContain('lang="nl"');
    expect(text).toMatch(/Hoofdeffecten en interactie.*\d,\d pp tot /s);
    expect(text).not.toMatch(/\b(the|to|from|share|markets|mean)\b|\d\.\d(?!\d\d)/i);
  });

  it("compares blocks within each market, in whatever order they came", () => {
    const study = pilotOf(
      shippedStudy("lemons"),
      20,
      lying(({ hiddenQuality }) => (hiddenQuality ? 0.7 : 0.2)),
    );
    const [{ name, effects }] = compareTreatments(study).people.blocks;
    expect([name, effects.lowQuality.n]).toEqual(["lemons: hidden − shown", 20]);
    expectAround(effects.lowQuality, 0.5);
  });

  it("leaves out a market in which no person moved", async () => {
    const study = await liveExperiment({
      lobby: { waitSeconds: 0, whenTimeIsUp: "fill-with-bots" },
      bots: { producers: ["honest"] },
    });
    for (const id of crowd(2)) await study.arrive(id);
    await playStages(study, ["person1"], 5);
    for (let stage = 0; stage < 5; stage++) await study.wait(91);
    const report = (await exportOf(study.backend, study.host.id))["report.html"];
    expect(report).not.toContain("pilot");
    expect(report).toMatch(/no person in them made an offer or sent a cart: 1\./);
  });
});

it("a contrast of four groups is tested as Welch and Satterthwaite do", () => {
  // Worked out in R from the groups' means and variances.
  const cells = [
    [1, 2, 4],
    [2, 6, 7, 9],
    [3, 3, 5],
    [1, 9, 20],
  ];
  expect(contrast(cells.map((cell, i) => [[1, -1, -1, 1][i], cell]))).toMatchObject({
    mean: 2.6667,
    high: expect.closeTo(23.66, 2),
    p: expect.closeTo(0.6835, 3),
  });
});

it("a pilot's rounds join its survey", () => {
  const files = datasetFiles(datasetOfStudy(pilotOf(shippedStudy("whole-study"), 2), wordingIn("en")).sheets);
  const numbers = (...names: string[]) =>
    new Set(names.flatMap((name) => rowsOf(files[`${name}.csv`]).map((row) => row.participant)));
  expect(numbers("producer_rounds", "consumer_rounds")).toEqual(numbers("survey"));
  expect(numbers("survey").size).toBe(24);
});
