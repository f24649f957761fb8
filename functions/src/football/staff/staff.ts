import { z } from "zod";
import { sumOf, type Random } from "../../core/index.js";
import type { Nation } from "../names/nation.js";
import { personName } from "../names/personName.js";
import type { Player } from "../players/player.js";
import { lineOf, type Line } from "../players/position.js";
import { clamp, ratingSchema, toRating } from "../players/rating.js";
import { defaultPlayerSettings, type PlayerSettings } from "../players/settings.js";
import { USUAL_ABILITY, USUAL_SCOUTS, CAPACITY_OF_USUAL_SCOUT } from "../players/usualStaff.js";

const ABILITY_SPREAD = 7;

const staffMemberSchema = z.object({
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

/** Youth coaches train the players up to this age. */
export const OLDEST_YOUTH_PLAYER = 20;

/** The coaching of a player whom nobody trains, such as a free agent. */
export const NO_COACHING = 40;

export const coachSchema = staffMemberSchema.extend({
  level: z.enum(["senior", "youth"]).describe(`Youth coaches train players up to ${OLDEST_YOUTH_PLAYER}`),
  focus: z
    .enum(["goalkeeping", "defending", "midfield", "attacking", "fitness"])
    .describe("The line he trains; a fitness coach trains every line"),
});
export type Coach = z.infer<typeof coachSchema>;

const FOCUS_FOR: Record<Line, Coach["focus"]> = {
  goal: "goalkeeping",
  defence: "defending",
  midfield: "midfield",
  attack: "attacking",
};

const POSTS: readonly Pick<Coach, "level" | "focus">[] = [
  ...coachSchema.shape.focus.options.map((focus) => ({ level: "senior" as const, focus })),
  ...Object.values(FOCUS_FOR).map((focus) => ({ level: "youth" as const, focus })),
];

/** A senior and a youth coach for each line, and a senior fitness coach. */
export function generateCoaches(
  random: Random,
  club: Employer,
  settings: PlayerSettings = defaultPlayerSettings,
): Coach[] {
  return POSTS.map((post) => ({ ...generateStaffMember(random, club, settings), ...post }));
}

/** The mean ability of the coaches who train this player: those of his level, for his line or for fitness. */
export function coachingFor(coaches: readonly Coach[], player: Pick<Player, "age" | "position">): number {
  const level = player.age <= OLDEST_YOUTH_PLAYER ? "youth" : "senior";
  const focuses = [FOCUS_FOR[lineOf(player.position)], "fitness"];
  const own = coaches.filter((coach) => coach.level === level && focuses.includes(coach.focus));
  return own.length === 0 ? NO_COACHING : sumOf(own, (coach) => coach.ability) / own.length;
}

export const scoutSchema = staffMemberSchema;
export type Scout = z.infer<typeof scoutSchema>;

const MOST_SCOUTS = 5;
const STRENGTH_PER_SCOUT = 7;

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
