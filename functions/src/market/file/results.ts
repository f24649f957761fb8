import { required } from "../../core/index.js";
import type { ConsumerRound, ProducerRound } from "../documents.js";
import type { Rounds } from "../transcript.js";
import type { GameFile } from "./gameFile.js";

type ProducerField =
  "round" | "brandName" | "sold" | "outcomes" | "reviews" | "claims" | "totalScore" | "capital";
type ConsumerField = "round" | "purchasedFrom" | "totalScore" | "wallet";

/** Every player's rounds as of the end of each Feedback, under the file's own names. */
export interface MarketResults {
  readonly producerRounds: ({ producer: string; score: number } & Pick<ProducerRound, ProducerField>)[];
  readonly consumerRounds: ({ consumer: string; score: number } & Pick<ConsumerRound, ConsumerField>)[];
}

/** By round, and then in the order of the seats. */
export function inSeatOrder<Row extends { round: number; seat: string }>(
  rows: readonly Row[],
  seats: readonly string[],
): Row[] {
  return rows.toSorted((a, b) => a.round - b.round || seats.indexOf(a.seat) - seats.indexOf(b.seat));
}

export function resultsOf(file: GameFile, { producerRounds, consumerRounds }: Rounds): MarketResults {
  const owners = new Map(producerRounds.map(({ brandId, seat }) => [brandId, seat]));
  return {
    producerRounds: inSeatOrder(producerRounds, file.producers).map((row) => ({
      round: row.round,
      producer: row.seat,
      brandName: row.brandName,
      sold: row.sold,
      // Firestore does not keep the order of a map's keys.
      outcomes: Object.fromEntries(
        file.consumers.map((seat) => [seat, required(row.outcomes[seat], "outcome")]),
      ),
      reviews: row.reviews,
      claims: row.claims,
      score: required(row.score, "score"),
      totalScore: row.totalScore,
      capital: row.capital,
    })),
    consumerRounds: inSeatOrder(consumerRounds, file.consumers).map((row) => ({
      round: row.round,
      consumer: row.seat,
      purchasedFrom: row.purchasedFrom.map((brandId) => required(owners.get(brandId), "brand's owner")),
      score: required(row.score, "score"),
      totalScore: row.totalScore,
      wallet: row.wallet,
    })),
  };
}
