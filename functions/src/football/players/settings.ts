import { z } from "zod";
import { decimal, whole } from "../setting.js";

function strengthSetting(byDefault: number, about: string) {
  return decimal(byDefault, [40, 90], about);
}

const value = z.strictObject({
  base: decimal(
    1_554_000,
    [1, 100_000_000],
    "Value of a player at the reference overall, with no more to come",
  ),
  referenceOverall: whole(70, [50, 90], "The overall that is worth the base"),
  perOverall: decimal(0.2163, [0, 0.3], "Growth of log value for a point of overall"),
  perPotential: decimal(0.0601, [0, 0.1], "Growth of log value for a point of potential above overall"),
  declineAge: whole(28, [15, 60], "Value falls after this age"),
  decline: decimal(0.0235, [0, 1], "Fall of log value for each squared year past that age"),
  eliteRating: whole(88, [1, 99], "Points of overall and potential above this count less"),
  eliteWeight: decimal(0.5, [0, 1], "What such a point counts for"),
});

const salary = z.strictObject({
  base: decimal(8959, [1, 1_000_000], "Weekly salary at the reference overall"),
  referenceOverall: whole(70, [50, 90], "The overall that earns the base"),
  minimum: whole(1000, [0, 1_000_000], "The lowest weekly salary"),
  perOverall: decimal(0.1816, [0, 0.3], "Growth of log salary for a point of overall"),
  declineAge: whole(32, [15, 60], "Salary falls after this age"),
  decline: decimal(0.1096, [0, 1], "Fall of log salary for each year past that age"),
  weakerClubPremium: decimal(
    0.02,
    [0, 1],
    "Share added for each point that a club is weaker than the player",
  ),
});

const contract = z.strictObject({
  longest: whole(5, [1, 10], "Seasons in the longest contract"),
  endAge: whole(34, [20, 60], "A new contract runs for a share of the years until this age"),
  share: decimal(0.35, [0, 1], "That share"),
  starOverall: whole(75, [1, 99], "From this overall, a contract is one season longer"),
});

const squad = z.strictObject({
  homeShare: decimal(2 / 3, [0, 1], "Share of a new squad from the club's nation"),
  talentSpread: decimal(0.55, [0, 1], "Spread of potential in one club, as a share of the whole world's"),
  humanStrength: strengthSetting(70, "Team rating of every club that a person founds"),
  npcStrength: strengthSetting(70.5, "Mean team rating of new NPC clubs"),
  npcStrengthSpread: decimal(4.8, [0, 20], "Its standard deviation"),
  weakestNpc: strengthSetting(59, "The lowest team rating of a new NPC club"),
  strongestNpc: strengthSetting(87, "The highest"),
});

const youth = z.strictObject({
  homeShare: decimal(0.75, [0, 1], "Share of youth players from the club's nation"),
  clubShare: decimal(
    0.8,
    [0, 1],
    "Share of a club's strength above the usual that its youth players inherit",
  ),
  scoutingBonus: decimal(0.5, [0, 2], "Potential added for each point of scouting capacity above the usual"),
});

const scouting = z.strictObject({
  error: decimal(3, [0, 20], "Standard deviation of the scouts' error about a player's potential"),
});

const development = z.strictObject({
  coachEffect: decimal(
    0.01,
    [0, 0.02],
    "Change in growth and decline for a point of coaching above the usual",
  ),
  luck: decimal(0.3, [0, 1], "Standard deviation of a season's growth or decline, as a share of it"),
  fadeAge: whole(25, [17, 40], "From this age, potential that is not reached begins to be lost"),
  fadeShare: decimal(0.7, [0, 1], "Share of a season's growth that is then lost instead"),
  declineAge: whole(30, [20, 60], "Overall falls after this age"),
  decline: decimal(0.25, [0, 5], "Points lost in a season, for each year past that age"),
});

const retirement = z.strictObject({
  firstAge: whole(27, [18, 60], "The youngest age at which a player retires"),
  lastAge: whole(40, [18, 60], "The age at which everyone has"),
  firstChance: decimal(0.06, [0, 1], "Chance for a player of usual overall at the first age"),
  yearlyFactor: decimal(1.26, [1, 10], "What each further year multiplies it by"),
  perOverall: decimal(0.04, [0, 1], "Fall of log chance for a point of overall"),
});

const stadium = z.strictObject({
  usualCapacity: whole(20_000, [100, 200_000], "Seats at a club of the mean NPC strength"),
  perStrength: decimal(0.1, [0, 0.3], "Growth of log seats for a point of strength"),
});

export const playerSettingsSchema = z.strictObject({
  value: value.prefault({}),
  salary: salary.prefault({}),
  contract: contract.prefault({}),
  squad: squad
    .refine(({ weakestNpc, strongestNpc }) => weakestNpc <= strongestNpc, {
      error: "weakestNpc must not be above strongestNpc",
    })
    .prefault({}),
  youth: youth.prefault({}),
  scouting: scouting.prefault({}),
  stadium: stadium.prefault({}),
  development: development.prefault({}),
  retirement: retirement
    .refine(({ firstAge, lastAge }) => firstAge <= lastAge, { error: "firstAge must not be above lastAge" })
    .prefault({}),
});
export type PlayerSettings = z.infer<typeof playerSettingsSchema>;

export const defaultPlayerSettings: PlayerSettings = playerSettingsSchema.parse({});
