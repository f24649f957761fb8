// How someone leaves a study: with which code, and to which address.
import { codeFor } from "../../core/index.js";
import type { Design, Exit } from "./design.js";
import type { Experiment } from "./experiment.js";
import type { Participant, Status } from "./participant.js";
import { PLACEHOLDER } from "./texts.js";

const COMPLETION_CODE_LENGTH = 8;

export const EXITS: Partial<Record<Status, Exit>> = {
  finished: "finished",
  released: "released",
  "dropped-out": "droppedOut",
  removed: "removed",
  declined: "noConsent",
  "failed-quiz": "failedQuiz",
};

/** The design's code for this exit, or else one of their own. Someone who was removed gets no code of their own. */
export function completionCodeOf({ design, secret }: Experiment, { id, status }: Participant): string | null {
  const exit = EXITS[status];
  if (!exit) return null;
  const own = exit === "removed" ? null : codeFor(COMPLETION_CODE_LENGTH, secret, "completion", id);
  return design.completionCodes[exit] ?? own;
}

/** Null where the address needs a value that is not known, as the id of someone who declined is not. */
export function redirectFor(
  design: Design,
  exit: Exit,
  values: Readonly<Record<string, string | null>>,
): string | null {
  const address = design.redirectUrls?.[exit] ?? (values.code === null ? undefined : design.redirectUrl);
  const known = new Map(Object.entries(values));
  if (!address || [...address.matchAll(PLACEHOLDER)].some(([, name = ""]) => known.get(name) === null))
    return null;
  return address.replace(PLACEHOLDER, (whole, name: string) => {
    const value = known.get(name);
    return value ? encodeURIComponent(value) : whole;
  });
}
