import type { Random } from "../../core/index.js";
import { drawNation, type Nation } from "../names/nation.js";
import { personName } from "../names/personName.js";
import { drawAge } from "./age.js";
import { drawSkills } from "./attributes.js";
import type { Player } from "./player.js";
import { drawPosition, type Position } from "./position.js";
import { drawOverall, drawPotential, WHOLE_WORLD, type TalentPool } from "./potential.js";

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
