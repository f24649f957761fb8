import { z } from "zod";
import { diceSchema, roundSchema } from "../round/round.js";
import { answerSchema } from "../round/survey.js";
import { scenarioSchema } from "../scenario/schema.js";
import { stepSchema } from "./steps.js";

const playerMoveSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("sale"), price: z.number().optional() }),
  z.object({ kind: z.literal("purchase"), house: z.string(), price: z.number().optional() }),
  z.object({ kind: z.literal("measures"), measures: z.array(z.string()) }),
  z.object({ kind: z.literal("answers"), answers: z.array(answerSchema) }),
]);
export type PlayerMove = z.infer<typeof playerMoveSchema>;

export const MOVE_KINDS = ["sale", "purchase", "measures", "answers"] as const satisfies PlayerMove["kind"][];

export const requestSchema = z.object({
  id: z.number().describe("What `approve` and `reject` name"),
  move: playerMoveSchema.describe("A deal always has its price here"),
  late: z.boolean().describe("It came after its step, or after the dice"),
  status: z.enum(["pending", "rejected"]),
  reason: z.string().nullable().describe("Why it was rejected"),
});
/** A player's move that waits for the facilitator. A seat has at most one of each kind. */
export type Request = z.infer<typeof requestSchema>;

const seatSchema = z.object({
  seat: z.string(),
  name: z.string(),
  /** Null while no phone plays it. */
  uid: z.string().nullable(),
  rejoinCode: z.string(),
  joinedInRound: z.number(),
  away: z.boolean(),
  // The rest is about the open round only.
  readyFor: z.array(stepSchema),
  requests: z.array(requestSchema),
  answers: z.array(answerSchema),
});
export type Seat = z.infer<typeof seatSchema>;

export const tableSchema = z.object({
  id: z.string(),
  seed: z.string(),
  name: z.string(),
  workshop: z.object({ id: z.string(), number: z.number() }).nullable(),
  hosts: z.array(z.string()),
  joinCode: z.string(),
  maxPlayers: z.number(),
  scenario: scenarioSchema,
  seats: z.array(seatSchema),
  /** Their ids are never used again, so that an old code or log entry cannot mean a newcomer. */
  removedSeats: z.array(z.object({ seat: z.string(), round: z.number() })).optional(),
  round: roundSchema,
  step: stepSchema,
  ended: z.boolean(),
  /** The dice of each closed round, to put back when someone writes others. */
  pastDice: z.array(diceSchema),
  requestsMade: z.number(),
});
export type Table = z.infer<typeof tableSchema>;
