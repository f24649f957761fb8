import { byHazard, type ByHazard } from "../hazard.js";
import type { Measure } from "../round/round.js";
import { measureTypeOf } from "../scenario/lookUp.js";
import type { Scenario } from "../scenario/schema.js";
import { strengthOf } from "./damage.js";

/** A one-time measure, with the protection that it gives. */
interface Candidate extends ByHazard<number> {
  readonly measure: Measure;
  /** More than that of all measures from later rounds together, so the older of two sets has the higher sum. */
  readonly seniority: number;
}

function newestFirst(scenario: Scenario, oneTime: readonly Measure[]): Candidate[] {
  const seniorities = new Map<number, number>();
  let later = 0;
  return oneTime.toReversed().map((measure) => {
    const seniority = seniorities.get(measure.boughtInRound) ?? later + 1;
    seniorities.set(measure.boughtInRound, seniority);
    later += seniority;
    return { measure, seniority, ...strengthOf(scenario, [measure]) };
  });
}

const OUT_OF_REACH = 255;

/**
 * For every need of protection up to `most`, the best set among the candidates that have been offered: the
 * fewest, then the cheapest as bought, then the oldest. It is a knapsack with two dimensions, so the work grows
 * with the height of the water and not with the number of subsets.
 */
class BestSets {
  private readonly width: number;
  private readonly counts: Uint8Array;
  private readonly prices: Float64Array;
  private readonly seniorities: Float64Array;

  constructor(most: ByHazard<number>) {
    this.width = most.fluvial + 1;
    const cells = (most.pluvial + 1) * this.width;
    this.counts = new Uint8Array(cells).fill(OUT_OF_REACH, 1);
    this.prices = new Float64Array(cells);
    this.seniorities = new Float64Array(cells);
  }

  /** Tries a candidate for the needs from `low` to `high`, and tells for which of them it is taken. */
  offer(
    candidate: Candidate,
    low: ByHazard<number>,
    high: ByHazard<number>,
  ): (need: ByHazard<number>) => boolean {
    const { width, counts, prices, seniorities } = this;
    const {
      pluvial,
      fluvial,
      seniority: ownSeniority,
      measure: { price: ownPrice },
    } = candidate;
    const [lowest, highest] = [low.fluvial, high.fluvial];
    const span = highest - lowest + 1;
    const taken = new Uint8Array((high.pluvial - low.pluvial + 1) * span);
    // Downwards, so that the set which the candidate is added to does not hold it already.
    for (let rain = high.pluvial; rain >= low.pluvial; rain--) {
      const [row, restRow, takenRow] = [
        rain * width,
        Math.max(rain - pluvial, 0) * width,
        (rain - low.pluvial) * span - lowest,
      ];
      for (let river = highest; river >= lowest; river--) {
        const cell = row + river;
        const rest = restRow + Math.max(river - fluvial, 0);
        const count = (counts[rest] as number) + 1;
        if (count > (counts[cell] as number)) continue;
        const price = (prices[rest] as number) + ownPrice;
        const seniority = (seniorities[rest] as number) + ownSeniority;
        // A full tie goes to the candidate, which has an earlier place in the baskets than any offered before it.
        if (
          count === counts[cell] &&
          (price - (prices[cell] as number) || (seniorities[cell] as number) - seniority) > 0
        )
          continue;
        counts[cell] = count;
        prices[cell] = price;
        seniorities[cell] = seniority;
        taken[takenRow + river] = 1;
      }
    }
    return (need) => taken[(need.pluvial - low.pluvial) * span + need.fluvial - lowest] === 1;
  }
}

const less = (amount: ByHazard<number>, by: ByHazard<number>): ByHazard<number> =>
  byHazard((hazard) => Math.max(amount[hazard] - by[hazard], 0));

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
  const needed = less(total, spare);
  if (needed.pluvial + needed.fluvial === 0) return [];

  const sets = new BestSets(needed);
  let older = total;
  const offers = newestFirst(scenario, oneTime).map((candidate) => {
    older = less(older, candidate);
    // Only needs that the older measures can leave over, and that the newer can meet, are worth working out.
    const high = byHazard((hazard) => Math.min(needed[hazard], total[hazard] - older[hazard]));
    return { candidate, isTaken: sets.offer(candidate, less(needed, older), high) };
  });
  let need = needed;
  return offers.reverse().flatMap(({ candidate, isTaken }) => {
    if (!isTaken(need)) return [];
    need = less(need, candidate);
    return candidate.measure;
  });
}
