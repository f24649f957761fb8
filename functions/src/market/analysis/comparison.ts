import { sumOf } from "../../core/index.js";
import type { Design } from "../experiment/design.js";
import { factorsOf } from "../experiment/factors.js";
import { blocksOf } from "../experiment/treatments.js";
import { treatmentOf } from "../export/columns.js";
import { peopleBySeat } from "../export/marketSheets.js";
import type { StudyTranscript } from "../export/study.js";
import type { MarketTranscript, Rounds } from "../transcript.js";
import { byMeasure, measure, only, tellingMeasures, type Measure, type Observation } from "./measures.js";
import {
  contrast,
  difference,
  estimate,
  paired,
  type Effect,
  type Estimate,
  type Observations,
} from "./statistics.js";

export interface TreatmentResult {
  readonly name: string;
  readonly estimates: Record<Measure, Estimate>;
  /** The mean over markets of each round that counts. */
  readonly byRound: readonly Observation[];
  /** This treatment less the first, which has none. */
  readonly differences: Record<Measure, Effect> | null;
}

export interface NamedEffect {
  readonly name: string;
  readonly effects: Record<Measure, Effect>;
}

/** Of the people's seats, or of all. */
export interface Analysis {
  readonly measures: readonly Measure[];
  readonly treatments: readonly TreatmentResult[];
  /** In a 2×2: the two main effects, and their interaction. */
  readonly factorial: readonly NamedEffect[];
  /** Each later block of a treatment less its first, market by market. */
  readonly blocks: readonly NamedEffect[];
}

export interface Comparison {
  readonly name: string;
  /** Markets that are not compared. The data of one with an erased participant is no longer whole. */
  readonly leftOut: Record<"unfinished" | "erased" | "idle", number>;
  readonly sizes: readonly ({ name: string } & Record<"markets" | "people" | "bots" | "dropouts", number>)[];
  readonly people: Analysis;
  /** Null where it would be the same, since every seat was a person's. */
  readonly allSeats: Analysis | null;
}

/** A market, with the rounds of the seats that are looked at. */
interface Sample {
  readonly market: MarketTranscript;
  readonly rounds: Rounds;
}

/** A main effect is the mean of a factor's two simple effects, and the interaction is their difference. */
export function factorialEffects(
  design: Design,
  observationsOf: (treatment: number, name: Measure) => Observations,
): NamedEffect[] {
  const factors = factorsOf(design);
  if (!factors) return [];
  const [a = [], b = []] = factors.map(({ isRaised }) => isRaised.map((raised) => (raised ? 1 : -1)));
  const named = (name: string, weights: readonly number[]): NamedEffect => ({
    name,
    effects: byMeasure((measured) =>
      contrast(weights.map((weight, i) => [weight, observationsOf(i, measured)])),
    ),
  });
  return [
    ...factors.map(({ name, levels: [from, to] }, i) =>
      named(
        `${name}: ${to} − ${from}`,
        (i === 0 ? a : b).map((sign) => sign / 2),
      ),
    ),
    named(
      factors.map(({ name }) => name).join(" × "),
      a.map((sign, i) => sign * (b[i] ?? 0)),
    ),
  ];
}

/** A market's observation in the block of this name, wherever that came in its order. */
export function inBlock({ market, rounds }: Sample, name: string): Observation {
  const place = (market.monitor.blocks ?? []).findIndex((block) => block.name === name) + 1;
  return measure(only(rounds, ({ block }) => block === place));
}

/** @param observed For each market, an observation of each block. */
export function blockEffects(
  treatment: string,
  blocks: readonly string[],
  observed: readonly (readonly Observation[])[],
): NamedEffect[] {
  const valuesIn = (block: number, name: Measure): Observations =>
    observed.map((market) => market[block]?.[name] ?? null);
  return blocks.slice(1).map((block, i) => ({
    name: `${treatment}: ${block} − ${blocks[0]}`,
    effects: byMeasure((name) => contrast([[1, paired(valuesIn(i + 1, name), valuesIn(0, name))]])),
  }));
}

function roundMeans(samples: readonly Sample[]): Observation[] {
  const length = Math.max(0, ...samples.map(({ market }) => market.root.settings.rounds));
  return Array.from({ length }, (_, index) => {
    const observed = samples.map(({ rounds }) => measure(only(rounds, ({ round }) => round === index + 1)));
    return byMeasure((name) => estimate(observed.map((one) => one[name])).mean);
  });
}

function analyse(design: Design, samples: readonly Sample[]): Analysis {
  const groups = design.treatments.map((treatment) => {
    const own = samples.filter(({ market }) => treatmentOf(market) === treatment.name);
    return { treatment, own, observed: own.map(({ rounds }) => measure(rounds)) };
  });
  const valuesOf = (index: number, name: Measure): Observations =>
    groups[index]?.observed.map((one) => one[name]) ?? [];
  const allValues = (name: Measure): Observations => groups.flatMap((_, index) => valuesOf(index, name));
  return {
    measures: tellingMeasures(allValues).filter((name) => allValues(name).some((value) => value !== null)),
    treatments: groups.map(({ treatment, own }, index) => ({
      name: treatment.name,
      estimates: byMeasure((name) => estimate(valuesOf(index, name))),
      byRound: roundMeans(own),
      differences:
        index > 0 ? byMeasure((name) => difference(valuesOf(index, name), valuesOf(0, name))) : null,
    })),
    factorial: factorialEffects(design, valuesOf),
    blocks: groups.flatMap(({ treatment, own }) => {
      const names = blocksOf(design, treatment).map(({ name }) => name);
      return blockEffects(
        treatment.name,
        names,
        own.map((sample) => names.map((name) => inBlock(sample, name))),
      );
    }),
  };
}

function hasMoved({ rounds: { producerRounds, consumerRounds } }: Sample): boolean {
  return [...producerRounds, ...consumerRounds].some(({ turns }) =>
    turns.some(
      ({ stage, timedOut }) => !timedOut && (stage === "ProducerChoice" || stage === "ConsumerChoice"),
    ),
  );
}

/** Compares a study's treatments. The people who could meet are one stored market, and each is one observation. */
export function compareTreatments({ design, markets, participants }: StudyTranscript): Comparison {
  const finished = markets.filter(({ root }) => root.openStage.name === "Finished");
  const whole = finished.filter(({ monitor }) => !monitor.players.some(({ erased }) => erased));
  const peopleIn = peopleBySeat(participants);
  const samples = whole
    .map((market) => {
      const people = peopleIn(market);
      return { market, people, rounds: only(market, ({ seat }) => people.has(seat)) };
    })
    .filter(hasMoved);
  const sizes = design.treatments.map(({ name }) => {
    const own = samples.filter(({ market }) => treatmentOf(market) === name);
    const seats = own.flatMap(({ market }) => market.monitor.players);
    const people = sumOf(own, (sample) => sample.people.size);
    const dropouts = seats.filter(({ droppedOut }) => droppedOut).length;
    return { name, markets: own.length, people, bots: seats.length - people, dropouts };
  });
  return {
    name: design.name,
    leftOut: {
      unfinished: markets.length - finished.length,
      erased: finished.length - whole.length,
      idle: whole.length - samples.length,
    },
    sizes,
    people: analyse(design, samples),
    allSeats: sizes.some(({ bots }) => bots > 0)
      ? analyse(
          design,
          samples.map(({ market }) => ({ market, rounds: market })),
        )
      : null,
  };
}
