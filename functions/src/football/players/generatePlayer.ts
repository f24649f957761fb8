import type { Random } from "../../core/index.js";
import { drawForeignNation, drawNation, type Nation } from "../names/nation.js";
import { personName } from "../names/personName.js";
import { drawAge, drawYouthAge } from "./age.js";
import { drawSkills } from "./attributes.js";
import type { Player } from "./player.js";
import { drawPosition, type Position } from "./position.js";
import { drawOverall, drawPotential, WHOLE_WORLD, type TalentPool } from "./potential.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";
import { talentPoolOf } from "./strength.js";
import { USUAL_SCOUTING_CAPACITY } from "./usualStaff.js";

/** Whatever is left out is drawn as it is spread among real players. */
export interface PlayerRequest {
  readonly id: string;
  readonly nation?: Nation;
  readonly position?: Position;
  readonly age?: number;
  readonly minPotential?: number;
  readonly pool?: TalentPool;
}

export function generatePlayer(random: Random, request: PlayerRequest): Player {
  const nation = request.nation ?? drawNation(random);
  const position = request.position ?? drawPosition(random);
  const age = request.age ?? drawAge(random);
  const potential = drawPotential(random, age, request.pool ?? WHOLE_WORLD, request.minPotential);
  const profile = { position, age, overall: drawOverall(random, age, potential), potential };
  return {
    id: request.id,
    name: personName(random, nation),
    nation,
    ...profile,
    ...drawSkills(random, profile),
  };
}

export interface YouthRequest {
  readonly id: string;
  /** The club's nation. */
  readonly nation: Nation;
  readonly scoutingCapacity: number;
  readonly position?: Position;
  /**
   * The club's following; without it, the player comes from the whole world's range. Never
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
