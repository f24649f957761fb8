import { z } from "zod";
import { nameSchema } from "../../core/index.js";
import { timeZoneSchema } from "../clock/timetable.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { newSettingsSchema } from "../settings/settings.js";

export const uidSchema = z
  .string()
  .regex(/^(?!__.*__$|\.\.?$)[^/]{1,128}$/, { error: "is not a Firebase user id" })
  .describe("A Firebase user id");

export const SEED_WARNING =
  "This world names its `seed`. Whoever knows or guesses it can work out every player's true potential and every match. Leave it out of a world that people play in.";

/** What an operator decides about a new world: the payload of `create`, and the body of a world file. */
export const worldPlanSchema = z.strictObject({
  name: nameSchema,
  timeZone: timeZoneSchema.default("Europe/London"),
  npcClubs: z.int().min(0).max(FOOTBALL_LIMITS.npcClubs).default(20),
  inviteOnly: z.boolean().default(false).describe("Whether `foundClub` needs the join code"),
  operators: z
    .array(uidSchema)
    .max(FOOTBALL_LIMITS.operators - 1)
    .default([])
    .describe("Who runs the world, besides its creator"),
  seed: z
    .string()
    .min(1)
    .max(200)
    .optional()
    .describe("For a world that can be repeated. Whoever knows it can work out every secret of its players"),
  settings: newSettingsSchema.prefault({}),
});
export type WorldPlan = z.infer<typeof worldPlanSchema>;
