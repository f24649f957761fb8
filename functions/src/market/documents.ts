import { z } from "zod";
import { lineSchema } from "./ledger.js";
import { experimentLinkSchema } from "./market.js";
import {
  botSchema,
  claimsSchema,
  offerExtras,
  offerSchema,
  outcomeSchema,
  presenceSchema,
  qualitySchema,
  ratingSchema,
  reviewsSchema,
  roleSchema,
  turnSchema,
} from "./player.js";
import { settingsSchema } from "./settings.js";
import { stageSchema } from "./stage.js";
import { blockSchema } from "./blocks.js";

const clockFields = {
  openStage: stageSchema.describe("The stage in play, as the server has accepted it"),
  stageEndsAt: z.date().nullable().describe("Null while no clock runs"),
  paused: z.boolean(),
};

export const marketRootSchema = z.object({
  name: z.string(),
  hosts: z.array(z.string()).describe("The hosts' uids"),
  stage: stageSchema.describe("A host ends the open stage by writing `nextStage` here"),
  ...clockFields,
  nextStage: stageSchema.nullable(),
  hostPaced: z.boolean(),
  freeSeats: z.int().describe("Those that nobody has taken"),
  settings: settingsSchema.describe("With blocks, those of the block in play"),
  block: z
    .object({ number: z.int(), of: z.int(), firstRound: z.int(), textsId: z.string().optional() })
    .optional()
    .describe("`textsId` names its instructions among its study's `texts`"),
  mayHaveBots: z.boolean().describe("Whether the players are told that bots may play. Show them so"),
  experimentId: z.string().nullable(),
});
export type MarketRoot = z.infer<typeof marketRootSchema>;

const taskSchema = z.enum(["ready", "offer", "cart", "feedback", "rebrand"]);
export type Task = z.infer<typeof taskSchema>;

const playerFields = {
  seat: z.string(),
  presence: presenceSchema,
  task: taskSchema.nullable().describe("The action that the open stage asks of this seat, if any"),
  hasActed: z.boolean().describe("A later choice replaces the earlier one, until the stage ends"),
  totalScore: z.int(),
};

const producerViewSchema = z.object({
  ...playerFields,
  role: z.literal("producer"),
  brandId: z.string().nullable(),
  brandName: z.string().nullable().describe("Null until SelectRole ends"),
  changedBrand: z.boolean().describe("True from the choice to rebrand until the next ProducerChoice ends"),
  reviews: reviewsSchema,
  claims: claimsSchema,
  capital: z.int(),
  buyers: z.int().describe("How many consumers can buy from them"),
  offer: offerSchema.nullable(),
  askedPrice: z.int().nullable().describe("The offer's `price` as it was sent, without the premium"),
  options: z
    .array(
      offerSchema.extend({
        cost: z.int(),
        affordable: z.boolean(),
        unitCost: z.int().optional().describe("With `maxUnits`: what each further unit adds"),
      }),
    )
    .describe("During ProducerChoice, the products to choose from, at the default price"),
});
export type ProducerView = z.infer<typeof producerViewSchema>;

const consumerViewSchema = z.object({
  ...playerFields,
  role: z.literal("consumer"),
  wallet: z.int(),
  cart: z.array(z.string()).describe("Brand ids"),
  consumerReviews: z.record(z.string(), ratingSchema).describe("This round's ratings, by brand id"),
  challenged: z.array(z.string()).describe("Brand ids"),
});
export type ConsumerView = z.infer<typeof consumerViewSchema>;

export const playerViewSchema = z.discriminatedUnion("role", [producerViewSchema, consumerViewSchema]);

const brandFields = { brandId: z.string(), brandName: z.string() };

const listingSchema = offerSchema.extend({
  ...brandFields,
  quality: qualitySchema.optional().describe("Only where it is certified, or not hidden"),
  reviews: reviewsSchema,
});
export type Listing = z.infer<typeof listingSchema>;

export const listingsSchema = z.object({
  round: z.int(),
  listings: z.array(listingSchema).describe("Sorted by brand id, with the reviews that shoppers saw"),
});

const roundFields = {
  round: z.int(),
  practice: z.literal(true).optional().describe("Its score is not added to `totalScore`"),
  block: z.int().optional().describe("Its block's place in this market, from 1"),
  subMarket: z.int().optional(),
  seat: z.string(),
  ledger: z.array(lineSchema).describe("Its amounts lead from the opening balance; its points are the score"),
  score: z.int().nullable().describe("Null until Feedback ends"),
  totalScore: z.int(),
  turns: z.array(turnSchema).describe("One for each ended stage that asked something of this seat"),
};

export const producerRoundSchema = z.object({
  ...roundFields,
  ...brandFields,
  ...offerExtras,
  productQuality: qualitySchema.nullable().describe("Null when nothing was made"),
  warrant: z.boolean(),
  price: z.int().nullable().describe("What a buyer pays, the warrant's premium included"),
  sold: z.array(z.string()).describe("The buyers' seats"),
  challenges: z
    .array(z.string())
    .describe('After Feedback, for each consumer: their seat, or "No Challenge"'),
  outcomes: z.record(z.string(), outcomeSchema).describe("After Feedback, by the seat of every consumer"),
  listedReviews: reviewsSchema.describe("The [positive, negative] that this round's shoppers saw"),
  reviews: reviewsSchema,
  claims: claimsSchema,
  changedBrand: z.boolean().describe("Whether they chose a new brand in this round's Results"),
  openingCapital: z.int(),
  capital: z.int(),
});
export type ProducerRound = z.infer<typeof producerRoundSchema>;

const purchaseSchema = offerSchema.omit({ units: true }).extend({
  ...brandFields,
  value: z.int(),
  rating: ratingSchema.nullable(),
  challenged: z.boolean(),
  outcome: outcomeSchema.nullable().describe("Null until Feedback ends"),
  score: z.int().nullable().describe("This item's part of the round's score, once Feedback has ended"),
});
export type Purchase = z.infer<typeof purchaseSchema>;

export const consumerRoundSchema = z.object({
  ...roundFields,
  purchasedFrom: z.array(z.string()).describe("Brand ids, in the order of the cart"),
  purchases: z.array(purchaseSchema),
  soldOut: z.array(z.string()).optional().describe("The brand ids in the cart whose units went to others"),
  listings: z.array(listingSchema).optional().describe("With `subMarkets`, in place of the view `listings`"),
  openingWallet: z.int(),
  wallet: z.int(),
});
export type ConsumerRound = z.infer<typeof consumerRoundSchema>;

const monitoredSeatSchema = z.object({
  ...playerFields,
  role: roleSchema,
  taken: z.boolean(),
  bot: z
    .enum([...botSchema.options, "agent", "own"])
    .nullable()
    .describe("An agent plays from outside, and `own` is a researcher's module in a simulation"),
  droppedOut: z.boolean().describe("Stays true after they come back"),
  erased: z.literal(true).optional().describe("Its participant's data has been erased"),
  awaited: z.boolean(),
  brandId: z.string().nullable(),
  brandName: z.string().nullable(),
  balance: z.int().describe("The capital or the wallet"),
});
export type MonitoredSeat = z.infer<typeof monitoredSeatSchema>;

export const marketMonitorSchema = z.object({
  ...clockFields,
  joinCode: z.string().nullable(),
  experiment: experimentLinkSchema.nullable(),
  plannedRounds: z.int().describe("More than `settings.rounds` if a host ended the market early"),
  blocks: z.array(blockSchema).optional(),
  players: z.array(monitoredSeatSchema),
});
export type MarketMonitor = z.infer<typeof marketMonitorSchema>;

/** What a market keeps up to date under its experiment. */
export const marketSummarySchema = z.object({
  marketId: z.string(),
  ...experimentLinkSchema.omit({ id: true }).shape,
  ...clockFields,
  rounds: z.int(),
  practiceRounds: z.int().optional().describe("They come first, and `openStage.round` counts them"),
  people: z.int(),
  bots: z.int(),
  away: z.array(z.string()).describe("The seats of those who have left, timed out or been removed"),
});
export type MarketSummary = z.infer<typeof marketSummarySchema>;
