import { z } from "zod";
import { decimal, whole } from "../setting.js";

export const fitnessSettingsSchema = z.strictObject({
  perStamina: whole(10, [0, 100], "Hundredths of base recovery added for a point of stamina"),
  perFitness: whole(5, [0, 100], "Hundredths of base recovery taken off for a point of fitness"),
  firstSlotMultiplier: whole(6, [0, 100], "What the base is multiplied by in slot 1"),
  laterSlotMultiplier: whole(3, [0, 100], "What it is multiplied by in slots 2 and 3"),
  minimumGain: whole(1, [0, 100], "The least that a resting player gains in a slot"),
  cap: whole(99, [1, 100], "Full fitness"),
  matchCost: decimal(25, [0, 100], "Fitness that 90 minutes cost a player of usual stamina"),
  usualStamina: whole(65, [1, 99], "That stamina"),
  staminaSaving: decimal(0.2, [0, 1], "Fitness saved in 90 minutes for each point of stamina above it"),
});
export type FitnessSettings = z.infer<typeof fitnessSettingsSchema>;

const byPosition = (counts: Record<"GK" | "CB" | "FB" | "DM" | "CM" | "AM" | "W" | "ST", number>) => {
  const count = (byDefault: number) => z.int().min(1).max(20).default(byDefault);
  const { GK, CB, FB, DM, CM, AM, W, ST } = counts;
  return z
    .strictObject({
      GK: count(GK),
      CB: count(CB),
      FB: count(FB),
      DM: count(DM),
      CM: count(CM),
      AM: count(AM),
      W: count(W),
      ST: count(ST),
    })
    .prefault({});
};

export const squadSettingsSchema = z
  .strictObject({
    fewest: whole(18, [11, 25], "Players that a club always keeps"),
    most: whole(33, [25, 50], "Players that a club has room for"),
    cover: z
      .strictObject({
        goal: whole(2, [1, 2], "Keepers that a club always keeps"),
        defence: whole(5, [1, 7], "Defenders"),
        midfield: whole(3, [1, 5], "Midfielders"),
        attack: whole(4, [1, 7], "Attackers"),
      })
      .prefault({}),
    caps: byPosition({ GK: 4, CB: 7, FB: 6, DM: 5, CM: 5, AM: 5, W: 7, ST: 6 }).describe(
      "No signing takes a position past this",
    ),
    ideal: byPosition({ GK: 3, CB: 5, FB: 4, DM: 2, CM: 3, AM: 2, W: 4, ST: 4 }).describe(
      "The squad that NPC clubs and youth intake aim at",
    ),
    youthIntake: whole(1, [0, 10], "Youth players who join each season, where there is room"),
    refillTo: whole(24, [11, 50], "More of them join until the squad has this many"),
    youthHandicap: decimal(3, [-20, 20], "Points by which youth intake lies below the club's following"),
    freeAgents: whole(2, [0, 10], "Free agents who enter the game with each NPC club"),
    awayWeeks: whole(8, [1, 1000], "Weeks without a move after which a caretaker stands in for a chairman"),
    renewalSeasons: whole(2, [1, 10], "A contract can be renewed in this many last seasons"),
    warningWeeks: whole(
      12,
      [1, 104],
      "Weeks before a season's end that a chairman hears of ending contracts",
    ),
  })
  .refine(({ refillTo, most }) => refillTo <= most, { error: "refillTo must not be above most" });

export const trainingSettingsSchema = z.strictObject({
  drill: decimal(1, [0, 10], "Points that a week's drill adds to one line in the next match"),
  rest: whole(6, [0, 100], "Fitness that a week's rest adds"),
  skills: decimal(15, [0, 30], "Points of coaching that a whole season of skills training is worth"),
});

export const financeSettingsSchema = z.strictObject({
  gatePerSeat: whole(
    3,
    [0, 1000],
    "Pounds a week from each seat sold; a league charges a season's worth over the home matches",
  ),
  sponsorSalaries: decimal(
    21,
    [0, 1000],
    "Weekly sponsorship, in salaries of a player as good as the club's following",
  ),
  startingWeeks: whole(30, [0, 1000], "A new club's cash, in weeks of its income"),
  debtWeeks: whole(12, [1, 1000], "Weeks in debt after which administrators cut the wages"),
  releaseShare: whole(50, [0, 100], "Percent of his remaining wages that a released player is paid"),
});
