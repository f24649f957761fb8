import { sumOf } from "../../core/money.js";
import type { Effect, News, Scenario } from "./schema.js";

/** News never expires. */
export function releasedNews(scenario: Scenario, round: number): News[] {
  return scenario.news.filter((news) => news.round <= round);
}

export function effectsOn(scenario: Scenario, round: number, community: string): Effect[] {
  return releasedNews(scenario, round)
    .flatMap((news) => news.effects)
    .filter((effect) => (effect.community ?? community) === community);
}

export function totalOf(
  effects: readonly Effect[],
  change: Exclude<keyof Effect, "community" | "discount">,
): number {
  return sumOf(effects, (effect) => effect[change] ?? 0);
}
