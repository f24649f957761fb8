import { z } from "zod";
import { designFieldsSchema, paySchema } from "./design.js";
import {
  attemptSchema,
  paymentSchema,
  placeSchema,
  releaseReasonSchema,
  statusSchema,
  type Status,
} from "./participant.js";
import { answersSchema, questionSchema } from "./questions.js";

export const experimentRootSchema = z.object({
  name: z.string(),
  hosts: z.array(z.string()).describe("The hosts' uids"),
  open: z.boolean().describe("Whether newcomers can join"),
  paused: z.boolean(),
  pay: paySchema.omit({ budget: true }),
});

export const lobbyViewSchema = z.object({
  waiting: z.int().describe("People who are ready"),
  needed: z.int().describe("The size of the next group"),
});

export const pathViewSchema = z.object({
  consent: z.string().nullable(),
  instructions: z.array(z.string()),
  quiz: z.object({ attempts: z.int(), questions: z.array(questionSchema) }).nullable(),
  mayHaveBots: z.boolean().describe("True where the study tells participants beforehand that bots may play"),
});
export type PathView = z.infer<typeof pathViewSchema>;

export const stepSchema = z.enum(["consent", "instructions", "quiz", "lobby", "game", "survey", "end"]);
export type PathStep = z.infer<typeof stepSchema>;

/** The part of a participant's view that depends on their treatment, or would sway them if they read it early. */
const textsSchema = z.object({
  instructions: z.array(z.string()).describe("Their treatment's own pages, once they are seated"),
  exitSurvey: z.array(questionSchema).describe("The questions, at the step `survey`"),
  debrief: z.string().nullable().describe("At the end, for those who were seated"),
});
export type LaterTexts = z.infer<typeof textsSchema>;

/** A study that was stored in format 1, and has had no input since, lacks these. */
const pathFields = z.object({
  step: stepSchema.describe("The screen to show"),
  hasPlatformId: z.boolean().describe("False where the link had no id, and the uid stands in"),
  parameters: z.record(z.string(), z.string()).describe("Those of the link that the study keeps"),
  consentedAt: z.date().nullable(),
  pagesRead: z.int().describe("At the step `instructions`, the index of the page to show"),
  quizAttempts: z.array(attemptSchema),
  passedQuiz: z.boolean(),
  readyUntil: z.date().nullable().describe("Send `ready` again before this, for as long as they are there"),
  turnShare: z.number().nullable().describe("The share of their turns that they took, from 0 to 1"),
  bots: z.int().nullable().describe("How many played in their market: at the end, if the study discloses it"),
  survey: answersSchema.nullable().describe("Null until it is sent"),
  duplicate: z.boolean().describe("Removed as someone's second entry, and so owed nothing"),
  redirectUrl: z.string().nullable().describe("With their completion code filled in"),
  texts: textsSchema,
});

export const participantViewSchema = z.object({
  seat: z.string().describe("The participant id; after an erasure, `{erased-N}` with their number"),
  number: z.int().describe("In order of arrival, from 1"),
  status: statusSchema,
  message: z.string().describe("The status as a sentence for the participant"),
  joinedAt: z.date(),
  waitEndsAt: z.date().nullable().describe("Null while no clock runs"),
  releaseReason: releaseReasonSchema.nullable(),
  market: placeSchema
    .extend({ id: z.string() })
    .nullable()
    .describe("Where they play. It opens a moment later, so wait for your `members` document there"),
  points: z.int().nullable().describe("Their total score, once their market has finished"),
  payment: paymentSchema.nullable().describe("Null until it is known, and for someone who is owed nothing"),
  completionCode: z.string().nullable().describe("At the step `end`"),
  ...pathFields.partial().shape,
});
export type ParticipantView = z.infer<typeof participantViewSchema>;

export const milestoneSchema = z.enum([
  "arrived",
  "consented",
  "instructed",
  "passedQuiz",
  "enteredLobby",
  "seated",
  "played",
  "surveyed",
]);
export type Milestone = z.infer<typeof milestoneSchema>;

export const experimentMonitorSchema = z.object({
  joinCode: z.string().describe("For the link that participants follow"),
  hostCode: z.string().describe("With it, a user who has the host claim joins as a host"),
  seed: z.string().describe("The seed of the assignment, chosen or drawn"),
  design: designFieldsSchema,
  participants: z
    .object(
      Object.fromEntries(statusSchema.options.map((status) => [status, z.int()])) as Record<Status, z.ZodInt>,
    )
    .partial({ reading: true, declined: true, "failed-quiz": true, erased: true })
    .describe("How many have each status"),
  treatments: z.array(z.object({ name: z.string(), markets: z.int(), finished: z.int(), people: z.int() })),
  totalPay: z.number().describe("What is owed so far"),
  funnel: z
    .array(z.object({ milestone: milestoneSchema, people: z.int() }))
    .optional()
    .describe("How many have come this far, for the steps that the study has"),
  placesTaken: z.int().optional().describe("Of `design.maxParticipants`"),
  budgetLeft: z
    .number()
    .nullable()
    .optional()
    .describe("After what is owed, and the most that those under way can earn. Null without a budget"),
  hasRoom: z.boolean().optional().describe("Whether the places and the budget allow another participant"),
});
export type ExperimentMonitor = z.infer<typeof experimentMonitorSchema>;
