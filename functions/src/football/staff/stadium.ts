import { z } from "zod";
import type { Random } from "../../core/index.js";
import { stadiumName } from "../names/placeNames.js";
import { defaultPlayerSettings, type PlayerSettings } from "../players/settings.js";
import { standingOf, type Employer } from "./staff.js";

export const stadiumSchema = z.object({
  name: z.string(),
  capacity: z.int().min(1).describe("Seats"),
});
export type Stadium = z.infer<typeof stadiumSchema>;

const SEATS_PER_BLOCK = 100;

/** The size follows from the club's strength alone, so that equal clubs start with equal incomes. */
export function foundingSeats(club: Pick<Employer, "strength">, settings: PlayerSettings): number {
  const { usualCapacity, perStrength } = settings.stadium;
  const seats = usualCapacity * Math.exp(perStrength * standingOf(club, settings));
  return Math.ceil(seats / SEATS_PER_BLOCK) * SEATS_PER_BLOCK;
}

export function generateStadium(
  random: Random,
  club: Employer,
  settings: PlayerSettings = defaultPlayerSettings,
): Stadium {
  return { name: stadiumName(random, club.nation), capacity: foundingSeats(club, settings) };
}
