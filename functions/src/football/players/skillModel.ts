import { required } from "../../core/index.js";
import { ATTRIBUTES, type Player, type Skill } from "./player.js";
import { POSITIONS, type Position } from "./position.js";
import { REAL_ATTRIBUTES } from "./realAttributes.js";
import { REAL_AGE, REAL_OVERALL } from "./realPlayers.js";

export type Importance = "key" | "useful" | "minor";

/** A skill matters to a position as much as its real players are good at it, next to their overall. */
export function importanceOf(skill: Skill, position: Position): Importance {
  const [aboveOverall] = REAL_ATTRIBUTES[position][skill];
  if (aboveOverall >= -2.5) return "key";
  return aboveOverall >= -15 ? "useful" : "minor";
}

/** Points for each point of unusual promise. Small beside the noise, so that attributes keep potential secret. */
const PER_PROMISE: Record<Importance, number> = { key: 0.15, useful: 0.08, minor: 0 };

/** Points for each year that a player is older than others of his overall: legs go, while the head improves. */
const PER_YEAR: Partial<Record<Skill, number>> = {
  acceleration: -0.8,
  sprintSpeed: -0.8,
  stamina: -0.3,
  strength: 0.5,
  vision: 0.2,
  composure: 0.3,
};

/** Better players are older: by this many years a point, give or take AGE_SPREAD. */
const YEARS_PER_OVERALL = 0.32;
const AGE_SPREAD = 4;

const LEAST_SPREAD = 2;

/** How closely a skill follows the one listed before it: a quick starter is seldom a slow runner. */
const FOLLOWS_PREVIOUS: Partial<Record<Skill, number>> = {
  sprintSpeed: 0.8,
  longPassing: 0.6,
  ballControl: 0.5,
  standingTackle: 0.7,
};

/** How one skill is spread among the players of one position. */
export interface SkillModel {
  readonly skill: Skill;
  /** For a player of the mean overall and age. */
  readonly base: number;
  readonly perOverall: number;
  readonly perYear: number;
  readonly perPromise: number;
  /** The part of the real spread that overall and age do not explain. */
  readonly spread: number;
  readonly followsPrevious: number;
}

function modelOf(skill: Skill, position: Position): SkillModel {
  const [aboveOverall, realSpread, perOverall] = REAL_ATTRIBUTES[position][skill];
  const perYear = PER_YEAR[skill] ?? 0;
  const explained = ((perOverall - 1) * REAL_OVERALL.spread) ** 2 + (perYear * AGE_SPREAD) ** 2;
  return {
    skill,
    base: REAL_OVERALL.mean + aboveOverall,
    perOverall,
    perYear,
    perPromise: PER_PROMISE[importanceOf(skill, position)],
    spread: Math.sqrt(Math.max(realSpread ** 2 - explained, LEAST_SPREAD ** 2)),
    followsPrevious: FOLLOWS_PREVIOUS[skill] ?? 0,
  };
}

const SKILLS: readonly Skill[] = ["stamina", ...ATTRIBUTES];
const MODELS = new Map(
  POSITIONS.map((position) => [position, SKILLS.map((skill) => modelOf(skill, position))]),
);

/** Stamina's first, then the attributes' in their order. */
export function skillModelsOf(position: Position): readonly SkillModel[] {
  return required(MODELS.get(position), `skills of ${position}`);
}

/** What a player of this overall and age usually has. His promise is his room to grow, less the usual room. */
export function usualRating(
  model: SkillModel,
  { age, overall }: Pick<Player, "age" | "overall">,
  promise = 0,
): number {
  const quality = overall - REAL_OVERALL.mean;
  const yearsOlder = age - REAL_AGE.mean - YEARS_PER_OVERALL * quality;
  return model.base + model.perOverall * quality + model.perYear * yearsOlder + model.perPromise * promise;
}
