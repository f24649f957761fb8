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
import { roleSchema } from "../player.js";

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

const askedQuizSchema = z.object({ attempts: z.int(), questions: z.array(questionSchema) }).nullable();

export const pathViewSchema = z.object({
  consent: z.string().nullable(),
  instructions: z.array(z.string()),
  quiz: askedQuizSchema,
  mayHaveBots: z.boolean().describe("True where the study tells participants beforehand that bots may play"),
});
export type PathView = z.infer<typeof pathViewSchema>;

export const stepSchema = z.enum(["consent", "instructions", "quiz", "lobby", "game", "survey", "end"]);
export type PathStep = z.infer<typeof stepSchema>;

/** What depends on a treatment, or would sway someone who read it early. One document has the texts of one step. */
export const textsSchema = z.object({
  instructions: z.array(z.string()).describe("The pages of a treatment, or of a block"),
  quiz: askedQuizSchema.describe("A treatment's own"),
  exitSurvey: z.array(questionSchema),
  debrief: z.string().nullable(),
});
export type Texts = z.infer<typeof textsSchema>;

const seatedSchema = placeSchema
  .extend({ id: z.string() })
  .nullable()
  .describe("Where they play. It opens a moment later, so wait for your `members` document there");

const textsIdSchema = z.string().nullable().describe("Their document in `texts` at this step, if it has any");

export const agentViewSchema = z.object({
  role: roleSchema,
  waitsUntil: z
    .date()
    .nullable()
    .describe("Send `ready` before this. Null once seated, or no longer waited for"),
  market: seatedSchema,
  textsId: textsIdSchema,
});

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
  redirectUrl: z.string().nullable().describe("With their completion code and id filled in"),
  textsId: textsIdSchema,
  idKey: z.string().nullable().describe("The same for every spelling of their id"),
  treatmentQuizAttempts: z.array(attemptSchema).optional(),
  batch: z.int().optional().describe("The first batch of bonuses that holds theirs"),
});

export const participantViewSchema = z.object({
  seat: z.string().describe("The participant id; after an erasure, `{erased-N}` with their number"),
  number: z.int().describe("In order of arrival, from 1"),
  status: statusSchema,
  message: z.string().describe("The status as a sentence for the participant"),
  joinedAt: z.date(),
  waitEndsAt: z.date().nullable().describe("Null while no clock runs"),
  releaseReason: releaseReasonSchema.nullable(),
  market: seatedSchema,
  points: z.int().nullable().describe("Their total score, once their market has finished"),
  payment: paymentSchema.nullable().describe("Null until it is known, and for someone who is owed nothing"),
  completionCode: z.string().nullable().describe("At the step `end`"),
  ...pathFields.shape,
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
  agentCode: z.string().optional().describe("With it an agent joins, in a study that has seats for agents"),
  waitingAgents: z.int(),
  bonusBatch: z.int().describe("The number that a batch of all bonuses so far has"),
  paidBatch: z.int().describe("The last batch that a host has marked as paid"),
  seed: z.string().describe("The seed of the assignment, chosen or drawn"),
  design: designFieldsSchema,
  participants: z
    .object(
      Object.fromEntries(statusSchema.options.map((status) => [status, z.int()])) as Record<Status, z.ZodInt>,
    )
    .describe("How many have each status"),
  treatments: z.array(z.object({ name: z.string(), markets: z.int(), finished: z.int(), people: z.int() })),
  totalPay: z.number().describe("What is owed so far"),
  funnel: z
    .array(z.object({ milestone: milestoneSchema, people: z.int() }))
    .describe("How many have come this far, for the steps that the study has"),
  placesTaken: z.int().describe("Of `design.maxParticipants`"),
  budgetLeft: z
    .number()
    .nullable()
    .describe(
      "After what is owed, and the most that those under way can earn. Null in a study that pays nothing",
    ),
  hasRoom: z.boolean().describe("Whether the places and the budget allow another participant"),
});
export type ExperimentMonitor = z.infer<typeof experimentMonitorSchema>;
