import { z } from "zod";
import { idSchema } from "../../core/index.js";
import { playingStyleSchema, type PlayingStyle } from "../players/playingStyle.js";
import type { Position } from "../players/position.js";

export const TEAM_SIZE = 11;

export const FORMATION_NAMES = ["4-4-2", "4-3-3", "4-2-3-1", "3-5-2", "3-4-3", "5-3-2"] as const;
export const formationSchema = z.enum(FORMATION_NAMES);
export type Formation = z.infer<typeof formationSchema>;

/** What a chairman decides. Whatever he leaves open is picked for him before each match. */
export const tacticsSchema = z.strictObject({
  formation: formationSchema.nullable().describe("Null for the one that suits the squad best"),
  style: playingStyleSchema,
  eleven: z
    .array(idSchema.nullable())
    .max(TEAM_SIZE)
    .describe("A player's id for each of the formation's places, keeper first; null leaves a place open"),
});
export type Tactics = z.infer<typeof tacticsSchema>;

export const automaticTactics = (style: PlayingStyle): Tactics => ({ formation: null, style, eleven: [] });

/**
 * A formation or a style moves strength between the lines, and adds next to none. It has the edge on two
 * others, and two have the edge on it, so none is best.
 */
export interface Plan<Name> {
  readonly shift: { readonly defence: number; readonly midfield: number; readonly attack: number };
  readonly beats: readonly Name[];
}

/** Places run from the keeper forwards, and from left to right in each row. */
export const FORMATIONS: Record<Formation, Plan<Formation> & { readonly places: readonly Position[] }> = {
  "4-4-2": {
    places: ["GK", "FB", "CB", "CB", "FB", "W", "CM", "CM", "W", "ST", "ST"],
    shift: { defence: 0, midfield: -0.7, attack: 0.6 },
    beats: ["3-4-3", "5-3-2"],
  },
  "4-3-3": {
    places: ["GK", "FB", "CB", "CB", "FB", "CM", "DM", "CM", "W", "ST", "W"],
    shift: { defence: -0.8, midfield: 0, attack: 0.6 },
    beats: ["3-5-2", "4-4-2"],
  },
  "4-2-3-1": {
    places: ["GK", "FB", "CB", "CB", "FB", "DM", "DM", "W", "AM", "W", "ST"],
    shift: { defence: 0.5, midfield: 0.7, attack: -1 },
    beats: ["4-3-3", "3-5-2"],
  },
  "3-5-2": {
    places: ["GK", "CB", "CB", "CB", "FB", "CM", "AM", "CM", "FB", "ST", "ST"],
    shift: { defence: -1, midfield: 1.5, attack: -0.5 },
    beats: ["4-4-2", "3-4-3"],
  },
  "3-4-3": {
    places: ["GK", "CB", "CB", "CB", "FB", "CM", "CM", "FB", "W", "ST", "W"],
    shift: { defence: -2, midfield: 0, attack: 1.5 },
    beats: ["5-3-2", "4-2-3-1"],
  },
  "5-3-2": {
    places: ["GK", "FB", "CB", "CB", "CB", "FB", "CM", "DM", "CM", "ST", "ST"],
    shift: { defence: 2.5, midfield: -1, attack: -1 },
    beats: ["4-2-3-1", "4-3-3"],
  },
};

export const STYLES: Record<PlayingStyle, Plan<PlayingStyle>> = {
  pressing: { shift: { defence: -1, midfield: 0.3, attack: 0.5 }, beats: ["possession", "defensive"] },
  possession: { shift: { defence: 0, midfield: 1, attack: -0.8 }, beats: ["defensive", "direct"] },
  defensive: { shift: { defence: 1.7, midfield: -0.3, attack: -1 }, beats: ["direct", "counter-attack"] },
  direct: { shift: { defence: -0.3, midfield: -0.8, attack: 0.9 }, beats: ["counter-attack", "pressing"] },
  "counter-attack": {
    shift: { defence: 0.5, midfield: -1.3, attack: 0.7 },
    beats: ["pressing", "possession"],
  },
};
