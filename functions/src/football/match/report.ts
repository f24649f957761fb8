import { z } from "zod";
import { playingStyleSchema } from "../players/playingStyle.js";
import { positionSchema } from "../players/position.js";
import { outlookSchema, strengthsSchema } from "./strengths.js";
import { formationSchema } from "./tactics.js";

const performanceSchema = z.object({
  playerId: z.string(),
  name: z.string(),
  playsAs: positionSchema,
  started: z.boolean(),
  minutes: z.int(),
  goals: z.int(),
  yellowCards: z.int().describe("Two of them bring a red card"),
  redCard: z.boolean(),
  injuryWeeks: z.int().describe("The weeks that he will miss; 0 if he is unhurt"),
});
export type Performance = z.infer<typeof performanceSchema>;

const sideReportSchema = z.object({
  formation: formationSchema,
  style: playingStyleSchema,
  strengths: strengthsSchema,
  outlook: outlookSchema,
  goals: z.int(),
  shots: z.int(),
  shotsOnTarget: z.int(),
  yellowCards: z.int(),
  redCards: z.int(),
  players: z.array(performanceSchema).describe("The eleven in the formation's order, then who came on"),
});
export type SideReport = z.infer<typeof sideReportSchema>;

const matchEventSchema = z.object({
  minute: z.int(),
  side: z.enum(["home", "away"]),
  kind: z.enum(["goal", "yellowCard", "secondYellow", "redCard", "injury", "substitution"]),
  playerId: z.string(),
  replacedId: z.string().optional().describe("In a substitution, the player who goes off"),
});
export type MatchEvent = z.infer<typeof matchEventSchema>;

export const matchReportSchema = z.object({
  home: sideReportSchema,
  away: sideReportSchema,
  events: z.array(matchEventSchema).describe("In the order that they happened"),
});
export type MatchReport = z.infer<typeof matchReportSchema>;
