import { z } from "zod";
import { codeFor } from "./random.js";
import type { Views } from "./unit.js";

/** `members/{uid}`. The security rules read `role == "host"` and `seat`; a game may add fields. */
export const memberSchema = z.object({
  role: z.string(),
  seat: z.string().nullable().describe("Whose private documents this member may read"),
});

/** `joinCodes/{code}`: anyone signed in may get one by its code, and nobody may list them. */
export const joinCodeSchema = z.object({
  collection: z.string().describe("The top-level collection of the game that the code opens"),
  id: z.string(),
});

/** A code as typed: letter case, spaces and hyphens do not matter. */
export const typedCodeSchema = z
  .string()
  .max(40)
  .overwrite((code) => code.toUpperCase().replace(/[\s-]/g, ""));

const CODE_LENGTH = 8;

/** Pass the secret seed that the server drew, never one that a host chose: two games could share that. */
export function joinCodeFor(seed: string, ...purpose: (string | number)[]): string {
  return codeFor(CODE_LENGTH, seed, "join-code", ...purpose);
}

/** The documents that lead from codes to a game. A phone then sends `join` with `{code}`. */
export function joinCodeViews(collection: string, id: string, codes: readonly string[]): Views {
  return Object.fromEntries(codes.map((code) => [`/joinCodes/${code}`, { collection, id }]));
}
