import { sumOf } from "../../core/index.js";
import type { Effect, News, Scenario } from "./schema.js";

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
