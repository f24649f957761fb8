import { required } from "../../core/index.js";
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
function ageOf(measures: readonly Measure[], all: readonly Measure[]): number[] {
  return [
    ...measures.map((measure) => measure.boughtInRound),
    ...measures.map((measure) => all.indexOf(measure)),
  ];
}

/** Whether `choice` with one more measure beats `rival`: the fewest, then the cheapest as bought, then the oldest. */
function beats(choice: Choice, measure: Measure, rival: Choice, all: readonly Measure[]): boolean {
  const bySize = choice.measures.length + 1 - rival.measures.length;
  const byPrice = choice.price + measure.price - rival.price;
  return (
    (bySize ||
      byPrice ||
      compareLists(ageOf([...choice.measures, measure], all), ageOf(rival.measures, all))) < 0
  );
}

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

  const keyOf = ({ pluvial, fluvial }: ByHazard<number>): number => pluvial * (needed.fluvial + 1) + fluvial;
  const best = new Map<number, Choice>([[keyOf(needed), { measures: [], price: 0, lacking: needed }]]);
  for (const [i, measure] of oneTime.entries()) {
    const strength = strengthOf(scenario, [measure]);
    const toCome = strengthOf(scenario, oneTime.slice(i + 1));
    for (const choice of [...best.values()]) {
      const lacking = {
        pluvial: Math.max(choice.lacking.pluvial - strength.pluvial, 0),
        fluvial: Math.max(choice.lacking.fluvial - strength.fluvial, 0),
      };
      if (lacking.pluvial > toCome.pluvial || lacking.fluvial > toCome.fluvial) continue;
      const rival = best.get(keyOf(lacking));
      if (rival && !beats(choice, measure, rival, oneTime)) continue;
      best.set(keyOf(lacking), {
        measures: [...choice.measures, measure],
        price: choice.price + measure.price,
        lacking,
      });
    }
  }
  return required(best.get(keyOf({ pluvial: 0, fluvial: 0 })), "sufficient set of measures").measures;
}
