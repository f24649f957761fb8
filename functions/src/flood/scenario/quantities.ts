import { z } from "zod";
import { show } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";

const within = (limit: number): z.ZodInt => z.int().min(-limit).max(limit);

export const moneySchema = within(FLOOD_LIMITS.money);
export const priceSchema = z.int().min(0).max(FLOOD_LIMITS.money);
export const pointsSchema = within(FLOOD_LIMITS.points);
export const penaltySchema = z.int().min(0).max(FLOOD_LIMITS.points);
export const protectionSchema = within(FLOOD_LIMITS.protection);
export const percentSchema = z.number().min(0).max(FLOOD_LIMITS.percent);
export const roundNumberSchema = z.int().min(1);

/** Line ends become "\n", which is all that a cell of a CSV sheet can give back. */
export const textSchema = z
  .string()
  .overwrite((text) => text.replace(/\r\n?/g, "\n"))
  .trim()
  .min(1)
  .max(FLOOD_LIMITS.textLength)
  .refine((text) => !/[^\P{Cc}\n\t]|\p{Cs}/u.test(text), {
    error: ({ input }) => `${show(input)} has a control character`,
  });
