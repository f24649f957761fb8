import { z } from "zod";
import { sumOf } from "../../core/index.js";
import { skillOf, type Player, type Skill } from "./player.js";
import { clamp } from "./rating.js";
import { REAL_AGE } from "./realPlayers.js";
import { skillModelsOf, usualRating } from "./skillModel.js";

export const PLAYING_STYLES = ["possession", "counter-attack", "pressing", "direct", "defensive"] as const;
export const playingStyleSchema = z.enum(PLAYING_STYLES).describe("How a manager's team plays");
export type PlayingStyle = z.infer<typeof playingStyleSchema>;

const SKILLS_FOR: Record<PlayingStyle, readonly Skill[]> = {
  possession: ["shortPassing", "ballControl", "vision", "composure"],
  "counter-attack": ["acceleration", "sprintSpeed", "dribbling", "finishing"],
  pressing: ["stamina", "acceleration", "standingTackle", "positioning"],
  direct: ["strength", "headingAccuracy", "longPassing", "crossing"],
  defensive: ["marking", "standingTackle", "strength", "composure"],
};

/** Standard deviations between an ordinary fit and a perfect one. */
const PERFECT_FIT = 1.5;

/**
 * From 0 to 1: how a player's skills for a style compare with others of his position and overall, where 0.5 is
 * ordinary. It says nothing of how good he is, and uses only what anyone can see.
 */
export function styleFit(
  player: Pick<Player, "position" | "overall" | "stamina" | "attributes">,
  style: PlayingStyle,
): number {
  const peer = { overall: player.overall, age: REAL_AGE.mean };
  const models = skillModelsOf(player.position).filter(({ skill }) => SKILLS_FOR[style].includes(skill));
  const lead = sumOf(
    models,
    (model) => (skillOf(player, model.skill) - usualRating(model, peer)) / model.spread,
  );
  return clamp(0.5 + lead / models.length / (2 * PERFECT_FIT), 0, 1);
}
