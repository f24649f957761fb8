import { required } from "../../core/result.js";
import { byHazard, HAZARDS, type ByHazard } from "../hazard.js";
import type { Measure } from "../round/position.js";
import { measureTypeOf } from "../scenario/lookUp.js";
import type { Scenario } from "../scenario/schema.js";
import { strengthOf } from "./protection.js";

/** Some of the one-time measures, oldest first, and the protection that is still lacking with them. */
interface Choice {
  readonly measures: readonly Measure[];
  readonly price: number;
  readonly lacking: ByHazard<number>;
}

const compareLists = (a: readonly number[], b: readonly number[]): number =>
  a.map((value, i) => value - (b[i] ?? 0)).find((difference) => difference !== 0) ?? 0;

/** Lower is older: by the rounds in which they were bought, and then by their order within a round. */
function ageOf({ measures }: Choice, all: readonly Measure[]): number[] {
  return [
    ...measures.map((measure) => measure.boughtInRound),
    ...measures.map((measure) => all.indexOf(measure)),
  ];
}

/** The fewest, then the cheapest as bought, then the oldest. */
function isBetter(choice: Choice, rival: Choice, all: readonly Measure[]): boolean {
  const bySize = choice.measures.length - rival.measures.length;
  return (bySize || choice.price - rival.price || compareLists(ageOf(choice, all), ageOf(rival, all))) < 0;
}

const keyOf = ({ pluvial, fluvial }: ByHazard<number>): string => `${pluvial}/${fluvial}`;

/**
 * The smallest set of one-time measures that leaves both damages as they are with all of them. `spare` is how
 * far the house's protection is above each die, and 0 where it floods.
 *
 * Two choices that lack the same can be completed in the same ways, so only the better is kept. The search
 * therefore grows with the height of the water, and not with the number of subsets.
 */
export function measuresConsumed(
  scenario: Scenario,
  active: readonly Measure[],
  spare: ByHazard<number>,
): readonly Measure[] {
  const oneTime = active.filter(({ type }) => measureTypeOf(scenario, type).lasts === "untilUsed");
  const total = strengthOf(scenario, oneTime);
  const needed = byHazard((hazard) => Math.max(total[hazard] - spare[hazard], 0));
  if (HAZARDS.every((hazard) => needed[hazard] === 0)) return [];

  const best = new Map<string, Choice>([[keyOf(needed), { measures: [], price: 0, lacking: needed }]]);
  for (const [i, measure] of oneTime.entries()) {
    const strength = strengthOf(scenario, [measure]);
    const toCome = strengthOf(scenario, oneTime.slice(i + 1));
    for (const choice of [...best.values()]) {
      const lacking = byHazard((hazard) => Math.max(choice.lacking[hazard] - strength[hazard], 0));
      if (HAZARDS.some((hazard) => lacking[hazard] > toCome[hazard])) continue;
      const longer = {
        measures: [...choice.measures, measure],
        price: choice.price + measure.price,
        lacking,
      };
      const rival = best.get(keyOf(lacking));
      if (!rival || isBetter(longer, rival, oneTime)) best.set(keyOf(lacking), longer);
    }
  }
  return required(best.get(keyOf({ pluvial: 0, fluvial: 0 })), "sufficient set of measures").measures;
}
