import { z } from "zod";
import { show } from "./problems.js";

/** An id that a user chooses and that ends up in a document path or as a key. */
export const idSchema = z
  .string()
  .min(1)
  .max(64)
  .refine((id) => !/[/\p{C}]|^\s|\s$|^\.\.?$|^__.*__$/u.test(id) && !(id in Object.prototype), {
    error: ({ input }) =>
      `${show(input)} cannot be an id: it has a slash, a control character or outer spaces, or is reserved`,
  });

/** A name that people read. It stays text wherever it goes. */
export const nameSchema = z
  .string()
  .trim()
  .min(1)
  .max(80)
  .refine((name) => !/[\p{Cc}\p{Cs}]/u.test(name), {
    error: ({ input }) => `${show(input)} has a control character`,
  });

/** Orders text the same way on every machine, which `localeCompare` does not. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
