import { z } from "zod";
import { lineSchema } from "./ledger.js";
import { stageNameSchema } from "./stage.js";

export const roleSchema = z.enum(["producer", "consumer"]);
export type Role = z.infer<typeof roleSchema>;

export const producerBotSchema = z.enum(["honest", "cheating", "cheat-and-rebrand", "learning"]);
export const consumerBotSchema = z.enum(["trusting", "sceptical", "challenging"]);
export const botSchema = z.enum([...producerBotSchema.options, ...consumerBotSchema.options]);
export type ProducerBot = z.infer<typeof producerBotSchema>;
export type ConsumerBot = z.infer<typeof consumerBotSchema>;

export const presenceSchema = z
  .enum(["present", "left", "timed-out", "removed"])
  .describe("Only those who are present are waited for. All but the removed can come back");

export const qualitySchema = z.enum(["high", "low"]);
export type Quality = z.infer<typeof qualitySchema>;

export const ratingSchema = z.literal([1, -1]);

export const offerSchema = z.object({
  quality: qualitySchema,
  warrant: z.boolean(),
  price: z.int().describe("What a buyer pays, the warrant's premium included"),
});
export type Offer = z.infer<typeof offerSchema>;

export const reviewsSchema = z.tuple([z.int(), z.int()]).describe("The brand's [positive, negative] so far");
export const claimsSchema = z
  .tuple([z.int(), z.int()])
  .describe("This round's challenges that the producer [won, lost]");

export const turnSchema = z.object({
  stage: stageNameSchema,
  timedOut: z.boolean().describe("The stage ended without a choice from this seat"),
  absent: z.boolean().describe("The seat was empty, or its player had dropped out, when the stage ended"),
  responseMs: z.int().nullable().describe("Until the choice that counted, pauses left out; null for a bot"),
});
export type Turn = z.infer<typeof turnSchema>;

const seatFields = {
  seat: z.string(),
  uid: z.string().nullable(),
  presence: presenceSchema,
  /** Stays set when they come back. */
  droppedOut: z.boolean(),
  timeoutsRunning: z.int(),
  /** Null until they have chosen in the open stage. */
  choseAfterMs: z.int().nullable(),
  /** A producer's capital, or a consumer's wallet. */
  balance: z.int(),
  totalScore: z.int(),
  /** Offers, carts and feedback outside practice. Null in a market that opened under rules version 1. */
  decisions: z.object({ asked: z.int(), made: z.int() }).nullable(),
  /** Their experiment has erased their data, so exports leave this seat out. */
  erased: z.boolean(),
  /** Both hold the round in play only. */
  ledger: z.array(lineSchema),
  turns: z.array(turnSchema),
};

const lessonSchema = z.object({
  quality: qualitySchema,
  warrant: z.boolean(),
  tries: z.int(),
  points: z.int(),
});
export type Lesson = z.infer<typeof lessonSchema>;

export const producerSchema = z.object({
  ...seatFields,
  role: z.literal("producer"),
  bot: producerBotSchema.nullable(),
  /** What a learning bot remembers of its own rounds. */
  lessons: z.array(lessonSchema),
  brand: z.object({ id: z.string(), name: z.string() }).nullable(),
  changedBrand: z.boolean(),
  reviews: reviewsSchema,
  /** The reviews that this round's shoppers saw. */
  listedReviews: reviewsSchema,
  claims: claimsSchema,
  offer: offerSchema.nullable(),
});
export type Producer = z.infer<typeof producerSchema>;

export const outcomeSchema = z
  .enum(["N/A", "Challenge Won", "Challenge Lost"])
  .describe("Won and lost are the producer's: a challenger who bought low quality sees Challenge Lost");
export type ChallengeOutcome = z.infer<typeof outcomeSchema>;

/** What an item came to: its value, its part of the buyer's score, and whether a challenge of it was upheld. */
const verdictSchema = z.tuple([z.int(), z.int(), z.boolean()]);
export type Verdict = z.infer<typeof verdictSchema>;

/** A consumer knows producers by brand id alone. */
export const consumerSchema = z.object({
  ...seatFields,
  role: z.literal("consumer"),
  bot: consumerBotSchema.nullable(),
  cart: z.array(z.string()),
  purchasedFrom: z.array(z.string()),
  consumerReviews: z.record(z.string(), ratingSchema),
  challenged: z.array(z.string()),
  /** For each of `purchasedFrom`, once Feedback has ended. Views show these, whatever the rules have become. */
  verdicts: z.array(verdictSchema),
});
export type Consumer = z.infer<typeof consumerSchema>;

export type Player = Producer | Consumer;
