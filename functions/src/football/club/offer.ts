import { z } from "zod";
import { positionSchema } from "../players/position.js";

export const clubRefSchema = z.object({ id: z.string(), name: z.string() });
export type ClubRef = z.infer<typeof clubRefSchema>;

/** Both clubs hold an open offer, so each can show it, count it and let it expire without reading the other. */
export const offerSchema = z.object({
  id: z.string(),
  playerId: z.string(),
  playerName: z.string(),
  position: positionSchema.optional(),
  buyer: clubRefSchema,
  seller: clubRefSchema,
  amount: z.int().describe("The fee, in pounds"),
  salary: z.int().describe("The weekly salary that the player would get"),
  contractSeasons: z.int().optional().describe("The length of his contract, this season included"),
  released: z
    .literal(true)
    .optional()
    .describe("He has been let go: the fee goes to him, and `seller` has no say"),
  /** The top of the band for a fee between people, as it was at the bid. */
  highestFee: z.int().optional(),
  /** The seller's price, if it has named one. */
  counter: z.int().optional(),
  /** In `weeksPassed`. */
  lastWeek: z.int(),
});
export type Offer = z.infer<typeof offerSchema>;

export const offerEndingSchema = z.enum([
  "completed",
  "rejected",
  "withdrawn",
  "expired",
  "lapsed",
  "failed",
]);
export type OfferEnding = z.infer<typeof offerEndingSchema>;

export const offerAnswerSchema = z.object({
  status: z.enum(["open", ...offerEndingSchema.options]),
  reason: z.string().nullable().describe("How it ended, in words"),
  counter: z.int().nullable().describe("The seller's price, if it has named one"),
});
export type OfferAnswer = z.infer<typeof offerAnswerSchema>;
