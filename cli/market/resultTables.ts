import type { MarketResults } from "../../functions/src/market/index.js";
import { table } from "../output/report.js";

const NAMES_SHOWN = 6;

function list(names: readonly string[]): string | null {
  if (names.length === 0) return null;
  const more = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

export function resultTables({ producerRounds, consumerRounds }: MarketResults): string {
  const producers = table(
    "Market: producers",
    ["Round", "Producer", "Brand", "Sold to", "Challenges", "Reviews", "Score", "Total", "Capital"],
    producerRounds.map(({ claims: [won, lost], reviews: [positive, negative], ...row }) => [
      row.round,
      row.producer,
      row.brandName,
      list(row.sold),
      won + lost === 0 ? null : won > 0 ? `${won} won` : `${lost} lost`,
      `+${positive} −${negative}`,
      row.score,
      row.totalScore,
      row.capital,
    ]),
  );
  const consumers = table(
    "Market: consumers",
    ["Round", "Consumer", "Bought from", "Score", "Total", "Wallet"],
    consumerRounds.map((row) => [
      row.round,
      row.consumer,
      list(row.purchasedFrom),
      row.score,
      row.totalScore,
      row.wallet,
    ]),
  );
  return `${producers}\n\n${consumers}`;
}
