import { z } from "zod";
import type { Query } from "../core/index.js";

export const TIMED_STAGES = [
  "SelectRole",
  "ProducerChoice",
  "ConsumerChoice",
  "Feedback",
  "Results",
] as const;
const STAGES = [...TIMED_STAGES, "Finished"] as const;

export const stageNameSchema = z.enum(STAGES);
export type StageName = z.infer<typeof stageNameSchema>;

export const stageSchema = z.strictObject({
  name: stageNameSchema,
  round: z.int().min(0).describe("0 in SelectRole, and the last round in Finished"),
});
export type Stage = z.infer<typeof stageSchema>;

export const FIRST_STAGE: Stage = { name: "SelectRole", round: 0 };

/** The markets whose host has written another stage than the open one. Firestore cannot compare two fields. */
export const unsettledStages = STAGES.map((name): Query => ({
  collection: "marketGames",
  where: [
    ["openStage.name", "==", name],
    ["stage.name", "not-in", [name]],
  ],
}));

/** Nothing follows Finished. */
export function stageAfter({ name, round }: Stage, rounds: number): Stage | null {
  switch (name) {
    case "ProducerChoice":
      return { name: "ConsumerChoice", round };
    case "ConsumerChoice":
      return { name: "Feedback", round };
    case "Feedback":
      return { name: "Results", round };
    case "SelectRole":
    case "Results":
      return round < rounds ? { name: "ProducerChoice", round: round + 1 } : { name: "Finished", round };
    case "Finished":
      return null;
  }
}

/** Negative when `a` is played first, and zero when they are the same stage. */
export function compareStages(a: Stage, b: Stage): number {
  return a.round - b.round || STAGES.indexOf(a.name) - STAGES.indexOf(b.name);
}

export function describeStage({ name, round }: Stage): string {
  return `${name} of round ${round}`;
}
