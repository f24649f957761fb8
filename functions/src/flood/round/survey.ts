import { z } from "zod";
import { idSchema, ok, show, suggestion, type Refused, type Result } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { refuse } from "../refusals.js";
import type { Question, Scenario } from "../scenario/schema.js";

export const answerSchema = z.strictObject({
  question: idSchema,
  value: z.union([z.number(), z.string()]).describe("A number, one of the choices, or free text"),
});
export type Answer = z.infer<typeof answerSchema>;

/** What the answer should have been, if it is not. */
function wantedBy({ type, choices = [], min, max }: Question, value: Answer["value"]): string | undefined {
  switch (type) {
    case "choice":
      return choices.some((choice) => choice === value)
        ? undefined
        : `one of ${choices.map(show).join(", ")}`;
    case "number": {
      if (typeof value === "number" && value >= (min ?? value) && value <= (max ?? value)) return undefined;
      const from = min === undefined ? "" : ` from ${min}`;
      const upTo = max === undefined ? "" : ` up to ${max}`;
      return `a number${from}${upTo}`;
    }
    case "text": {
      const fits = typeof value === "string" && value.length <= FLOOD_LIMITS.answerLength;
      return fits ? undefined : `text of at most ${FLOOD_LIMITS.answerLength} characters`;
    }
  }
}

/** A second answer to a question replaces the first. */
export function withAnswers(
  questions: readonly Question[],
  earlier: readonly Answer[],
  given: readonly Answer[],
): Result<Answer[]> {
  const ids = questions.map(({ id }) => id);
  for (const { question: id, value } of given) {
    const question = questions.find((other) => other.id === id);
    if (!question) {
      const message = `There is no question ${show(id)} in this round${suggestion(id, ids)}.`;
      return refuse("bad-answer", message, { case: "question", question: id });
    }
    const wanted = wantedBy(question, value);
    if (wanted) {
      const { type, min = null, max = null } = question;
      const params = {
        case: type,
        question: id,
        min,
        max: type === "text" ? FLOOD_LIMITS.answerLength : max,
      };
      return refuse("bad-answer", `The answer to ${show(id)} must be ${wanted}, not ${show(value)}.`, params);
    }
  }
  const all = [...earlier, ...given];
  return ok(ids.flatMap((id) => all.findLast(({ question }) => question === id) ?? []));
}

/** What a seller may say about the move. */
export const movingShape = {
  reason: idSchema.optional().describe("The id of one of the scenario's movingReasons"),
  comment: z.string().trim().max(FLOOD_LIMITS.answerLength).optional().describe("In the seller's own words"),
};

export function unlessKnownReason(
  { movingReasons = [] }: Scenario,
  reason: string | undefined,
): Refused | undefined {
  const ids = movingReasons.map(({ id }) => id);
  if (reason === undefined || ids.includes(reason)) return undefined;
  const message = `There is no reason for moving ${show(reason)}${suggestion(reason, ids)}.`;
  return refuse("bad-answer", message, { case: "reason", reason });
}
