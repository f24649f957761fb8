import type { ConsumerRound, ProducerRound, Purchase } from "../documents.js";
import type { Line } from "../ledger.js";
import type { Column } from "../../core/index.js";
import {
  absentColumn,
  column,
  marketColumns,
  roundColumn,
  scoreColumns,
  seatColumns,
  turnColumns,
  type RoundRow,
} from "./columns.js";
import type { Settings } from "../settings.js";

export interface ProducerRow extends RoundRow<ProducerRound> {
  /** The purchases of this round's buyers. */
  readonly sales: readonly Purchase[];
}

export interface PurchaseRow extends RoundRow<ConsumerRound> {
  readonly purchase: Purchase;
  readonly seller: RoundRow<ProducerRound>;
}

export interface LineRow extends RoundRow<ConsumerRound | ProducerRound> {
  readonly line: Line;
}

function count(purchases: readonly Purchase[], test: (purchase: Purchase) => boolean): number {
  return purchases.filter(test).length;
}

const producerColumns: Column<ProducerRow>[] = [
  ...marketColumns,
  roundColumn,
  ...seatColumns("producer"),
  column("brand", "The name that they traded under in this round", ({ round }) => round.brandName),
  column("quality", "high, low or none", ({ round }) => round.productQuality ?? "none"),
  column("warrant", "Whether the product was warranted", ({ round }) => round.warrant),
  column(
    "price",
    "What a buyer paid, a warrant's premium included; empty with no product",
    ({ round }) => round.price,
  ),
  column("sales", "Items sold", ({ round }) => round.sold.length),
  column("challenges", "Challenges received", ({ round }) => round.claims[0] + round.claims[1]),
  column("challengesWon", "Challenges of a high-quality product", ({ round }) => round.claims[0]),
  column("challengesLost", "Challenges of a low-quality product", ({ round }) => round.claims[1]),
  column("positiveRatings", "Buyers who rated +1, whether or not it moved the reviews", ({ sales }) =>
    count(sales, ({ rating }) => rating === 1),
  ),
  column("negativeRatings", "Buyers who rated -1, whether or not it moved the reviews", ({ sales }) =>
    count(sales, ({ rating }) => rating === -1),
  ),
  column("positiveReviews", "The brand's positive reviews after Feedback", ({ round }) => round.reviews[0]),
  column("negativeReviews", "The brand's negative reviews after Feedback", ({ round }) => round.reviews[1]),
  column(
    "rebrand",
    "Whether they chose a new brand at the end of this round",
    ({ round }) => round.changedBrand,
  ),
  ...scoreColumns,
  column(
    "openingCapital",
    "Before the round's first line in ledger.csv",
    ({ round }) => round.openingCapital,
  ),
  column("capital", "After Feedback", ({ round }) => round.capital),
  ...turnColumns("offer", "ProducerChoice"),
  ...turnColumns("results", "Results"),
  absentColumn,
];

const consumerColumns: Column<RoundRow<ConsumerRound>>[] = [
  ...marketColumns,
  roundColumn,
  ...seatColumns("consumer"),
  column("purchases", "Items bought", ({ round }) => round.purchases.length),
  column("lowPurchases", "Items of low quality bought", ({ round }) =>
    count(round.purchases, ({ quality }) => quality === "low"),
  ),
  column("warrantedPurchases", "Warranted items bought", ({ round }) =>
    count(round.purchases, ({ warrant }) => warrant),
  ),
  column("ratings", "Ratings given", ({ round }) => count(round.purchases, ({ rating }) => rating !== null)),
  column("challenges", "Challenges made", ({ round }) =>
    count(round.purchases, ({ challenged }) => challenged),
  ),
  column("challengesUpheld", "Challenges that earned the reward", ({ round }) =>
    count(round.purchases, ({ outcome }) => outcome === "Challenge Lost"),
  ),
  ...scoreColumns,
  column("openingWallet", "Before the round's first line in ledger.csv", ({ round }) => round.openingWallet),
  column("wallet", "After Feedback", ({ round }) => round.wallet),
  ...turnColumns("cart", "ConsumerChoice"),
  ...turnColumns("feedback", "Feedback"),
  ...turnColumns("results", "Results"),
  absentColumn,
];

const purchaseColumns: Column<PurchaseRow>[] = [
  ...marketColumns,
  roundColumn,
  ...seatColumns("consumer"),
  column("producer", "The seller's seat, as in players.csv", ({ seller }) => seller.player.seat),
  column("producerParticipant", "The seller, as in participants.csv", ({ seller }) => seller.participant),
  column("producerIsBot", "Whether the seller was a bot", ({ seller }) => seller.player.bot !== null),
  column("brand", "The name that the buyer saw", ({ purchase }) => purchase.brandName),
  column(
    "positiveReviewsSeen",
    "The positive reviews that the buyer saw",
    ({ seller }) => seller.round.listedReviews[0],
  ),
  column(
    "negativeReviewsSeen",
    "The negative reviews that the buyer saw",
    ({ seller }) => seller.round.listedReviews[1],
  ),
  column("quality", "high or low; the buyer learned it after buying", ({ purchase }) => purchase.quality),
  column("warrant", "Whether the item was warranted", ({ purchase }) => purchase.warrant),
  column("price", "What was paid", ({ purchase }) => purchase.price),
  column("value", "What the item was worth to the buyer", ({ purchase }) => purchase.value),
  column("rating", "1, -1, or empty for none", ({ purchase }) => purchase.rating),
  column("challenged", "Whether the buyer challenged it", ({ purchase }) => purchase.challenged),
  column(
    "outcome",
    "Challenge Won or Challenge Lost, by the producer, or N/A",
    ({ purchase }) => purchase.outcome,
  ),
  column("score", "This item's part of the buyer's score", ({ purchase }) => purchase.score),
];

export const lineColumns: Column<LineRow>[] = [
  ...marketColumns,
  roundColumn,
  ...seatColumns("seat"),
  column("role", "producer or consumer", ({ player }) => player.role),
  column(
    "reason",
    "What the line is for. A results-top-up is listed in the round that it pays for",
    ({ line }) => line.reason,
  ),
  column("count", "How many items or challenges the line covers", ({ line }) => line.count),
  column("amount", "The change in the capital or wallet", ({ line }) => line.amount),
  column("points", "The change in the score", ({ line }) => line.points),
];

/** The columns of the three tables of rounds, with those of the options that any of these settings has. */
export function roundColumns(
  settings: readonly Settings[],
  hasBlocks: boolean,
): {
  producerColumns: Column<ProducerRow>[];
  consumerColumns: Column<RoundRow<ConsumerRound>>[];
  purchaseColumns: Column<PurchaseRow>[];
} {
  const has = (...names: (keyof Settings)[]): boolean =>
    names.some((name) => settings.some((one) => one[name] !== undefined));
  const when = <Row>(
    isUsed: boolean,
    name: string,
    about: string,
    value: Column<Row>["value"],
  ): Column<Row>[] => (isUsed ? [column(name, about, value)] : []);
  type AnyRow = RoundRow<ProducerRound | ConsumerRound>;
  const shared = [
    ...when<AnyRow>(
      hasBlocks,
      "block",
      "As in blocks.csv",
      ({ market, round }) => market.monitor.blocks?.[(round.block ?? 0) - 1]?.name ?? null,
    ),
    ...when<AnyRow>(
      has("subMarkets"),
      "subMarket",
      "Those with the same number could trade in this round",
      ({ round }) => round.subMarket ?? 1,
    ),
  ];
  const claims = <Row>(
    productIn: (row: Row) => Pick<Purchase, "advertised" | "certified"> | null,
  ): Column<Row>[] => [
    ...when<Row>(
      has("adverts", "hiddenQuality"),
      "advertised",
      "The quality that was claimed or shown: high, low or none",
      (row) => productIn(row) && (productIn(row)?.advertised ?? "high"),
    ),
    ...when<Row>(
      has("certificateCost"),
      "certified",
      "Whether it had a certificate",
      (row) => !!productIn(row)?.certified,
    ),
  ];
  return {
    producerColumns: [
      ...producerColumns,
      ...shared,
      ...claims<ProducerRow>(({ round }) => round.productQuality && round),
      ...when<ProducerRow>(
        has("maxUnits"),
        "units",
        "Units made; empty where one payment makes any number",
        ({ round }) => (round.productQuality ? (round.units ?? null) : 0),
      ),
    ],
    consumerColumns: [
      ...consumerColumns,
      ...shared,
      ...when<RoundRow<ConsumerRound>>(
        has("maxUnits"),
        "soldOut",
        "Items in the cart whose units went to others",
        ({ round }) => round.soldOut?.length ?? 0,
      ),
    ],
    purchaseColumns: [...purchaseColumns, ...shared, ...claims<PurchaseRow>(({ purchase }) => purchase)],
  };
}
