import { z } from "zod";
import { show } from "../core/index.js";
import { MARKET_LIMITS } from "./limits.js";
import { TIMED_STAGES } from "./stage.js";

const amount = z.int().min(0).max(MARKET_LIMITS.amount);
export const secondsSchema = z.int().min(1).max(MARKET_LIMITS.seconds);

type StageSeconds = Record<(typeof TIMED_STAGES)[number], typeof secondsSchema>;

const priceRangeSchema = z.strictObject({ min: amount, max: amount });

const fields = {
  treatment: z.enum(["warrants", "reputation"]).describe("Under reputation, nobody warrants or challenges"),
  rounds: z.int().min(1).max(MARKET_LIMITS.rounds).describe("How many rounds are played"),
  stageSeconds: secondsSchema.describe("The longest that a stage lasts"),
  lowQualProdCost: amount.describe("Paid once a round, however many items sell"),
  highQualProdCost: amount.describe("Paid once a round, however many items sell"),
  price: amount.describe("The price of an offer that names none"),
  warrantCost: amount.describe("What a producer pays to warrant a round's product"),
  warrantPremium: amount.describe("What a warrant adds to the price"),
  lowValue: amount.describe("Points for the buyer of a low-quality item"),
  highValue: amount.describe("Points for the buyer of a high-quality item"),
  challengeCost: amount.describe("The fee, lost when the item was of high quality"),
  challengeReward: amount.describe("What the producer pays a challenger who bought low quality"),
  walletTopUp: amount.describe("Given to consumers before they shop"),
  resultsWalletTopUp: amount.describe("Given to consumers between rounds"),
  capitalTopUp: amount.describe("Given to producers between rounds"),
  initialWallet: amount.describe("What a consumer starts with"),
  initialCapital: amount.describe("What a producer starts with"),
};

/** These have no default, so a market that does not use them shows and exports nothing of them. */
const options = {
  practiceRounds: z
    .int()
    .min(0)
    .max(MARKET_LIMITS.practiceRounds)
    .optional()
    .describe("Played before `rounds`, for neither points nor reputation"),
  secondsByStage: z
    .strictObject(Object.fromEntries(TIMED_STAGES.map((name) => [name, secondsSchema])) as StageSeconds)
    .partial()
    .optional()
    .describe("In place of `stageSeconds`, for the stages that it names"),
  warrantedRatingsCount: z
    .boolean()
    .optional()
    .describe(
      "Whether the rating of an unchallenged warranted item is its review. Otherwise that is positive",
    ),
  ratings: z.boolean().optional().describe("False: nobody rates, and no brand has reviews"),
  rebranding: z.boolean().optional().describe("False: a producer cannot shed their reviews"),
  hiddenQuality: z.boolean().optional().describe("False: listings show each product's true quality"),
  adverts: z
    .enum(["high", "chosen", "none"])
    .optional()
    .describe("Every product claims high quality, or its producer chooses the claim, or none is made"),
  lowPrice: amount.optional().describe("In place of `price`, for a product that is shown as low quality"),
  certificateCost: amount
    .optional()
    .describe("What a producer pays to have high quality shown as a fact. Left out, nobody can"),
  maxUnits: z
    .int()
    .min(1)
    .max(MARKET_LIMITS.consumers)
    .optional()
    .describe(
      "Producers choose how many units to make, and then pay the cost of production for each. Unsold ones are lost",
    ),
  subMarkets: z
    .int()
    .min(1)
    .max(MARKET_LIMITS.producers)
    .optional()
    .describe("Splits the market into this many, whose players trade only with each other"),
  rematch: z
    .boolean()
    .optional()
    .describe("Every round draws the sub-markets and the names again. Reviews follow their producer"),
};

/** Every setting of a market, with the defaults filled in. */
export const settingsSchema = z.object({
  ...fields,
  ...options,
  // Their default is a multiple of another setting, so it can pass the limit on a chosen amount.
  walletTopUp: z.int().describe("Given to consumers before they shop"),
  resultsWalletTopUp: z.int().describe("Given to consumers between rounds"),
  priceRange: priceRangeSchema.nullable().describe("The prices that an offer may name; null fixes the price"),
});
export type Settings = z.infer<typeof settingsSchema>;

type PriceRange = z.infer<typeof priceRangeSchema>;

function asRange(range: PriceRange | [number, number]): PriceRange {
  return Array.isArray(range) ? { min: range[0], max: range[1] } : range;
}

const chosenRangeSchema = z
  .union([z.tuple([amount, amount]), priceRangeSchema], {
    error: ({ input }) => `${show(input)} is not a range of whole prices, such as [8, 12]`,
  })
  .refine((range) => asRange(range).min <= asRange(range).max, {
    error: ({ input }) => `${show(input)} starts above its end`,
  });

const choicesSchema = z
  .strictObject({
    ...fields,
    ...options,
    warrants: z.boolean().describe("Sets `treatment`, as a switch like the others"),
    priceRange: chosenRangeSchema
      .nullable()
      .describe("Lets an offer name its price: [min, max] or {min, max}"),
  })
  .partial();
export type ChosenSettings = z.infer<typeof choicesSchema>;

const treatmentWith = (warrants: boolean): Settings["treatment"] => (warrants ? "warrants" : "reputation");

function checkSwitch({ warrants, treatment }: ChosenSettings, context: z.RefinementCtx): void {
  if (warrants === undefined || treatment === undefined || treatment === treatmentWith(warrants)) return;
  const message = `${warrants} contradicts the treatment ${show(treatment)}: give only one of them`;
  context.addIssue({ code: "custom", path: ["warrants"], message });
}

/** The settings that a host chooses. Any may be left out. */
export const chosenSettingsSchema = choicesSchema.superRefine(checkSwitch);

/** Those that can change while a market is in play. */
export const blockSettingsSchema = choicesSchema
  .omit({ rounds: true, practiceRounds: true, initialWallet: true, initialCapital: true })
  .superRefine(checkSwitch);

/** Later layers win. */
export function layered(...layers: ChosenSettings[]): Omit<ChosenSettings, "warrants"> {
  const entries = layers.flatMap(({ warrants, ...rest }) =>
    Object.entries(warrants === undefined ? rest : { ...rest, treatment: treatmentWith(warrants) }),
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** What an optional switch is where it is left out. */
export const SWITCHES = {
  warrantedRatingsCount: false,
  ratings: true,
  rebranding: true,
  hiddenQuality: true,
  adverts: "high",
  subMarkets: 1,
  rematch: false,
} as const;

const DEFAULTS = {
  treatment: "warrants",
  rounds: 5,
  stageSeconds: 90,
  lowQualProdCost: 2,
  highQualProdCost: 6,
  price: 10,
  warrantCost: 2,
  warrantPremium: 2,
  lowValue: 6,
  highValue: 16,
  challengeCost: 3,
  challengeReward: 9,
  initialWallet: 0,
  initialCapital: 10,
} as const;

export function settingsFrom(...chosen: ChosenSettings[]): Settings {
  const given = layered(...chosen);
  const plain = { ...DEFAULTS, ...given };
  const walletTopUp = given.walletTopUp ?? 3 * plain.highQualProdCost;
  return {
    ...plain,
    walletTopUp,
    resultsWalletTopUp: given.resultsWalletTopUp ?? walletTopUp,
    capitalTopUp: given.capitalTopUp ?? plain.price,
    priceRange: given.priceRange ? asRange(given.priceRange) : null,
  };
}

/** Stages number the practice rounds too: with one of them, five rounds are played as 2 to 6. */
export const lastRoundOf = ({ practiceRounds = 0, rounds }: Settings): number => practiceRounds + rounds;

export const isPractice = (round: number, { practiceRounds = 0 }: Settings): boolean =>
  round >= 1 && round <= practiceRounds;
