import { required, type Random } from "../../core/index.js";
import { drawForeignNation, type Nation } from "../names/nation.js";
import { distinctPersonName } from "../names/personName.js";
import { drawAges } from "./age.js";
import { apportion } from "./apportion.js";
import { drawSkills } from "./attributes.js";
import type { Player } from "./player.js";
import { POSITIONS } from "./position.js";
import { drawOverall, drawPotential } from "./potential.js";
import { teamRating, toRating } from "./rating.js";
import { POSITION_SHARES } from "./realPlayers.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";
import { talentPoolOf } from "./strength.js";

export const SQUAD_SIZE = 25;

export interface SquadRequest {
  readonly nation: Nation;
  /** The team rating to reach, which is met within half a point. */
  readonly strength: number;
  /** The id of the player at an index from 0. */
  readonly idOf: (index: number) => string;
}

/** A balanced squad, keepers first. */
export function generateSquad(
  random: Random,
  { nation: home, strength, idOf }: SquadRequest,
  settings: PlayerSettings = defaultPlayerSettings,
): Player[] {
  const pool = talentPoolOf(strength, settings);
  const ages = drawAges(random, SQUAD_SIZE);
  const positions = apportion(random, SQUAD_SIZE, POSITIONS, (position) => POSITION_SHARES[position]);
  const drafts = positions.map((position, index) => {
    const age = required(ages[index], "age");
    const potential = drawPotential(random, age, pool);
    return { position, age, overall: drawOverall(random, age, potential), potential };
  });
  const shortfall = Math.round(strength - teamRating(drafts));
  const homeCount = Math.round(SQUAD_SIZE * settings.squad.homeShare);
  const homegrown = new Set(random.shuffle(drafts).slice(0, homeCount));
  const names = new Set<string>();
  return drafts.map((draft, index) => {
    const nation = homegrown.has(draft) ? home : drawForeignNation(random, home);
    const name = distinctPersonName(random, nation, names);
    names.add(name);
    const profile = {
      ...draft,
      overall: toRating(draft.overall + shortfall),
      potential: toRating(draft.potential + shortfall),
    };
    return { id: idOf(index), name, nation, ...profile, ...drawSkills(random, profile) };
  });
}
