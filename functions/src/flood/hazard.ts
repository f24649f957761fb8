import { z } from "zod";

export const HAZARDS = ["pluvial", "fluvial"] as const;
export const hazardSchema = z.enum(HAZARDS).describe("pluvial is rain, fluvial is the river");
export type Hazard = z.infer<typeof hazardSchema>;

export type ByHazard<T> = Readonly<Record<Hazard, T>>;

export const HAZARD_WORDS: ByHazard<string> = { pluvial: "rain", fluvial: "river" };

export function byHazard<T>(valueOf: (hazard: Hazard) => T): ByHazard<T> {
  return { pluvial: valueOf("pluvial"), fluvial: valueOf("fluvial") };
}

export function byHazardSchema<S extends z.ZodType>(
  schema: S,
): z.ZodObject<{ pluvial: S; fluvial: S }, z.core.$strict> {
  return z.strictObject({ pluvial: schema, fluvial: schema });
}
