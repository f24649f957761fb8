import { z } from "zod";
import type { Random } from "../../core/index.js";
import { POSITION_SHARES } from "./realPlayers.js";

export const POSITIONS = ["GK", "CB", "FB", "DM", "CM", "AM", "W", "ST"] as const;
export const positionSchema = z
  .enum(POSITIONS)
  .describe("Keeper, centre back, full back, defensive, central or attacking midfielder, winger or striker");
export type Position = z.infer<typeof positionSchema>;

export const LINES = ["goal", "defence", "midfield", "attack"] as const;
export type Line = (typeof LINES)[number];

const LINE_OF: Record<Position, Line> = {
  GK: "goal",
  CB: "defence",
  FB: "defence",
  DM: "midfield",
  CM: "midfield",
  AM: "midfield",
  W: "attack",
  ST: "attack",
};

export function lineOf(position: Position): Line {
  return LINE_OF[position];
}

/** Each position is as likely as it is common in real squads. */
export function drawPosition(random: Random): Position {
  return random.weighted(POSITIONS, (position) => POSITION_SHARES[position]);
}
