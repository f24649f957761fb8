import { z } from "zod";
import { idSchema, show } from "../../core/index.js";
import { roleSchema } from "../player.js";

/** Recruiting platforms fill in placeholders such as {{%PROLIFIC_PID%}}. One left unfilled is nobody's id. */
export const participantIdSchema = idSchema.refine((id) => !/[{}]/.test(id), {
  error: ({ input }) => `${show(input)} is a placeholder that the recruiting platform did not fill in`,
});

export const statusSchema = z
  .enum(["not-ready", "waiting", "playing", "finished", "dropped-out", "released", "left", "removed"])
  .describe(
    "Released and left are from the lobby; dropped-out is someone who was away when their market ended",
  );
export type Status = z.infer<typeof statusSchema>;

export const releaseReasonSchema = z.enum(["too-few-people", "not-ready", "closed"]);
export type ReleaseReason = z.infer<typeof releaseReasonSchema>;

export const placeSchema = z.object({
  group: z.int().describe("The market's number in the experiment, from 1"),
  role: roleSchema,
  seat: z.string(),
});

export const participantSchema = z.object({
  id: z.string(),
  uid: z.string(),
  status: statusSchema,
  joinedAt: z.number(),
  waitEndsAt: z.number(),
  releaseReason: releaseReasonSchema.nullable(),
  place: placeSchema.nullable(),
  points: z.int().nullable(),
  rejoinCode: z.string().nullable(),
});
export type Participant = z.infer<typeof participantSchema>;

export const isInLobby = ({ status }: Participant): boolean => status === "waiting" || status === "not-ready";
