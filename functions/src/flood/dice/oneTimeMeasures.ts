import { byHazard, type ByHazard } from "../hazard.js";
import type { Measure } from "../round/round.js";
import { measureTypeOf } from "../scenario/lookUp.js";
import type { Scenario } from "../scenario/schema.js";
import { strengthOf } from "./damage.js";

/** A one-time measure that could be consumed, with the protection that it gives. */
interface Candidate extends ByHazard<number> {
  readonly measure: Measure;
  /** More than that of all measures from later rounds together, so the older of two sets has the higher sum. */
  readonly seniority: number;
  /** The most that 0, 1, 2… of the candidates before this one can give: against each hazard, and in all. */
  readonly mostBefore: ByHazard<number[]> & { readonly both: number[] };
}

/** A set of measures, as a list that starts with the oldest, and the protection that is still lacking with it. */
interface Choice extends ByHazard<number> {
  readonly count: number;
  readonly price: number;
  readonly seniority: number;
  readonly oldest?: Measure;
  readonly rest?: Choice;
}

/** From the best sums of 0, 1, 2… numbers, those with one more number to choose from. */
function bestSumsWith(sums: readonly number[], value: number): number[] {
  const next = [0];
  for (let i = 0; i < sums.length; i++) next.push(Math.max(sums[i + 1] ?? 0, (sums[i] ?? 0) + value));
  return next;
}

function candidatesOf(scenario: Scenario, oneTime: readonly Measure[]): Candidate[] {
  const seniorities = new Map<number, number>();
  let later = 0;
  for (const { boughtInRound } of oneTime.toReversed()) {
    const seniority = seniorities.get(boughtInRound) ?? later + 1;
    seniorities.set(boughtInRound, seniority);
    later += seniority;
  }
  let most = { pluvial: [0], fluvial: [0], both: [0] };
  return oneTime.map((measure) => {
    const { pluvialProtection: pluvial, fluvialProtection: fluvial } = measureTypeOf(scenario, measure.type);
    const mostBefore = most;
    most = {
      pluvial: bestSumsWith(most.pluvial, pluvial),
      fluvial: bestSumsWith(most.fluvial, fluvial),
      both: bestSumsWith(most.both, pluvial + fluvial),
    };
    return { measure, pluvial, fluvial, seniority: seniorities.get(measure.boughtInRound) ?? 0, mostBefore };
  });
}

/** The fewest, then the cheapest as bought, then the oldest. */
function beats(choice: Choice, rival: Choice): boolean {
  return (choice.count - rival.count || choice.price - rival.price || rival.seniority - choice.seniority) < 0;
}

/**
 * The best set of at most `limit` measures that gives what is needed. Two choices that lack the same can be
 * completed in the same ways, so only the better is kept, and one that cannot be completed is dropped. The
 * search therefore grows with the height of the water, and not with the number of subsets.
 */
function bestChoice(
  candidates: readonly Candidate[],
  needed: ByHazard<number>,
  limit: number,
): Choice | undefined {
  let choices: Choice[] = [{ ...needed, count: 0, price: 0, seniority: 0 }];
  for (const { measure, pluvial, fluvial, seniority, mostBefore: most } of candidates.toReversed()) {
    const kept = new Map<number, Choice>();
    const consider = (choice: Choice): void => {
      const room = Math.min(limit - choice.count, most.both.length - 1);
      if (room < 0 || choice.pluvial + choice.fluvial > (most.both[room] ?? 0)) return;
      if (choice.pluvial > (most.pluvial[room] ?? 0) || choice.fluvial > (most.fluvial[room] ?? 0)) return;
      const lack = choice.pluvial * (needed.fluvial + 1) + choice.fluvial;
      const rival = kept.get(lack);
      if (rival && !beats(choice, rival)) return;
      if (rival) kept.delete(lack);
      kept.set(lack, choice);
    };
    // A full tie goes to the first to be considered, which is the one with the earliest places in the baskets.
    for (const rest of choices) {
      consider({
        pluvial: Math.max(rest.pluvial - pluvial, 0),
        fluvial: Math.max(rest.fluvial - fluvial, 0),
        count: rest.count + 1,
        price: rest.price + measure.price,
        seniority: rest.seniority + seniority,
        oldest: measure,
        rest,
      });
    }
    for (const choice of choices) consider(choice);
    choices = [...kept.values()];
  }
  return choices[0];
}

const measuresIn = ({ oldest, rest }: Choice): Measure[] =>
  oldest && rest ? [oldest, ...measuresIn(rest)] : [];

/**
 * The smallest set of one-time measures that leaves both damages as they are with all of them. `active` is
 * oldest first. `spare` is how far the house's protection is above each die, and 0 where it floods.
 */
export function measuresConsumed(
  scenario: Scenario,
  active: readonly Measure[],
  spare: ByHazard<number>,
): readonly Measure[] {
  const oneTime = active.filter(({ type }) => measureTypeOf(scenario, type).lasts === "untilUsed");
  const total = strengthOf(scenario, oneTime);
  const needed = byHazard((hazard) => Math.max(total[hazard] - spare[hazard], 0));
  if (needed.pluvial + needed.fluvial === 0) return [];
  const candidates = candidatesOf(scenario, oneTime);
  // The tighter the limit, the more is dropped, so trying each in turn is quicker than one search without any.
  for (let limit = 1; limit < oneTime.length; limit++) {
    const best = bestChoice(candidates, needed, limit);
    if (best) return measuresIn(best);
  }
  return oneTime;
}
