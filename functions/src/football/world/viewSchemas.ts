import { z } from "zod";
import { refusalSchema } from "../../core/index.js";
import { gameDateSchema } from "../clock/calendar.js";
import { leagueSettingsSchema } from "../settings/leagueSettings.js";
import { settingsSchema } from "../settings/settings.js";

export const phaseSchema = z.enum([
  "build",
  "clubs",
  "tables",
  "promotion",
  "draw",
  "matches",
  "bids",
  "answers",
  "auctions",
]);
export type Phase = z.infer<typeof phaseSchema>;

const planSchema = z.object({
  name: z.string(),
  beats: z.array(z.string()).describe("Those it has the edge on"),
});

export const worldViewSchema = z.object({
  name: z.string(),
  timeZone: z.string(),
  status: z.enum(["building", "running", "paused", "halted"]),
  halted: refusalSchema.optional().describe("Why the clock has stopped, until an operator sends `retry`"),
  inviteOnly: z.boolean(),
  date: gameDateSchema,
  tick: z.int().describe("The latest tick that has begun; 0 in a new world"),
  slot: z.int().nullable().describe("That tick's slot: 1, 2 or 3"),
  settledTick: z.int().describe("The latest tick that every club has had"),
  busy: z.boolean().describe("Whether jobs are running"),
  nextTickAt: z.number().nullable().describe("Milliseconds since 1970; null while paused"),
  window: z.object({
    open: z.boolean(),
    weeksLeft: z.int().describe("This one included, so 1 is the deadline"),
    nextOpensInWeek: z.int().nullable(),
  }),
  clubs: z.int().describe("As the ticks have counted them"),
  smallestBid: z.int(),
  nations: z.array(z.string()).describe("What `foundClub` accepts"),
  playingStyles: z.array(z.string()).describe("What `appointManager` accepts"),
  league: z
    .object({
      divisions: z.int().describe("0 until the first draw"),
      scores: leagueSettingsSchema.shape.scores.unwrap(),
      formations: z.array(planSchema),
      styles: z.array(planSchema),
    })
    .nullable(),
});
export type WorldView = z.infer<typeof worldViewSchema>;

export const operationsViewSchema = z.object({
  joinCode: z.string(),
  operators: z.array(z.string()),
  damagedClubs: z.array(z.string()).describe("Clubs that the last tick had to leave out"),
  missingClubs: z
    .int()
    .optional()
    .describe("How many fewer clubs it found than an earlier tick did; absent if none is missing"),
  failure: z.string().nullable().describe("The error that halted the world"),
  settings: settingsSchema,
});
export type OperationsView = z.infer<typeof operationsViewSchema>;
