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
  readonly oldest: Measure | undefined;
  readonly rest: Choice | undefined;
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

/** Whether `room` more of the candidates before this one could give what is lacking. */
function isWithinReach(
  { mostBefore: most }: Candidate,
  room: number,
  pluvial: number,
  fluvial: number,
): boolean {
  if (room < 0) return false;
  const more = Math.min(room, most.both.length - 1);
  return (
    pluvial + fluvial <= (most.both[more] ?? 0) &&
    pluvial <= (most.pluvial[more] ?? 0) &&
    fluvial <= (most.fluvial[more] ?? 0)
  );
}

/**
 * The best set of at most `limit` measures that gives what is needed: the fewest, then the cheapest as bought,
 * then the oldest. It decides on each candidate in turn, newest first. Two choices that lack the same can be
 * completed in the same ways, so only the better is kept, and one that cannot be completed is dropped. The
 * search therefore grows with the height of the water, and not with the number of subsets.
 */
function bestChoice(
  candidates: readonly Candidate[],
  needed: ByHazard<number>,
  limit: number,
  places: Int32Array,
): Choice | undefined {
  let choices: Choice[] = [
    {
      pluvial: needed.pluvial,
      fluvial: needed.fluvial,
      count: 0,
      price: 0,
      seniority: 0,
      oldest: undefined,
      rest: undefined,
    },
  ];
  for (const candidate of candidates.toReversed()) {
    const kept: (Choice | undefined)[] = [];
    // A full tie goes to the first to be kept, which is the one with the earliest places in the baskets.
    for (const taken of [1, 0]) {
      for (const rest of choices) {
        const count = rest.count + taken;
        const pluvial = Math.max(rest.pluvial - taken * candidate.pluvial, 0);
        const fluvial = Math.max(rest.fluvial - taken * candidate.fluvial, 0);
        if (!isWithinReach(candidate, limit - count, pluvial, fluvial)) continue;
        const price = rest.price + taken * candidate.measure.price;
        const seniority = rest.seniority + taken * candidate.seniority;
        const lack = pluvial * (needed.fluvial + 1) + fluvial;
        const place = places[lack] ?? 0;
        const rival = place < kept.length ? kept[place] : undefined;
        if (rival?.pluvial === pluvial && rival.fluvial === fluvial) {
          if ((count - rival.count || price - rival.price || rival.seniority - seniority) >= 0) continue;
          kept[place] = undefined;
        }
        places[lack] = kept.length;
        kept.push(
          taken ? { pluvial, fluvial, count, price, seniority, oldest: candidate.measure, rest } : rest,
        );
      }
    }
    choices = kept.filter((choice) => choice !== undefined);
    if (choices.length === 0) break;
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
  // For each lack, where its choice was last kept. It is never cleared, since what it points to is checked.
  const places = new Int32Array((needed.pluvial + 1) * (needed.fluvial + 1));
  // The tighter the limit, the more is dropped, so trying each in turn is quicker than one search without any.
  for (let limit = 1; limit < oneTime.length; limit++) {
    const best = bestChoice(candidates, needed, limit, places);
    if (best) return measuresIn(best);
  }
  return oneTime;
}
