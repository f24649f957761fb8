import { z } from "zod";
import type { Random } from "../../core/index.js";
import type { Nation } from "../names/nation.js";
import { personName } from "../names/personName.js";
import { ratingSchema, toRating } from "../players/rating.js";
import type { PlayerSettings } from "../players/settings.js";

/** Players develop and youth is found at the real rates under staff of this ability. */
export const USUAL_ABILITY = 60;

const ABILITY_SPREAD = 7;

export const staffMemberSchema = z.object({
  name: z.string(),
  ability: ratingSchema.describe(`From 1 to 99, where ${USUAL_ABILITY} is usual`),
});
export type StaffMember = z.infer<typeof staffMemberSchema>;

/** The club that staff are found for. */
export interface Employer {
  readonly nation: Nation;
  /** Its team rating at founding. */
  readonly strength: number;
}

/** Points of strength above the usual club. */
export function standingOf({ strength }: Pick<Employer, "strength">, { squad }: PlayerSettings): number {
  return strength - squad.npcStrength;
}

/** Stronger clubs attract abler staff, point for point. */
export function generateStaffMember(random: Random, club: Employer, settings: PlayerSettings): StaffMember {
  const ability = random.normal(USUAL_ABILITY + standingOf(club, settings), ABILITY_SPREAD);
  return { name: personName(random, club.nation), ability: toRating(ability) };
}
