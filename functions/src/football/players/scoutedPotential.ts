import { randomFor } from "../../core/index.js";
import { ageGroup } from "./age.js";
import type { Player } from "./player.js";
import { toRating } from "./rating.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";

/**
 * The potential that everyone is shown. The scouts' error is drawn from the world's secret seed, once for a player's
 * whole life and the same for every club, so no number of looks averages it away. Their report is weighed against
 * what is usual at his age, by how much each can be trusted; so a high estimate is not mostly a high error.
 */
export function scoutedPotential(
  seed: string,
  { id, age, overall, potential }: Pick<Player, "id" | "age" | "overall" | "potential">,
  { scouting }: PlayerSettings = defaultPlayerSettings,
): number {
  const { gap: usualGap, gapSpread } = ageGroup(age);
  if (gapSpread === 0) return overall;
  const reportedGap = potential - overall + randomFor(seed, "scouting", id).normal(0, scouting.error);
  const trust = gapSpread ** 2 / (gapSpread ** 2 + scouting.error ** 2);
  return toRating(overall + Math.max(0, usualGap + trust * (reportedGap - usualGap)));
}
