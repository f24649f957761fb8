import { z } from "zod";
import { byHazardSchema } from "../hazard.js";

export const playerSchema = z.object({
  seat: z.string(),
  welfareType: z.string(),
  money: z.number(),
  satisfaction: z.number(),
  house: z.string().nullable(),
  /** As it was taken out. Instalments are a share of this. */
  loan: z.number(),
  mortgageLeft: z.number(),
});
export type Player = z.infer<typeof playerSchema>;

const lastRounds = byHazardSchema(z.number().nullable());

export const houseSchema = z.object({
  code: z.string(),
  lastSoldPrice: z.number().nullable(),
  damageReduction: z.number(),
  lastFlood: z.object({ community: lastRounds, house: lastRounds }),
});
export type House = z.infer<typeof houseSchema>;

export const measureSchema = z.object({
  type: z.string(),
  /** It belongs to a house or to a seat; the other is null. */
  house: z.string().nullable(),
  seat: z.string().nullable(),
  /** One that came with its house counts as bought, for nothing, when the house was released. */
  boughtInRound: z.number(),
  price: z.number(),
  consumedInRound: z.number().nullable(),
});
export type Measure = z.infer<typeof measureSchema>;

/** All that one round hands to the next. Protection is not in it: that is always derived. */
export const positionSchema = z.object({
  players: z.array(playerSchema),
  houses: z.array(houseSchema),
  /** Oldest first. */
  measures: z.array(measureSchema),
});
export type Position = z.infer<typeof positionSchema>;
