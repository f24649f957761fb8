import { z } from "zod";
import { required } from "../../core/index.js";
import { positionSchema } from "./position.js";
import { ratingSchema } from "./rating.js";

/** The order is a stored format: it is the order of a player's `attributes`. */
export const ATTRIBUTES = [
  "acceleration",
  "sprintSpeed",
  "strength",
  "shortPassing",
  "longPassing",
  "vision",
  "crossing",
  "dribbling",
  "ballControl",
  "finishing",
  "headingAccuracy",
  "marking",
  "standingTackle",
  "positioning",
  "composure",
  "gkDiving",
  "gkHandling",
  "gkReflexes",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** Stamina is drawn like an attribute, but has its own field because recovery reads it. */
export type Skill = Attribute | "stamina";

export const playerSchema = z.object({
  id: z.string(),
  name: z.string(),
  nation: z.string().describe('The nation\'s English name, such as "Brazil"'),
  position: positionSchema,
  age: z.int().min(15).max(60),
  overall: ratingSchema.describe("How good he is now"),
  potential: ratingSchema.describe("The best overall he can still reach; secret"),
  stamina: ratingSchema,
  attributes: z
    .array(ratingSchema)
    .length(ATTRIBUTES.length)
    .describe(`In this order: ${ATTRIBUTES.join(", ")}`),
});
export type Player = z.infer<typeof playerSchema>;

export type Skills = Pick<Player, "stamina" | "attributes">;

/** Attributes as views show them. A club's state holds the shorter list. */
export const namedAttributesSchema = z.record(z.enum(ATTRIBUTES), ratingSchema);
export type NamedAttributes = z.infer<typeof namedAttributesSchema>;

export function skillOf(player: Skills, skill: Skill): number {
  return skill === "stamina" ? player.stamina : required(player.attributes[ATTRIBUTES.indexOf(skill)], skill);
}

/** A plain loop, because every save of a club does this for each of its players. */
export function namedAttributes({ attributes }: Skills): NamedAttributes {
  const named: Partial<NamedAttributes> = {};
  for (const [i, name] of ATTRIBUTES.entries()) named[name] = attributes[i];
  return named as NamedAttributes;
}
