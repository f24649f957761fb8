import { utf8ToBytes } from "@noble/hashes/utils.js";
import {
  check,
  describeProblem,
  formatAmount,
  ok,
  show,
  sumOf,
  type Checked,
  type Problem,
  type Result,
} from "../../core/index.js";
import { HAZARDS } from "../hazard.js";
import { FLOOD_LIMITS } from "../limits.js";
import { refuse } from "../refusals.js";
import { repeats, RawValue, unknowns } from "./rawValue.js";
import { scenarioSchema, type Scenario } from "./schema.js";

export const jsonBytes = (value: unknown): number => utf8ToBytes(JSON.stringify(value)).length;

function overLimit(path: Problem["path"], amount: number, what: string, limit: number): Problem[] {
  if (amount <= limit) return [];
  return [{ path, message: `${formatAmount(amount)} ${what}; the limit is ${formatAmount(limit)}` }];
}

/** The limits on a scenario's parts taken together, which no single field shows. */
function sizeProblems(scenario: Scenario): Problem[] {
  const initial = sumOf(scenario.houses, ({ initialMeasures }) => initialMeasures.length);
  const oneTime = scenario.measureTypes.filter(({ lasts }) => lasts === "untilUsed");
  return [
    ...overLimit([], jsonBytes(scenario), "bytes in the scenario", FLOOD_LIMITS.scenarioBytes),
    ...overLimit(["houses"], initial, "initial measures in all", FLOOD_LIMITS.initialMeasures),
    ...HAZARDS.flatMap((hazard) =>
      overLimit(
        ["measureTypes"],
        sumOf(oneTime, (type) => type[`${hazard}Protection`]),
        `${hazard}Protection from all untilUsed measures together`,
        FLOOD_LIMITS.oneTimeProtection,
      ),
    ),
  ];
}

function bracketProblems(community: RawValue): Problem[] {
  return community
    .at("taxes")
    .each("fromInhabitants")
    .flatMap((from, i, all) => {
      const before = all[i - 1]?.number;
      if (before === undefined || from.number === undefined || from.number > before) return [];
      return [from.problem(`${from.number} must be more than the ${before} of the bracket before it`)];
    });
}

function oneTimeProblems(type: RawValue): Problem[] {
  if (type.at("lasts").text !== "untilUsed") return [];
  return HAZARDS.map((hazard) => type.at(`${hazard}Protection`))
    .filter(({ number = 0 }) => number < 0)
    .map((raw) => raw.problem(`${show(raw.value)} must be at least 0 for a measure that is used up`));
}

function discountProblems(discount: RawValue): Problem[] {
  const unit = discount.at("unit").text;
  return discount.at("amounts").items.flatMap((raw) => {
    const amount = raw.number ?? 0;
    if (unit === "money" && !Number.isInteger(amount)) {
      return [raw.problem(`${amount} is not a whole amount of money`)];
    }
    if (unit === "percent" && amount > FLOOD_LIMITS.percent) {
      return [raw.problem(`${amount} must be at most ${FLOOD_LIMITS.percent} as a percentage`)];
    }
    return [];
  });
}

function questionProblems(question: RawValue): Problem[] {
  const type = question.at("type").text;
  const choices = question.at("choices");
  const [min, max] = [question.at("min"), question.at("max")];
  const onlyFor = (wanted: string, raw: RawValue): Problem[] =>
    type === undefined || type === wanted || raw.value === undefined
      ? []
      : [raw.problem(`${show(raw.value)} is only for a question of type ${show(wanted)}`)];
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

function neverAskedProblems(question: RawValue, lastRound = Infinity): Problem[] {
  return question
    .at("rounds")
    .items.filter(({ number = 1 }) => number > lastRound)
    .map((raw) => raw.problem(`round ${raw.number} is past the scenario's ${lastRound} rounds`));
}

function crossProblems(scenario: RawValue): Problem[] {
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
    ...crossProblems(new RawValue(data)),
  ];
  return problems.length > 0 ? { ok: false, problems } : form;
}

const PROBLEMS_SHOWN = 10;

/** `checkScenario`, for a scenario that arrives in an action. */
export function admitScenario(scenario: Scenario): Result<Scenario> {
  const checked = checkScenario(scenario);
  if (checked.ok) return ok(checked.value);
  const shown = checked.problems.slice(0, PROBLEMS_SHOWN).map(describeProblem).join("; ");
  const more = checked.problems.length - PROBLEMS_SHOWN;
  return refuse(
    "bad-scenario",
    `The scenario cannot be played: ${shown}${more > 0 ? `; and ${more} more` : ""}.`,
    { problems: checked.problems.length },
  );
}
