import { z } from "zod";
import { gameDateSchema } from "../clock/calendar.js";
import { kitSchema } from "../club/kit.js";
import { matchReportSchema } from "../match/index.js";
import { clubRefSchema } from "../club/offer.js";
import { formSchema } from "../club/form.js";

const season = z.int().describe("Counted from 1, across eras");

/** A club as its division shows it. */
export const clubFaceSchema = clubRefSchema.extend({ kit: kitSchema, npc: z.boolean() });
export type ClubFace = z.infer<typeof clubFaceSchema>;

export const recordSchema = z.object({
  won: z.int(),
  drawn: z.int(),
  lost: z.int(),
  goalsFor: z.int(),
  goalsAgainst: z.int(),
  form: formSchema,
});

const rowSchema = recordSchema.extend({
  place: z.int(),
  clubId: z.string(),
  name: z.string(),
  kit: kitSchema,
  npc: z.boolean(),
  played: z.int(),
  points: z.int(),
});
export type TableRow = z.infer<typeof rowSchema>;

const scorerViewSchema = z.object({
  playerId: z.string(),
  name: z.string(),
  clubId: z.string().describe("The club that he last scored for"),
  clubName: z.string(),
  goals: z.int(),
});
export type TopScorer = z.infer<typeof scorerViewSchema>;

export const divisionViewSchema = z.object({
  number: z.int().describe("1 is the top"),
  name: z.string(),
  season,
  promoted: z.int().describe("How many go up"),
  relegated: z.int().describe("How many go down"),
  size: z.int().describe("Its clubs"),
  shortSeason: z.boolean().describe("It opened too late to exchange clubs at the end of this season"),
  table: z
    .array(
      rowSchema.extend({
        next: z
          .object({ matchId: z.string(), week: z.int(), opponent: clubRefSchema, atHome: z.boolean() })
          .nullable()
          .describe("Its first fixture without a result"),
      }),
    )
    .describe("By points, then goal difference, then goals scored"),
  topScorers: z.array(scorerViewSchema),
});
export type DivisionView = z.infer<typeof divisionViewSchema>;

export const fixturesViewSchema = z.object({
  season,
  division: z.int(),
  fixtures: z.array(
    z.object({
      matchId: z.string(),
      week: z.int(),
      home: clubRefSchema,
      away: clubRefSchema,
      homeGoals: z.int().nullable().describe("Null until it has been played"),
      awayGoals: z.int().nullable(),
    }),
  ),
});
export type FixturesView = z.infer<typeof fixturesViewSchema>;

const sideSchema = clubRefSchema.extend({ goals: z.int() });

export const resultViewSchema = z.object({
  matchId: z.string(),
  kind: z.enum(["league", "friendly"]).describe("A friendly counts for nothing, and costs no fitness"),
  season,
  division: z.int(),
  date: gameDateSchema,
  tick: z.int().describe("Order by this"),
  clubIds: z.array(z.string()).describe("Both clubs; for a friendly, only the one that had no fixture"),
  home: sideSchema,
  away: sideSchema,
  attendance: z.int().nullable().describe("Null at a friendly"),
  report: matchReportSchema.nullable().describe("Null if an operator's engine gave the score"),
});
export type MatchResult = z.infer<typeof resultViewSchema>;

export const honoursViewSchema = z.object({
  season,
  division: z.int(),
  champion: clubRefSchema,
  topScorer: scorerViewSchema.nullable(),
  table: z.array(rowSchema.extend({ prize: z.int(), move: z.enum(["up", "down"]).nullable() })),
});
export type Honours = z.infer<typeof honoursViewSchema>;
