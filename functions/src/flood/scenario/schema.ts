import { z } from "zod";
import { idSchema, nameSchema, show } from "../../core/index.js";
import { byHazardSchema, hazardSchema } from "../hazard.js";
import { FLOOD_LIMITS } from "../limits.js";

const within = (limit: number): z.ZodInt => z.int().min(-limit).max(limit);

const moneySchema = within(FLOOD_LIMITS.money);
export const priceSchema = z.int().min(0).max(FLOOD_LIMITS.money);
const pointsSchema = within(FLOOD_LIMITS.points);
const penaltySchema = z.int().min(0).max(FLOOD_LIMITS.points);
const protectionSchema = within(FLOOD_LIMITS.protection);
const percentSchema = z.number().min(0).max(FLOOD_LIMITS.percent);
export const roundNumberSchema = z.int().min(1);

/** Line ends become "\n", which is all that a cell of a CSV sheet can give back. */
const textSchema = z
  .string()
  .overwrite((text) => text.replace(/\r\n?/g, "\n"))
  .trim()
  .min(1)
  .max(FLOOD_LIMITS.textLength)
  .refine((text) => !/[^\P{Cc}\n\t]|\p{Cs}/u.test(text), {
    error: ({ input }) => `${show(input)} has a control character`,
  });

const hazardParametersSchema = z.strictObject({
  name: nameSchema.optional().describe('What players call it in place of rain or the river, such as "Heat"'),
  dieSides: z.int().min(1).max(FLOOD_LIMITS.dieSides),
  repairCostFixed: priceSchema.describe("Paid once if the house floods"),
  repairCostPerPoint: priceSchema.describe("Paid for each point of damage to the house"),
  penaltyAreaFlooded: penaltySchema.describe("Satisfaction lost if the community floods"),
  penaltyHouseFlooded: penaltySchema.describe("Satisfaction lost if the house floods"),
  penaltyPerPoint: penaltySchema.describe("Satisfaction lost for each point of damage to the house"),
});
export type HazardParameters = z.infer<typeof hazardParametersSchema>;

const parametersSchema = byHazardSchema(hazardParametersSchema).extend({
  allowNegativeSatisfaction: z.boolean(),
  mortgagePercent: z.number().min(0).max(100).describe("Of the original loan, repaid each round"),
  movePenalty: penaltySchema.describe("Satisfaction lost by selling"),
  debtPenalty: penaltySchema.describe("Satisfaction lost by starting a round in debt"),
  showRiskToPlayers: z.boolean().optional().describe("Left out, only facilitators see the exact risk"),
});
export type Parameters = z.infer<typeof parametersSchema>;

const description = textSchema.optional().describe("What players read about it");

const communitySchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  description,
  pluvialProtection: protectionSchema,
  fluvialProtection: protectionSchema,
  taxes: z
    .array(z.strictObject({ fromInhabitants: z.int().min(0), tax: priceSchema }))
    .max(FLOOD_LIMITS.taxBrackets)
    .describe("Brackets, by rising head count"),
});
export type Community = z.infer<typeof communitySchema>;

const housePlanSchema = z.strictObject({
  code: idSchema,
  name: nameSchema.optional().describe("What players call it; left out, its code"),
  community: idSchema,
  pluvialProtection: protectionSchema.optional().describe("Its own, on top of its community's"),
  fluvialProtection: protectionSchema.optional(),
  price: priceSchema,
  rating: pointsSchema,
  availableRound: roundNumberSchema.describe("When it comes on the market; past the last round, never"),
  initialMeasures: z.array(idSchema).max(FLOOD_LIMITS.measureTypes).default([]),
});
/** A house as the scenario describes it, before anyone has played. */
export type HousePlan = z.infer<typeof housePlanSchema>;

export const measureTypeSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  description,
  cost: priceSchema,
  costPercentOfHouse: percentSchema.default(0).describe("Of the house's original price"),
  costPercentOfIncome: percentSchema.default(0).describe("Of the buyer's roundIncome"),
  pluvialProtection: protectionSchema,
  fluvialProtection: protectionSchema,
  satisfaction: pointsSchema.describe("Gained once, on buying"),
  attachesTo: z.enum(["house", "player"]),
  lasts: z.enum(["forever", "oneRound", "untilUsed"]),
});
export type MeasureType = z.infer<typeof measureTypeSchema>;

const welfareTypeSchema = z.strictObject({
  id: idSchema,
  name: nameSchema.optional().describe("What players call this household"),
  description,
  roundIncome: priceSchema,
  livingCosts: priceSchema,
  initialMoney: moneySchema,
  initialSatisfaction: pointsSchema,
  maximumMortgage: priceSchema,
  preferredHouseRating: pointsSchema,
});
export type WelfareType = z.infer<typeof welfareTypeSchema>;

export const discountSchema = z.strictObject({
  amounts: z
    .array(z.number().min(0).max(FLOOD_LIMITS.money))
    .max(FLOOD_LIMITS.rounds)
    .describe("For a flood this round, one round ago, and so on"),
  unit: z.enum(["money", "percent"]),
  hazards: z.array(hazardSchema).min(1).max(2),
  scope: z.enum(["community", "house"]).describe("Whose flood counts"),
});
export type Discount = z.infer<typeof discountSchema>;

const effectSchema = z.strictObject({
  community: idSchema.optional().describe("Left out, the effect is for every community"),
  pluvialProtectionChange: protectionSchema.optional(),
  fluvialProtectionChange: protectionSchema.optional(),
  taxChange: moneySchema.optional(),
  livingBonus: pointsSchema.optional().describe("Satisfaction for each resident, every round"),
  moveBonus: pointsSchema.optional().describe("Satisfaction for moving into the community"),
  discount: discountSchema.optional().describe("What a flood takes off a house's value"),
});
export type Effect = z.infer<typeof effectSchema>;

const newsSchema = z.strictObject({
  round: z.int().min(0).describe("When it is released; 0 is the introduction. Its effects last from then on"),
  title: textSchema,
  text: textSchema.optional(),
  effects: z.array(effectSchema).max(FLOOD_LIMITS.effectsPerNews),
});
export type News = z.infer<typeof newsSchema>;

export const questionSchema = z.strictObject({
  id: idSchema,
  text: textSchema,
  type: z.enum(["choice", "number", "text"]),
  choices: z.array(nameSchema).min(2).max(FLOOD_LIMITS.choices).optional().describe("For a choice"),
  min: z.number().optional().describe("For a number"),
  max: z.number().optional().describe("For a number"),
  rounds: z
    .array(roundNumberSchema)
    .min(1)
    .max(FLOOD_LIMITS.rounds)
    .optional()
    .describe("The rounds in which it is asked; left out, all"),
});
export type Question = z.infer<typeof questionSchema>;

const movingReasonSchema = z.strictObject({ id: idSchema, text: textSchema });

/** The form of a scenario. `checkScenario` also checks that its parts agree. */
export const scenarioSchema = z.strictObject({
  id: idSchema,
  language: z
    .string()
    .trim()
    .max(35)
    .regex(/^[a-z]{2,3}(-[a-z0-9]{2,8})*$/i, {
      error: ({ input }) => `${show(input)} is not a language tag, such as "nl" or "en-GB"`,
    })
    .optional()
    .describe('Of its texts, such as "nl"'),
  currency: nameSchema
    .max(12)
    .optional()
    .describe('An ISO 4217 code such as "EUR", or a word such as "coins"'),
  rounds: roundNumberSchema.max(FLOOD_LIMITS.rounds),
  parameters: parametersSchema,
  communities: z.array(communitySchema).min(1).max(FLOOD_LIMITS.communities),
  houses: z.array(housePlanSchema).min(1).max(FLOOD_LIMITS.houses),
  measureTypes: z.array(measureTypeSchema).max(FLOOD_LIMITS.measureTypes),
  welfareTypes: z.array(welfareTypeSchema).min(1).max(FLOOD_LIMITS.welfareTypes),
  news: z.array(newsSchema).max(FLOOD_LIMITS.news).default([]),
  questions: z.array(questionSchema).max(FLOOD_LIMITS.questions).optional(),
  movingReasons: z
    .array(movingReasonSchema)
    .max(FLOOD_LIMITS.choices)
    .optional()
    .describe("A player who sells is asked to pick one"),
});
export type Scenario = z.infer<typeof scenarioSchema>;
