import { z } from "zod";
import { roleSchema } from "../player.js";
import { answersSchema } from "./questions.js";

export const statusSchema = z
  .enum([
    "reading",
    "declined",
    "failed-quiz",
    "not-ready",
    "waiting",
    "playing",
    "finished",
    "dropped-out",
    "released",
    "left",
    "removed",
    "erased",
  ])
  .describe(
    "Reading is before the lobby. Released and left were never seated. Dropped-out took too few turns",
  );
export type Status = z.infer<typeof statusSchema>;

export const releaseReasonSchema = z.enum(["too-few-people", "not-ready", "closed"]);
export type ReleaseReason = z.infer<typeof releaseReasonSchema>;

export const placeSchema = z.object({
  group: z.int().describe("The market's number in the experiment, from 1"),
  role: roleSchema,
  seat: z.string(),
});

export const seatingSchema = placeSchema.extend({ marketId: z.string(), treatment: z.string() });

export const paymentSchema = z.object({
  currency: z.string(),
  showUpFee: z.number(),
  bonus: z.number(),
  total: z.number(),
});
export type Payment = z.infer<typeof paymentSchema>;

export const attemptSchema = z.object({
  answers: answersSchema,
  wrong: z.array(z.string()).describe("Question ids"),
});

export type Attempt = z.infer<typeof attemptSchema>;

/** One arrival's record. It is stored apart from the experiment, and read only by the inputs that concern it. */
export const participantSchema = z.object({
  /** In order of arrival, from 1. */
  number: z.int(),
  id: z.string(),
  /** False where the link had none, and the uid stands in. */
  hasPlatformId: z.boolean(),
  uid: z.string(),
  parameters: z.record(z.string(), z.string()),
  status: statusSchema,
  joinedAt: z.number(),
  /** While reading: when their place comes free, or null once it has. */
  heldUntil: z.number().nullable(),
  consentedAt: z.number().nullable(),
  pagesRead: z.int(),
  quizAttempts: z.array(attemptSchema),
  passedQuiz: z.boolean(),
  treatmentQuizAttempts: z.array(attemptSchema).optional(),
  /** Null until they reach the lobby. */
  waitEndsAt: z.number().nullable(),
  /** Whether that wait stands still. Each has this themselves, since a pause reaches a crowd over several commits. */
  isPaused: z.boolean().optional(),
  /** When their readiness runs out, or ran out. */
  readyUntil: z.number().nullable(),
  /** They have not sent `ready` since they reached the lobby. */
  isReadyByArrival: z.boolean().optional(),
  releaseReason: releaseReasonSchema.nullable(),
  place: seatingSchema.nullable(),
  /** What their market reported at its end. */
  points: z.int().nullable(),
  turnShare: z.number().nullable(),
  bots: z.int().nullable(),
  survey: answersSchema.nullable(),
  /** Settled once, so that a later change of rules cannot move it. It outlasts an erasure, for the budget. */
  payment: paymentSchema.nullable(),
  /** How many markets had finished once theirs had. Bonuses are marked as paid up to such a number. */
  batch: z.int().optional(),
  duplicate: z.boolean(),
  rejoinCode: z.string().nullable(),
});
export type Participant = z.infer<typeof participantSchema>;

export function newParticipant(
  arrival: Pick<Participant, "number" | "id" | "hasPlatformId" | "uid" | "joinedAt">,
): Participant {
  return {
    parameters: {},
    status: "reading",
    heldUntil: null,
    consentedAt: null,
    pagesRead: 0,
    quizAttempts: [],
    passedQuiz: false,
    waitEndsAt: null,
    readyUntil: null,
    releaseReason: null,
    place: null,
    points: null,
    turnShare: null,
    bots: null,
    survey: null,
    payment: null,
    duplicate: false,
    rejoinCode: null,
    ...arrival,
  };
}

type HasStatus = Pick<Participant, "status">;

export const isInLobby = ({ status }: HasStatus): boolean => status === "waiting" || status === "not-ready";
export const isErased = ({ status }: HasStatus): boolean => status === "erased" || status === "declined";
export const hasPlayed = ({ status }: HasStatus): boolean =>
  status === "finished" || status === "dropped-out";

/** Whether they are on their way through the study, with a place and part of the budget kept for them. */
export function isUnderWay(participant: Participant): boolean {
  const { status, heldUntil } = participant;
  return status === "reading" ? heldUntil !== null : status === "playing" || isInLobby(participant);
}
