import { required, sumOf } from "../../core/index.js";
import { HAZARDS, byHazard, HAZARD_WORDS, type ByHazard } from "../hazard.js";
import type {
  Community,
  Effect,
  HousePlan,
  MeasureType,
  News,
  Question,
  Scenario,
  WelfareType,
} from "./schema.js";

/** The largest table looks up many thousands of items in a move, so each list is indexed on first use. */
function finder<T>(what: string, keyOf: (item: T) => string): (items: readonly T[], key: string) => T {
  const indexes = new WeakMap<readonly T[], Map<string, T>>();
  return (items, key) => {
    let index = indexes.get(items);
    if (!index) indexes.set(items, (index = new Map(items.map((item) => [keyOf(item), item]))));
    return required(index.get(key), what);
  };
}

const findPlan = finder<HousePlan>("house", ({ code }) => code);
const findCommunity = finder<Community>("community", ({ id }) => id);
const findMeasureType = finder<MeasureType>("measure type", ({ id }) => id);
const findWelfareType = finder<WelfareType>("welfare type", ({ id }) => id);

/* For references that have been checked: a miss is a bug. */

export const planOf = ({ houses }: Scenario, code: string): HousePlan => findPlan(houses, code);

export const communityOf = ({ communities }: Scenario, id: string): Community =>
  findCommunity(communities, id);

export const measureTypeOf = ({ measureTypes }: Scenario, id: string): MeasureType =>
  findMeasureType(measureTypes, id);

export const welfareTypeOf = ({ welfareTypes }: Scenario, id: string): WelfareType =>
  findWelfareType(welfareTypes, id);

export function questionsIn({ questions = [] }: Scenario, round: number): Question[] {
  return questions.filter(({ rounds }) => rounds?.includes(round) ?? true);
}

/** News never expires. */
export function releasedNews(scenario: Scenario, round: number): News[] {
  return scenario.news.filter((news) => news.round <= round);
}

/** A loop, since this runs for every house of every settlement, and `flatMap` is several times slower. */
export function effectsOn(scenario: Scenario, round: number, community: string): Effect[] {
  const inForce: Effect[] = [];
  for (const { effects } of releasedNews(scenario, round)) {
    for (const effect of effects) if ((effect.community ?? community) === community) inForce.push(effect);
  }
  return inForce;
}

export function totalOf(
  effects: readonly Effect[],
  change: Exclude<keyof Effect, "community" | "discount">,
): number {
  return sumOf(effects, (effect) => effect[change] ?? 0);
}

export const houseNameOf = (scenario: Scenario, code: string): string => planOf(scenario, code).name ?? code;

/** The hazards' own names, if the scenario gives any. */
export function hazardNamesOf({ parameters }: Pick<Scenario, "parameters">): ByHazard<string> | undefined {
  if (HAZARDS.every((hazard) => parameters[hazard].name === undefined)) return undefined;
  return byHazard((hazard) => parameters[hazard].name ?? HAZARD_WORDS[hazard]);
}
