import type { ConsumerRound, MarketMonitor, MarketRoot, ProducerRound } from "./documents.js";
import type { Market } from "./market.js";
import { consumerRound, producerRound, shownRound } from "./views/roundViews.js";

/** The documents of every round that a market has played. */
export interface Rounds {
  readonly producerRounds: readonly ProducerRound[];
  readonly consumerRounds: readonly ConsumerRound[];
}

/** All that a host can read of a market, whether it is stored or was played in process. */
export interface MarketTranscript extends Rounds {
  readonly id: string;
  readonly root: MarketRoot;
  readonly monitor: MarketMonitor;
  /** Kept apart from the rounds that count, which are numbered from 1 here, whatever came before them. */
  readonly practice?: Rounds;
}

export function transcriptOf(documents: Omit<MarketTranscript, "practice">): MarketTranscript {
  const { practiceRounds = 0 } = documents.root.settings;
  if (practiceRounds === 0) return documents;
  const { producerRounds, consumerRounds } = documents;
  const isPractice = ({ round }: { round: number }): boolean => round <= practiceRounds;
  const counted = <Round extends { round: number }>(rounds: readonly Round[]): Round[] =>
    rounds.filter((one) => !isPractice(one)).map((one) => ({ ...one, round: one.round - practiceRounds }));
  return {
    ...documents,
    producerRounds: counted(producerRounds),
    consumerRounds: counted(consumerRounds),
    practice: {
      producerRounds: producerRounds.filter(isPractice),
      consumerRounds: consumerRounds.filter(isPractice),
    },
  };
}

/** The final documents of the rounds, given the market as the end of each Results left it. */
export function roundsOf(roundEnds: readonly Market[]): Rounds {
  const rounds = roundEnds.flatMap((market) => shownRound(market) ?? []);
  return {
    producerRounds: rounds.flatMap((round) => round.producers.map((one) => producerRound(round, one))),
    consumerRounds: rounds.flatMap((round) => round.consumers.map((one) => consumerRound(round, one))),
  };
}
