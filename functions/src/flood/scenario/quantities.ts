import { z } from "zod";
import { FLOOD_LIMITS } from "../limits.js";

const within = (limit: number): z.ZodInt => z.int().min(-limit).max(limit);

export const moneySchema = within(FLOOD_LIMITS.money);
export const priceSchema = z.int().min(0).max(FLOOD_LIMITS.money);
export const pointsSchema = within(FLOOD_LIMITS.points);
export const penaltySchema = z.int().min(0).max(FLOOD_LIMITS.points);
export const protectionSchema = within(FLOOD_LIMITS.protection);
export const percentSchema = z.number().min(0).max(FLOOD_LIMITS.percent);
export const roundNumberSchema = z.int().min(1);
export const textSchema = z.string().trim().min(1).max(FLOOD_LIMITS.textLength);
