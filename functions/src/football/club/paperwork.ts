import { z } from "zod";
import { positionSchema } from "../players/position.js";
import { clubRefSchema, offerEndingSchema, offerSchema } from "./offer.js";

export const messageSchema = z.object({
  topic: z.enum(["offer", "answer", "transfer", "contracts", "season", "club", "finances", "league"]),
  text: z.string(),
  offerId: z.string().nullable(),
});

export const ledgerLineSchema = z.object({
  kind: z.enum([
    "capital",
    "gate",
    "sponsorship",
    "wages",
    "fee-paid",
    "fee-received",
    "release",
    "dividend",
    "prize",
    "staff",
    "stadium",
  ]),
  about: z.string(),
  amount: z.int().describe("Pounds in, or out when negative"),
});
export type LedgerLine = z.infer<typeof ledgerLineSchema>;

export const ledgerEntrySchema = z.object({
  lines: z.array(ledgerLineSchema),
  balance: z.int().describe("Cash after these lines: the sum of every line so far"),
});

export const storySchema = z.object({
  topic: z.enum(["founding", "manager", "transfer", "club", "league"]),
  headline: z.string(),
  text: z.string(),
  clubIds: z.array(z.string()),
});

export const transferSchema = z.object({
  playerId: z.string(),
  playerName: z.string(),
  position: positionSchema,
  from: clubRefSchema.nullable().describe("Null for a free agent"),
  to: clubRefSchema,
  fee: z.int(),
  contractSeasons: z.int().describe("Length of the new contract, this season included"),
});

const paperSchema = z.discriminatedUnion("kind", [
  messageSchema.extend({ kind: z.literal("message") }),
  ledgerEntrySchema.extend({ kind: z.literal("ledger") }),
  storySchema.extend({ kind: z.literal("story") }),
  transferSchema.extend({ kind: z.literal("transfer") }),
  z.object({
    kind: z.literal("closedOffer"),
    offer: offerSchema,
    ending: offerEndingSchema,
    reason: z.string(),
  }),
]);

/** Something that a club puts on record for good. */
export type Paper = z.infer<typeof paperSchema>;

export const filedPaperSchema = z.object({
  number: z.int(),
  tick: z.int(),
  order: z.number().optional(),
  paper: paperSchema,
});
export type FiledPaper = z.infer<typeof filedPaperSchema>;

export function message(
  topic: z.infer<typeof messageSchema>["topic"],
  text: string,
  offerId?: string,
): Paper {
  return { kind: "message", topic, text, offerId: offerId ?? null };
}

export function story(details: z.infer<typeof storySchema>): Paper {
  return { kind: "story", ...details };
}
