import { z } from "zod";
import { sumOf } from "../../core/index.js";

const MATCHES_IN_FORM = 6;

export const POINTS = { W: 3, D: 1, L: 0 } as const;
export type MatchOutcome = keyof typeof POINTS;

export const formSchema = z
  .array(z.enum(["W", "D", "L"]))
  .describe("Its last six league matches, oldest first");
export type Form = z.infer<typeof formSchema>;

export function outcomeOf(goalsFor: number, goalsAgainst: number): MatchOutcome {
  return goalsFor > goalsAgainst ? "W" : goalsFor < goalsAgainst ? "L" : "D";
}

export const formAfter = (form: Form, outcome: MatchOutcome): Form =>
  [...form, outcome].slice(-MATCHES_IN_FORM);

/** From −1 for six defeats to 1 for six wins. */
export function momentumOf(form: Form): number {
  return sumOf(form, (outcome) => ({ W: 1, D: 0, L: -1 })[outcome]) / MATCHES_IN_FORM;
}
