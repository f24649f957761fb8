import type { Random } from "../../core/random.js";
import { ageGroup } from "./age.js";
import { ATTRIBUTES, skillOf, type Player, type Skill, type Skills } from "./player.js";
import type { Position } from "./position.js";
import { toRating } from "./rating.js";
import { REAL_ATTRIBUTES } from "./realAttributes.js";
import { REAL_AGE, REAL_OVERALL } from "./realPlayers.js";

type Profile = Pick<Player, "position" | "age" | "overall" | "potential">;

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

/** What a player of this position, overall, age and potential usually has. */
export function usualSkill(skill: Skill, { position, age, overall, potential }: Profile): number {
  const [aboveOverall, , slope] = REAL_ATTRIBUTES[position][skill];
  const quality = overall - REAL_OVERALL.mean;
  const yearsOlder = age - REAL_AGE.mean - YEARS_PER_OVERALL * quality;
  const promise = potential - overall - ageGroup(age).gap;
  const forPosition = REAL_OVERALL.mean + aboveOverall + slope * quality;
  return (
    forPosition + (PER_YEAR[skill] ?? 0) * yearsOlder + PER_PROMISE[importanceOf(skill, position)] * promise
  );
}

const LEAST_SPREAD = 2;

/** The part of the real spread that overall and age do not explain. */
export function individualSpread(skill: Skill, position: Position): number {
  const [, spread, slope] = REAL_ATTRIBUTES[position][skill];
  const explained = ((slope - 1) * REAL_OVERALL.spread) ** 2 + ((PER_YEAR[skill] ?? 0) * AGE_SPREAD) ** 2;
  return Math.sqrt(Math.max(spread ** 2 - explained, LEAST_SPREAD ** 2));
}

/** How closely a skill follows the one listed before it: a quick starter is seldom a slow runner. */
const FOLLOWS_PREVIOUS: Partial<Record<Skill, number>> = {
  sprintSpeed: 0.8,
  longPassing: 0.6,
  ballControl: 0.5,
  standingTackle: 0.7,
};

function eachSkill(ratingOf: (skill: Skill) => number): Skills {
  return {
    stamina: toRating(ratingOf("stamina")),
    attributes: ATTRIBUTES.map((attribute) => toRating(ratingOf(attribute))),
  };
}

export function drawSkills(random: Random, profile: Profile): Skills {
  let knack = 0;
  return eachSkill((skill) => {
    const link = FOLLOWS_PREVIOUS[skill] ?? 0;
    knack = random.normal(link * knack, Math.sqrt(1 - link ** 2));
    return usualSkill(skill, profile) + knack * individualSpread(skill, profile.position);
  });
}

/** Skills move as the usual ones do, so a player keeps his own strengths and weaknesses through his career. */
export function skillsAfter(before: Profile & Skills, after: Profile): Skills {
  // A change that depended on potential would be free of noise, and so give it away.
  const usual = (skill: Skill, { position, age, overall }: Profile): number =>
    Math.round(usualSkill(skill, { position, age, overall, potential: overall + ageGroup(age).gap }));
  return eachSkill((skill) => skillOf(before, skill) + usual(skill, after) - usual(skill, before));
}
