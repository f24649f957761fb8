import { z } from "zod";
import { idSchema, nameSchema } from "../../core/index.js";
import { byHazardSchema } from "../hazard.js";
import { FLOOD_LIMITS } from "../limits.js";
import { movingShape } from "../round/survey.js";
import { priceSchema, roundNumberSchema, type Scenario } from "../scenario/schema.js";

const perPlayer = <S extends z.ZodType>(schema: S): z.ZodDefault<z.ZodArray<S>> =>
  z.array(schema).max(FLOOD_LIMITS.playersPerTable).default([]);

const agreedPrice = priceSchema.optional().describe("Left out, the market value");

const recordedRoundSchema = z.strictObject({
  sales: perPlayer(z.strictObject({ seat: idSchema, price: agreedPrice, ...movingShape })),
  purchases: perPlayer(z.strictObject({ seat: idSchema, house: idSchema, price: agreedPrice })),
  measures: perPlayer(
    z.strictObject({ seat: idSchema, measures: z.array(idSchema).max(FLOOD_LIMITS.measureTypes) }),
  ),
  answers: z
    .array(z.strictObject({ seat: idSchema, question: idSchema, value: z.union([z.number(), z.string()]) }))
    .max(FLOOD_LIMITS.playersPerTable * FLOOD_LIMITS.questions)
    .optional(),
  dice: byHazardSchema(z.int()),
});
export type RecordedRound = z.infer<typeof recordedRoundSchema>;

export const recordedTableSchema = z.strictObject({
  name: nameSchema,
  players: z
    .array(
      z.strictObject({
        seat: idSchema,
        welfareType: idSchema,
        name: nameSchema.optional(),
        joinsInRound: roundNumberSchema.optional().describe("For a latecomer"),
      }),
    )
    .min(1)
    .max(FLOOD_LIMITS.playersPerTable),
  rounds: z.array(recordedRoundSchema).max(FLOOD_LIMITS.rounds),
});
export type RecordedTable = z.infer<typeof recordedTableSchema>;

/** The form of a game file. Its scenario is checked apart, since it may stand in another file. */
export const gameFileSchema = z.strictObject({
  game: z.literal("flood"),
  name: nameSchema.optional().describe("What a comparison calls this workshop"),
  scenario: z.unknown().optional().describe("A scenario, or its path from this file"),
  tables: z.array(recordedTableSchema).min(1).max(FLOOD_LIMITS.tablesPerFile),
});

/** A checked game file, with its scenario in place. */
export type GameFile = Omit<z.infer<typeof gameFileSchema>, "scenario"> & { readonly scenario: Scenario };
