import { required, type Random } from "../../core/index.js";
import { ageGroup } from "./age.js";
import type { Player, Skills } from "./player.js";
import { toRating } from "./rating.js";
import { skillModelsOf, usualRating } from "./skillModel.js";

type Profile = Pick<Player, "position" | "age" | "overall" | "potential">;

function skillsFrom(ratings: readonly number[]): Skills {
  const [stamina, ...attributes] = ratings.map(toRating);
  return { stamina: required(stamina, "stamina"), attributes };
}

export function drawSkills(random: Random, profile: Profile): Skills {
  const promise = profile.potential - profile.overall - ageGroup(profile.age).gap;
  let knack = 0;
  const ratings = skillModelsOf(profile.position).map((model) => {
    knack = random.normal(model.followsPrevious * knack, Math.sqrt(1 - model.followsPrevious ** 2));
    return usualRating(model, profile, promise) + knack * model.spread;
  });
  return skillsFrom(ratings);
}

/**
 * Skills move as the usual ones do, so a player keeps his own strengths and weaknesses through his career. Potential
 * plays no part: a change without noise would give it away.
 */
export function skillsAfter(before: Profile & Skills, after: Pick<Player, "age" | "overall">): Skills {
  const earlier = [before.stamina, ...before.attributes];
  const ratings = skillModelsOf(before.position).map((model, index) => {
    const change = Math.round(usualRating(model, after)) - Math.round(usualRating(model, before));
    return required(earlier[index], model.skill) + change;
  });
  return skillsFrom(ratings);
}
