import { z } from "zod";
import { decimal, whole } from "../setting.js";

const POUNDS = [1, 1_000_000_000] as const;

export const offerSettingsSchema = z.strictObject({
  smallest: whole(10_000, POUNDS, "The smallest bid"),
  smallStep: whole(10_000, POUNDS, "An NPC's bid is rounded to the nearest multiple of this"),
  largeAbove: whole(1_000_000, POUNDS, "Above this amount it is rounded up instead"),
  largeStep: whole(250_000, POUNDS, "To a multiple of this"),
  openWeeks: whole(3, [2, 104], "Weeks that an offer stays open, counting the one it was made in"),
  feeBand: z
    .number()
    .min(1)
    .max(1000)
    .nullable()
    .default(2)
    .describe("A fee between people lies from value / this to value × this. Null lifts `giftLimit` too"),
  giftLimit: whole(
    1_000_000,
    [0, 1_000_000_000],
    "The most that a club gains in a season from deals with people, by players' values",
  ),
  reserveShare: decimal(
    0.8,
    [0, 5],
    "An auction's reserve, as a share of the player's value, unless the chairman names one",
  ),
});
export type OfferSettings = z.infer<typeof offerSettingsSchema>;

export const npcSettingsSchema = z.strictObject({
  searchesPerWeek: whole(3, [0, 10], "The most searches, and so bids, of an NPC club in a week"),
  searchChance: decimal(0.35, [0, 1], "Chance of each, at full activity, usual cash and usual scouting"),
  usualCashWeeks: whole(20, [1, 1000], "Usual cash, in weeks of a club's income"),
  perSigning: decimal(0.93, [0, 1], "What each signing this season multiplies the chance by"),
  searchSize: whole(12, [1, 50], "Players that one search reads from the index"),
  aimBelowRating: decimal(2, [-10, 20], "A search aims this far below the team rating"),
  aimSpread: decimal(3, [0, 20], "Standard deviation of that aim"),
  usefulWithin: decimal(9, [0, 99], "A player is of use within this many points of the team rating"),
  promiseWeight: decimal(0.6, [0, 1], "What a point of scouted potential counts for, beside one of overall"),
  styleWeight: decimal(
    12,
    [0, 100],
    "Points of appeal between the worst and best fit to the manager's style",
  ),
  ageWeight: decimal(0.8, [0, 100], "Points of appeal lost for each year from the preferred age"),
  forSaleAppeal: decimal(4, [0, 100], "Points of appeal of a listed player or a free agent"),
  bidShare: decimal(1.1, [0.1, 5], "The mean bid, as a share of the player's value"),
  bidSpread: decimal(0.3, [0, 0.9], "Bids lie evenly within this share of the mean"),
  askingShare: decimal(1, [0.1, 5], "The price of a player outside the best eleven, as a share of his value"),
  askingPerImportance: decimal(0.5, [0, 10], "Share added for each point that the team rating would lose"),
  nearMiss: decimal(0.25, [0, 1], "An NPC names its price to a person whose bid is within this share of it"),
  debtDiscount: decimal(0.25, [0, 0.9], "Share off the price at a club in debt"),
  keeps: whole(21, [11, 50], "A solvent NPC club does not sell below this many players"),
  wants: whole(30, [11, 50], "An NPC club does not sign above this many"),
  renewsUpTo: whole(25, [11, 50], "Nor renew above this many, which keeps squads from swelling"),
  savingsWeeks: whole(156, [1, 1000], "Cash above the usual goes into wages over this many weeks"),
  mostCashWeeks: whole(156, [1, 10_000], "Its owners take out cash above this many weeks of income"),
  resaleSeasons: whole(2, [0, 20], "Least seasons for which NPCs pay a person no more than a signing cost"),
});
