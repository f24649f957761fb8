import { z } from "zod";
import type { Random } from "../../core/index.js";
import type { Nation } from "../names/nation.js";
import { personName } from "../names/personName.js";
import { PLAYING_STYLES, playingStyleSchema } from "../players/playingStyle.js";

export const managerSchema = z.object({
  name: z.string(),
  style: playingStyleSchema,
  preferredAge: z.int().min(17).max(38).describe("The age of the players he most likes to sign"),
});
export type Manager = z.infer<typeof managerSchema>;

/** Three quarters of real paid transfers are of players from 21 to 29, and most of the rest are younger. */
const PREFERRED_AGES = [20, 21, 22, 22, 23, 23, 24, 24, 25, 25, 26, 27, 28, 30];

export function generateManager(random: Random, nation: Nation): Manager {
  return {
    name: personName(random, nation),
    style: random.pick(PLAYING_STYLES),
    preferredAge: random.pick(PREFERRED_AGES),
  };
}
