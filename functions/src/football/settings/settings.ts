import { z } from "zod";
import { playerSettingsSchema } from "../players/settings.js";
import { calendarSettingsSchema } from "./calendarSettings.js";
import { financeSettingsSchema, fitnessSettingsSchema, squadSettingsSchema } from "./clubSettings.js";
import { leagueChoiceSchema } from "./leagueSettings.js";
import { whole } from "./setting.js";
import { npcSettingsSchema, offerSettingsSchema } from "./transferSettings.js";

/** A world's rules, fixed when it is created, but for starting a league. Whatever is left out takes its default. */
export const settingsSchema = z.strictObject({
  calendar: calendarSettingsSchema.prefault({}),
  fitness: fitnessSettingsSchema.prefault({}),
  squad: squadSettingsSchema.prefault({}),
  finance: financeSettingsSchema.prefault({}),
  offers: offerSettingsSchema.prefault({}),
  npc: npcSettingsSchema.prefault({}),
  players: playerSettingsSchema.prefault({}),
  league: leagueChoiceSchema
    .optional()
    .describe("`true`, or the league's settings; left out, there is no league"),
  clubsPerShard: whole(50, [1, 100], "Clubs that one job works through"),
  showNpcSquads: z
    .boolean()
    .default(false)
    .describe("Keep `squads` and `finances` for NPC clubs too, for operators, at a second write a tick"),
});
export type Settings = z.infer<typeof settingsSchema>;

export const defaultSettings: Settings = settingsSchema.parse({});
