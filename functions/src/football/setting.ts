import { z } from "zod";

type Range = readonly [lowest: number, highest: number];

/** A number that an operator may tune. */
export function decimal(
  byDefault: number,
  [lowest, highest]: Range,
  about: string,
): z.ZodDefault<z.ZodNumber> {
  return z.number().min(lowest).max(highest).default(byDefault).describe(about);
}

export function whole(byDefault: number, [lowest, highest]: Range, about: string): z.ZodDefault<z.ZodInt> {
  return z.int().min(lowest).max(highest).default(byDefault).describe(about);
}
