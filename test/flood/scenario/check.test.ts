import { describe, expect, it } from "vitest";
import { describeProblem } from "../../../functions/src/core/index.js";
import { checkScenario, FLOOD_LIMITS } from "../../../functions/src/flood/index.js";
import { seedJson } from "../given.js";

function problemsAfter(edit: (scenario: any) => unknown) {
  const scenario = seedJson("scenario-2024.json");
  edit(scenario);
  const checked = checkScenario(scenario);
  return checked.ok ? [] : checked.problems.map(describeProblem);
}

describe("a scenario", () => {
  it.each(["scenario-2024.json", "scenario-2025.json"])("such as %s passes unchanged", (name) => {
    expect(checkScenario(seedJson(name))).toEqual({ ok: true, value: seedJson(name) });
  });

  it("has all its problems listed at once, of form and of reference alike", () => {
    const problems = problemsAfter((scenario) => {
      scenario.parameters.movePenality = 1;
      scenario.houses[0].price = 2.5;
      scenario.houses[1].code = "D01";
      scenario.houses[2].community = "dyketwon";
      scenario.houses[3].initialMeasures = ["sandbag"];
    });
    expect(problems).toEqual([
      'parameters.movePenality: unknown field "movePenality" (did you mean "movePenalty"?)',
      "houses[0].price: 2.5 is not a whole number",
      'houses[1].code: "D01" is a duplicate house code',
      'houses[2].community: unknown community "dyketwon" (did you mean "dyketown"?)',
      'houses[3].initialMeasures[0]: unknown measure "sandbag" (did you mean "sandbags"?)',
    ]);
  });

  it.each<[string, (scenario: any) => unknown]>([
    [
      'effects[0].community: unknown community "atlantis"',
      (s) => (s.news[0].effects[0].community = "atlantis"),
    ],
    ['welfareTypes[1].id: "income-50k" is a duplicate id', (s) => (s.welfareTypes[1].id = "income-50k")],
    [
      "taxes[1].fromInhabitants: 1 must be more than the 1",
      (s) => (s.communities[0].taxes[1].fromInhabitants = 1),
    ],
    [
      "-1 must be at least 0 for a measure that is used up",
      (s) => (s.measureTypes[5].pluvialProtection = -1),
    ],
    ["amounts[0]: 0.5 is not a whole amount", (s) => (s.news[0].effects[0].discount.amounts = [0.5])],
    ["questions[0].max: 0 is below the min of 1", (s) => (s.questions[0].max = 0)],
    ["questions[0].choices: is missing", (s) => (s.questions = [{ id: "q", text: "?", type: "choice" }])],
    ['houses[0].code: "__proto__" cannot be an id', (s) => (s.houses[0].code = "__proto__")],
    ["has a control character", (s) => (s.news[0].title = "a\u0007")],
    [`rounds: 31 must be at most ${FLOOD_LIMITS.rounds}`, (s) => (s.rounds = 31)],
    [`101 must be at most ${FLOOD_LIMITS.dieSides}`, (s) => (s.parameters.pluvial.dieSides = 101)],
    [
      "the limit is 150,000",
      (s) => (s.news = Array(100).fill({ round: 1, title: "é".repeat(800), effects: [] })),
    ],
    [
      "houses: 1,080 initial measures in all; the limit is 1,000",
      (s) => s.houses.forEach((house: any) => (house.initialMeasures = Array(40).fill("sandbags"))),
    ],
    [
      "401 fluvialProtection from all untilUsed measures together; the limit is 300",
      (s) =>
        s.measureTypes.push(
          ...["a", "b", "c", "d"].map((id) => ({ ...s.measureTypes[5], id, fluvialProtection: 100 })),
        ),
    ],
  ])("is refused with: %s", (message, edit) => {
    expect(problemsAfter(edit)).toEqual([expect.stringContaining(message)]);
  });

  it.each(["communities", "houses", "measureTypes", "welfareTypes", "news", "questions"] as const)(
    "has a limit on its %s",
    (list) => {
      const problems = problemsAfter(
        (scenario) => (scenario[list] = Array(FLOOD_LIMITS[list] + 1).fill(scenario[list][0])),
      );
      expect(problems).toContainEqual(expect.stringContaining(`at most ${FLOOD_LIMITS[list]} items`));
    },
  );

  it("with absurdly long lists is refused for their length, without comparing their items", () => {
    const problems = problemsAfter((scenario) => {
      scenario.communities = Array(5000).fill(scenario.communities[0]);
      scenario.houses = Array(5000).fill(scenario.houses[0]);
    });
    expect(problems).toEqual([
      "communities: a list of 5000 must have at most 30 items",
      "houses: a list of 5000 must have at most 200 items",
    ]);
  });

  it.each([null, 7, "text", [], { houses: [null, 3], news: {} }])(
    "that is %j is refused without a crash",
    (data) => {
      expect(checkScenario(data).ok).toBe(false);
    },
  );
});

it("the Dutch scenario differs from the English one only in its texts", () => {
  const texts = ["name", "description", "title", "text", "language"];
  const rules = (name: string) => {
    const checked = checkScenario({ ...seedJson(name), id: "same" });
    expect(checked.ok).toBe(true);
    return JSON.stringify(checked, (key, value) => (texts.includes(key) ? "" : value));
  };
  expect(rules("scenario-2025.nl.json")).toBe(rules("scenario-2025.json"));
});

it("a question for a round that the scenario lacks is named", () => {
  const questions = [{ id: "why", text: "Why?", type: "text", rounds: [2, 5] }];
  expect(checkScenario({ ...seedJson("scenario-2025.json"), questions })).toMatchObject({
    problems: [{ path: ["questions", 0, "rounds", 1], message: "round 5 is past the scenario's 4 rounds" }],
  });
});
