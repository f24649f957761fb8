import { z } from "zod";
import { designSchema, paySchema } from "./design.js";
import { placeSchema, releaseReasonSchema, statusSchema } from "./participant.js";

export const experimentRootSchema = z.object({
  name: z.string(),
  hosts: z.array(z.string()).describe("The hosts' uids"),
  open: z.boolean().describe("Whether newcomers can join"),
  paused: z.boolean(),
  pay: paySchema,
});

export const lobbyViewSchema = z.object({
  waiting: z.int().describe("People who are ready"),
  needed: z.int().describe("The size of the next group"),
});

const paymentSchema = z.object({
  currency: z.string(),
  showUpFee: z.number(),
  bonus: z.number(),
  total: z.number(),
});
export type Payment = z.infer<typeof paymentSchema>;

export const participantViewSchema = z.object({
  seat: z.string().describe("The participant id"),
  number: z.int().describe("In order of arrival, from 1"),
  status: statusSchema,
  message: z.string().describe("The status as a sentence for the participant"),
  joinedAt: z.date(),
  waitEndsAt: z.date().nullable().describe("Null while no clock runs. Send `timeUp` once it has passed"),
  releaseReason: releaseReasonSchema.nullable(),
  market: placeSchema
    .extend({ id: z.string() })
    .nullable()
    .describe("Where they play. It opens a moment later, so wait for your `members` document there"),
  points: z.int().nullable().describe("Their total score, once their market has finished"),
  payment: paymentSchema.nullable().describe("Null until it is known, and for someone who left the lobby"),
  completionCode: z.string().nullable(),
});
export type ParticipantView = z.infer<typeof participantViewSchema>;

export const experimentMonitorSchema = z.object({
  joinCode: z.string().describe("For the link that participants follow"),
  hostCode: z.string().describe("With it, a user who has the host claim joins as a host"),
  seed: z.string().describe("The seed of the assignment, chosen or drawn"),
  design: designSchema,
  participants: z.record(statusSchema, z.int()).describe("How many have each status"),
  treatments: z.array(z.object({ name: z.string(), markets: z.int(), finished: z.int(), people: z.int() })),
  totalPay: z.number().describe("What is owed so far"),
});
export type ExperimentMonitor = z.infer<typeof experimentMonitorSchema>;
