import type { z } from "zod";
import { sumOf, type Random } from "../../core/index.js";
import { clamp } from "../players/rating.js";
import { defaultPlayerSettings, type PlayerSettings } from "../players/settings.js";
import {
  generateStaffMember,
  staffMemberSchema,
  standingOf,
  USUAL_ABILITY,
  type Employer,
} from "./staffMember.js";

export const scoutSchema = staffMemberSchema;
export type Scout = z.infer<typeof scoutSchema>;

const USUAL_SCOUTS = 3;
const MOST_SCOUTS = 5;
const STRENGTH_PER_SCOUT = 7;
const CAPACITY_OF_USUAL_SCOUT = 2;

export const USUAL_SCOUTING_CAPACITY = USUAL_SCOUTS * CAPACITY_OF_USUAL_SCOUT;

/** One to five scouts: more at a stronger club. */
export function generateScouts(
  random: Random,
  club: Employer,
  settings: PlayerSettings = defaultPlayerSettings,
): Scout[] {
  const count = Math.round(USUAL_SCOUTS + standingOf(club, settings) / STRENGTH_PER_SCOUT);
  return Array.from({ length: clamp(count, 1, MOST_SCOUTS) }, () =>
    generateStaffMember(random, club, settings),
  );
}

/** Every scout adds to it, and an abler one adds more. */
export function scoutingCapacity(scouts: readonly Scout[]): number {
  return sumOf(scouts, ({ ability }) =>
    Math.max(1, Math.round((CAPACITY_OF_USUAL_SCOUT * ability) / USUAL_ABILITY)),
  );
}
