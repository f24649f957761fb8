import { check, show, type Checked, type Problem } from "../../core/index.js";
import { HAZARDS } from "../hazard.js";
import { FLOOD_LIMITS } from "../limits.js";
import { scenarioSchema, type Scenario } from "./schema.js";
import { sizeProblems } from "./size.js";
import { repeats, Spot, unknowns } from "./spot.js";

function bracketProblems(community: Spot): Problem[] {
  return community
    .at("taxes")
    .each("fromInhabitants")
    .flatMap((from, i, all) => {
      const before = all[i - 1]?.number;
      if (before === undefined || from.number === undefined || from.number > before) return [];
      return [from.problem(`${from.number} must be more than the ${before} of the bracket before it`)];
    });
}

function oneTimeProblems(type: Spot): Problem[] {
  if (type.at("lasts").text !== "untilUsed") return [];
  return HAZARDS.map((hazard) => type.at(`${hazard}Protection`))
    .filter(({ number = 0 }) => number < 0)
    .map((spot) => spot.problem(`${show(spot.value)} must be at least 0 for a measure that is used up`));
}

function discountProblems(discount: Spot): Problem[] {
  const unit = discount.at("unit").text;
  return discount.at("amounts").items.flatMap((spot) => {
    const amount = spot.number ?? 0;
    if (unit === "money" && !Number.isInteger(amount)) {
      return [spot.problem(`${amount} is not a whole amount of money`)];
    }
    if (unit === "percent" && amount > FLOOD_LIMITS.percent) {
      return [spot.problem(`${amount} must be at most ${FLOOD_LIMITS.percent} as a percentage`)];
    }
    return [];
  });
}

function questionProblems(question: Spot): Problem[] {
  const type = question.at("type").text;
  const choices = question.at("choices");
  const [min, max] = [question.at("min"), question.at("max")];
  const onlyFor = (wanted: string, spot: Spot): Problem[] =>
    type === undefined || type === wanted || spot.value === undefined
      ? []
      : [spot.problem(`${show(spot.value)} is only for a question of type ${show(wanted)}`)];
  const lacksChoices = type === "choice" && choices.value === undefined;
  const isReversed = (max.number ?? Infinity) < (min.number ?? -Infinity);
  return [
    ...onlyFor("choice", choices),
    ...onlyFor("number", min),
    ...onlyFor("number", max),
    ...repeats(choices.items, "is a duplicate choice"),
    ...(lacksChoices ? [choices.problem('is missing; a question of type "choice" needs them')] : []),
    ...(isReversed ? [max.problem(`${show(max.value)} is below the min of ${show(min.value)}`)] : []),
  ];
}

function neverAskedProblems(question: Spot, lastRound = Infinity): Problem[] {
  return question
    .at("rounds")
    .items.filter(({ number = 1 }) => number > lastRound)
    .map((spot) => spot.problem(`round ${spot.number} is past the scenario's ${lastRound} rounds`));
}

function crossProblems(scenario: Spot): Problem[] {
  const communities = scenario.at("communities");
  const houses = scenario.at("houses");
  const effects = scenario.at("news").items.flatMap((news) => news.at("effects").items);
  const initialMeasures = houses.items.flatMap((house) => house.at("initialMeasures").items);
  const places = [...houses.items, ...effects].map((item) => item.at("community"));
  return [
    ...["communities", "measureTypes", "welfareTypes", "questions", "movingReasons"].flatMap((list) =>
      repeats(scenario.at(list).each("id"), "is a duplicate id"),
    ),
    ...repeats(houses.each("code"), "is a duplicate house code"),
    ...unknowns(places, "community", communities, "id"),
    ...communities.items.flatMap(bracketProblems),
    ...unknowns(initialMeasures, "measure", scenario.at("measureTypes"), "id"),
    ...scenario.at("measureTypes").items.flatMap(oneTimeProblems),
    ...effects.flatMap((effect) => discountProblems(effect.at("discount"))),
    ...scenario
      .at("questions")
      .items.flatMap((question) => [
        ...questionProblems(question),
        ...neverAskedProblems(question, scenario.at("rounds").number),
      ]),
  ];
}

/** A scenario, or all that is wrong with it: its form, and how its parts refer to each other. */
export function checkScenario(data: unknown): Checked<Scenario> {
  const form = check(scenarioSchema, data);
  const problems = [
    ...(form.ok ? sizeProblems(form.value) : form.problems),
    ...crossProblems(new Spot(data)),
  ];
  return problems.length > 0 ? { ok: false, problems } : form;
}
