import { checkedFigure } from "../figures.js";
import type { Player } from "./player.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";

type Earner = Pick<Player, "overall" | "age">;

/** The going weekly salary, in whole pounds. */
export function calculateSalary(
  player: Earner,
  { salary = defaultPlayerSettings.salary }: Partial<PlayerSettings> = {},
): number {
  const overall = checkedFigure("overall", player.overall);
  const yearsInDecline = Math.max(0, checkedFigure("age", player.age) - salary.declineAge);
  const exponent = salary.perOverall * (overall - salary.referenceOverall) - salary.decline * yearsInDecline;
  return Math.max(salary.minimum, Math.round(salary.base * Math.exp(exponent)));
}

/** What a player asks of a club: the going salary, and more for each point that the club is weaker than he is. */
export function calculateExpectedSalary(
  player: Earner,
  clubRating: number,
  { salary = defaultPlayerSettings.salary }: Partial<PlayerSettings> = {},
): number {
  const going = calculateSalary(player, { salary });
  const stepDown = Math.max(0, player.overall - checkedFigure("clubRating", clubRating));
  return going + Math.round(going * salary.weakerClubPremium * stepDown);
}
