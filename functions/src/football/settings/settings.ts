import { z } from "zod";
import { playerSettingsSchema } from "../players/settings.js";
import { calendarSettingsSchema, type CalendarSettings } from "./calendarSettings.js";
import {
  financeSettingsSchema,
  fitnessSettingsSchema,
  squadSettingsSchema,
  trainingSettingsSchema,
} from "./clubSettings.js";
import { leagueChoiceSchema, type LeagueSettings } from "./leagueSettings.js";
import { whole } from "../setting.js";
import { npcSettingsSchema, offerSettingsSchema } from "./transferSettings.js";

/** A world's rules, fixed when it is created, but for starting a league. Whatever is left out takes its default. */
export const settingsSchema = z.strictObject({
  calendar: calendarSettingsSchema.prefault({}),
  fitness: fitnessSettingsSchema.prefault({}),
  squad: squadSettingsSchema.prefault({}),
  training: trainingSettingsSchema.prefault({}),
  finance: financeSettingsSchema.prefault({}),
  offers: offerSettingsSchema.prefault({}),
  npc: npcSettingsSchema.prefault({}),
  players: playerSettingsSchema.prefault({}),
  league: leagueChoiceSchema.optional(),
  clubsPerShard: whole(50, [1, 100], "Clubs that one job works through"),
  showNpcSquads: z
    .boolean()
    .default(false)
    .describe("Keep `squads` and `finances` for NPC clubs too, for operators, at a second write a tick"),
});
export type Settings = z.infer<typeof settingsSchema>;

/** A stored world that names no league has none, and a new one has. */
export const newSettingsSchema = settingsSchema
  .extend({
    league: leagueChoiceSchema
      .prefault(true)
      .describe("The league's settings, or `false` for a world without one"),
  })
  .superRefine(({ league, calendar }, context) => {
    const message = league && whyNoMatches(league, calendar);
    if (message) context.addIssue({ code: "custom", path: ["league", "divisionSize"], message });
  });

/** Clubs of an odd number need three weeks to play equally often, and a season's first week has no matches. */
export function whyNoMatches(
  { divisionSize }: LeagueSettings,
  { weeksPerSeason }: CalendarSettings,
): string | undefined {
  if (divisionSize % 2 === 0 || weeksPerSeason > 3) return undefined;
  return `${divisionSize} clubs cannot play equally often in a season of ${weeksPerSeason} weeks; take an even number`;
}

// Marked pure, so that the deployed bundle, which has no use for it, does not parse it on a cold start.
export const defaultSettings: Settings = /* @__PURE__ */ newSettingsSchema.parse({});
