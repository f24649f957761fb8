import { sumOf } from "../../core/index.js";
import { treatmentOf } from "../export/columns.js";
import type { StudyRecord } from "../export/study.js";
import type { MarketRecord } from "../record.js";
import { byMeasure, measure, type Measure } from "./measures.js";
import { difference, estimate, type Estimate } from "./statistics.js";

export interface TreatmentResult {
  readonly name: string;
  readonly markets: number;
  readonly seats: number;
  readonly bots: number;
  readonly dropouts: number;
  readonly estimates: Record<Measure, Estimate>;
  /** The mean over markets of each round that counts. */
  readonly byRound: readonly Record<Measure, number | null>[];
  /** This treatment less the first, which has none. */
  readonly differences: Record<Measure, ReturnType<typeof difference>> | null;
}

export interface Comparison {
  readonly name: string;
  /** Markets that are not compared. The data of one with an erased participant is no longer whole. */
  readonly leftOut: { readonly unfinished: number; readonly erased: number };
  readonly treatments: readonly TreatmentResult[];
}

function inRound({ producerRounds, consumerRounds }: MarketRecord, number: number) {
  const isIn = ({ round }: { round: number }): boolean => round === number;
  return measure({
    producerRounds: producerRounds.filter(isIn),
    consumerRounds: consumerRounds.filter(isIn),
  });
}

function roundMeans(markets: readonly MarketRecord[]): TreatmentResult["byRound"] {
  const length = Math.max(0, ...markets.map(({ root }) => root.settings.rounds));
  return Array.from({ length }, (_, index) => {
    const observed = markets.map((market) => inRound(market, index + 1));
    return byMeasure((name) => estimate(observed.map((one) => one[name])).mean);
  });
}

/** Compares a study's treatments, with each finished market as one observation. */
export function compareTreatments({ design, markets }: StudyRecord): Comparison {
  const finished = markets.filter(({ root }) => root.openStage.name === "Finished");
  const whole = finished.filter(({ monitor }) => !monitor.players.some(({ erased }) => erased));
  const groups = design.treatments.map(({ name }) => {
    const own = whole.filter((market) => treatmentOf(market) === name);
    const observed = own.map(measure);
    return { name, own, observations: byMeasure((measured) => observed.map((one) => one[measured])) };
  });
  const treatments = groups.map(({ name, own, observations }, index): TreatmentResult => {
    const players = own.flatMap(({ monitor }) => monitor.players);
    const baseline = index > 0 ? groups[0]?.observations : undefined;
    return {
      name,
      markets: own.length,
      seats: players.length,
      bots: sumOf(players, ({ bot }) => Number(bot !== null)),
      dropouts: sumOf(players, ({ droppedOut }) => Number(droppedOut)),
      estimates: byMeasure((measured) => estimate(observations[measured])),
      byRound: roundMeans(own),
      differences: baseline
        ? byMeasure((measured) => difference(observations[measured], baseline[measured]))
        : null,
    };
  });
  const leftOut = { unfinished: markets.length - finished.length, erased: finished.length - whole.length };
  return { name: design.name, leftOut, treatments };
}
