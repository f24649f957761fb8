import { z } from "zod";
import { questionsIn } from "../scenario/lookUp.js";
import type { Scenario } from "../scenario/schema.js";

export const STEPS = ["news", "selling", "buying", "taxes", "measures", "survey", "dice", "summary"] as const;
export const stepSchema = z.enum(STEPS);
export type Step = z.infer<typeof stepSchema>;

export function isBefore(step: Step, other: Step): boolean {
  return STEPS.indexOf(step) < STEPS.indexOf(other);
}

/** The steps in which there is something to do. */
export function stepsOf(scenario: Scenario, round: number): Step[] {
  const hasSurvey = questionsIn(scenario, round).length > 0;
  return STEPS.filter((step) => (step !== "selling" || round > 1) && (step !== "survey" || hasSurvey));
}
