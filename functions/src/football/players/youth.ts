import type { Random } from "../../core/index.js";
import { drawForeignNation, type Nation } from "../names/nation.js";
import { USUAL_SCOUTING_CAPACITY } from "../staff/staff.js";
import { drawYouthAge } from "./age.js";
import { generatePlayer } from "./generatePlayer.js";
import type { Player } from "./player.js";
import type { Position } from "./position.js";
import { WHOLE_WORLD } from "./potential.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";
import { talentPoolOf } from "./strength.js";

export interface YouthRequest {
  readonly id: string;
  /** The club's nation. */
  readonly nation: Nation;
  readonly scoutingCapacity: number;
  readonly position?: Position;
  /**
   * The strength that the club was founded with; without it, the player comes from the whole world's range. Never
   * today's team rating: intake would feed on itself, and the world would drift.
   */
  readonly strength?: number;
}

/** A newcomer aged 17 to 21. More scouting finds more potential. */
export function generateYouthPlayer(
  random: Random,
  { id, nation: home, scoutingCapacity, position, strength }: YouthRequest,
  settings: PlayerSettings = defaultPlayerSettings,
): Player {
  const { lift, spread } = strength === undefined ? WHOLE_WORLD : talentPoolOf(strength, settings);
  const scouted = (scoutingCapacity - USUAL_SCOUTING_CAPACITY) * settings.youth.scoutingBonus;
  return generatePlayer(random, {
    id,
    nation: random.chance(settings.youth.homeShare) ? home : drawForeignNation(random, home),
    position,
    age: drawYouthAge(random),
    pool: { lift: lift * settings.youth.clubShare + scouted, spread },
  });
}
