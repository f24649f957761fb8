import { z } from "zod";
import { sumOf, type Random } from "../../core/index.js";
import type { Player } from "../players/player.js";
import { lineOf, type Line } from "../players/position.js";
import { defaultPlayerSettings, type PlayerSettings } from "../players/settings.js";
import { generateStaffMember, staffMemberSchema, type Employer } from "./staffMember.js";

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
