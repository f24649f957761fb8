import { checkedFigure } from "../figures.js";
import type { Player } from "./player.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";

/** A player's market value in whole pounds. Pass the scouted potential for any value that someone will see. */
export function playerValue(
  player: Pick<Player, "overall" | "potential" | "age">,
  { value = defaultPlayerSettings.value }: Partial<PlayerSettings> = {},
): number {
  const counted = (rating: number): number =>
    rating - (1 - value.eliteWeight) * Math.max(0, rating - value.eliteRating);
  const overall = counted(checkedFigure("overall", player.overall));
  const potential = counted(checkedFigure("potential", player.potential));
  const yearsInDecline = Math.max(0, checkedFigure("age", player.age) - value.declineAge);
  const exponent =
    value.perOverall * (overall - value.referenceOverall) +
    value.perPotential * (potential - overall) -
    value.decline * yearsInDecline ** 2;
  return Math.round(value.base * Math.exp(exponent));
}
