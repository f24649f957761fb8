import type { ConsumerRound, ProducerRound } from "../documents.js";

const meanOf = (values: readonly number[]): number | null =>
  values.length === 0 ? null : values.reduce((sum, value) => sum + value) / values.length;

export interface RoundFigures {
  readonly round: number;
  readonly highMade: number | null;
  readonly highBought: number | null;
  readonly producers: number | null;
  readonly consumers: number | null;
}

/** For each round that counts: the shares of high quality, and each side's mean score. Null where there was none. */
export function figuresByRound(
  made: readonly ProducerRound[],
  bought: readonly ConsumerRound[],
): RoundFigures[] {
  const rounds = [...new Set(made.filter(({ practice }) => !practice).map(({ round }) => round))];
  return rounds
    .sort((a, b) => a - b)
    .map((round) => {
      const [producers, consumers] = [
        made.filter((one) => one.round === round),
        bought.filter((one) => one.round === round),
      ];
      return {
        round,
        highMade: meanOf(
          producers.flatMap(({ productQuality }) =>
            productQuality ? Number(productQuality === "high") : [],
          ),
        ),
        highBought: meanOf(
          consumers.flatMap(({ purchases }) => purchases.map(({ quality }) => Number(quality === "high"))),
        ),
        producers: meanOf(producers.map(({ score }) => score ?? 0)),
        consumers: meanOf(consumers.map(({ score }) => score ?? 0)),
      };
    });
}
