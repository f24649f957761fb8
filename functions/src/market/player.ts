import { z } from "zod";
import { lineSchema } from "./ledger.js";
import { stageNameSchema, stageSchema } from "./stage.js";

export const roleSchema = z.enum(["producer", "consumer"]);
export type Role = z.infer<typeof roleSchema>;

export const producerBotSchema = z.enum(["adaptive", "honest", "cheating", "cheat-and-rebrand", "learning"]);
export const consumerBotSchema = z.enum(["adaptive", "trusting", "sceptical", "challenging"]);
export const botSchema = z.enum([...producerBotSchema.options, ...consumerBotSchema.options]);
export type ProducerBot = z.infer<typeof producerBotSchema>;
export type ConsumerBot = z.infer<typeof consumerBotSchema>;

export const presenceSchema = z
  .enum(["present", "left", "timed-out", "removed"])
  .describe("Only those who are present are waited for. All but the removed can come back");

export const qualitySchema = z.enum(["high", "low"]);
export type Quality = z.infer<typeof qualitySchema>;

export const ratingSchema = z.literal([1, -1]);

/** What a product has only under the settings that allow it. */
export const offerExtras = {
  advertised: z.enum(["high", "low", "none"]).optional().describe("The quality it claims; left out, high"),
  certified: z.literal(true).optional().describe("Its high quality is shown as a fact"),
  units: z.int().optional().describe("How many were made, with `maxUnits`"),
};

export const offerSchema = z.object({
  ...offerExtras,
  quality: qualitySchema,
  warrant: z.boolean(),
  price: z.int().describe("What a buyer pays, the warrant's premium included"),
});
export type Offer = z.infer<typeof offerSchema>;

type Extras = Pick<Offer, keyof typeof offerExtras>;

export function extrasOf({ advertised, certified, units }: Extras): Extras {
  return { ...(advertised && { advertised }), ...(certified && { certified }), ...(units && { units }) };
}

export const claimsHigh = ({ advertised = "high" }: Extras): boolean => advertised === "high";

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
  rejoinCode: z.string().optional(),
  /** A program outside the server plays it, through a client. */
  agent: z.literal(true).optional(),
  subMarket: z.int().optional(),
  /** What an adaptive bot has learned: for each kind of choice, how far its payoffs lay from its first guess. */
  corrections: z.record(z.string(), z.number()).optional(),
  presence: presenceSchema,
  /** In a study, the last stage that may be kept open for them after they have timed out. */
  graceUntil: stageSchema.optional(),
  /** Stays set when they come back. */
  droppedOut: z.boolean(),
  timeoutsRunning: z.int(),
  /** Null until they have chosen in the open stage. */
  choseAfterMs: z.int().nullable(),
  /** A producer's capital, or a consumer's wallet. */
  balance: z.int(),
  totalScore: z.int(),
  /** Offers, carts and feedback outside practice. */
  decisions: z.object({ asked: z.int(), made: z.int() }),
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
const itemResultSchema = z.tuple([z.int(), z.int(), z.boolean()]);
export type ItemResult = z.infer<typeof itemResultSchema>;

/** A consumer knows producers by brand id alone. */
export const consumerSchema = z.object({
  ...seatFields,
  role: z.literal("consumer"),
  bot: consumerBotSchema.nullable(),
  cart: z.array(z.string()),
  purchasedFrom: z.array(z.string()),
  soldOut: z.array(z.string()).optional(),
  consumerReviews: z.record(z.string(), ratingSchema),
  challenged: z.array(z.string()),
  /** For each of `purchasedFrom`, once Feedback has ended. Views show these, whatever the rules have become. */
  itemResults: z.array(itemResultSchema),
});
export type Consumer = z.infer<typeof consumerSchema>;

export type Player = Producer | Consumer;

export const isPerson = ({ bot, agent }: Player): boolean => bot === null && !agent;

/** Whether two players can trade in this round. */
export const canMeet = (a: Player, b: Player): boolean => a.subMarket === b.subMarket;
