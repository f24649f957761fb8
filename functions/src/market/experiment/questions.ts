import { z } from "zod";
import { ok, show, suggestion, type Refused, type Result } from "../../core/index.js";
import { MARKET_LIMITS } from "../limits.js";
import { refuse } from "./refusals.js";

const idSchema = z.string().refine((id) => /^[A-Za-z][\w-]{0,39}$/.test(id) && !(id in Object.prototype), {
  error: ({ input }) => `${show(input)} cannot name a column: use a letter, then letters, digits, _ or -`,
});
const choiceSchema = z.string().trim().min(1).max(200);

const asked = { id: idSchema, text: z.string().trim().min(1).max(2_000).describe("Markdown") };
const choice = z.strictObject({
  ...asked,
  type: z.literal("choice"),
  choices: z.array(choiceSchema).min(2).max(30),
});
const number = z.strictObject({
  ...asked,
  type: z.literal("number"),
  min: z.number().optional(),
  max: z.number().optional(),
});
const text = z.strictObject({ ...asked, type: z.literal("text") });

const unknownType = { error: 'its type must be "choice", "number" or "text"' };
const required = { required: z.boolean().optional().describe("Left out, the question may be skipped") };

/** A question as a participant sees it, in a quiz or a survey. */
export const questionSchema = z.discriminatedUnion(
  "type",
  [choice.extend(required), number.extend(required), text.extend(required)],
  unknownType,
);
export type Question = z.infer<typeof questionSchema>;

const quizQuestionSchema = z.discriminatedUnion(
  "type",
  [
    choice.extend({ answer: choiceSchema }),
    number.extend({ answer: z.number() }),
    text.extend({
      answer: choiceSchema.describe("Letter case, accents, punctuation and spaces do not matter"),
    }),
  ],
  unknownType,
);
export type QuizQuestion = z.infer<typeof quizQuestionSchema>;

function checkQuestions(questions: readonly (Question | QuizQuestion)[], context: z.RefinementCtx): void {
  questions.forEach((question, index) => {
    const flaw = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: [index, field], message });
    if (questions.findIndex(({ id }) => id === question.id) < index) {
      flaw("id", `${show(question.id)} is the id of an earlier question`);
    }
    if (question.type === "number" && (question.min ?? -Infinity) > (question.max ?? Infinity)) {
      flaw("min", `${question.min} is above the max of ${question.max}`);
    }
    if (question.type === "choice" && new Set(question.choices).size < question.choices.length) {
      flaw("choices", "two of them are the same");
    }
    if ("answer" in question && faultIn(question.answer, question)) {
      flaw("answer", `${show(question.answer)} is not an answer that can be given to this question`);
    }
  });
}

export const quizSchema = z.strictObject({
  attempts: z.int().min(1).max(10).default(2),
  questions: z.array(quizQuestionSchema).min(1).max(MARKET_LIMITS.questions).superRefine(checkQuestions),
});

export type Quiz = z.infer<typeof quizSchema>;

export const surveySchema = z.array(questionSchema).max(MARKET_LIMITS.questions).superRefine(checkQuestions);

export const answersSchema = z
  .record(z.string(), z.union([z.string(), z.number()]))
  .describe("By question id: a number, one of the choices, or text. A skipped question is left out");
export type Answers = z.infer<typeof answersSchema>;

/** A refusal never quotes the answer, since it is stored where an erasure does not look. */
function faultIn(answer: Answers[string], question: Question | QuizQuestion): Refused | undefined {
  const fault = (cause: string, range: object = {}): Refused =>
    refuse("bad-answer", `The answer to ${show(question.id)} must be ${cause}.`, {
      question: question.id,
      ...range,
    });
  switch (question.type) {
    case "choice":
      return question.choices.some((one) => one === answer) ? undefined : fault("one of its choices");
    case "number": {
      const { min = null, max = null } = question;
      if (typeof answer === "number" && answer >= (min ?? answer) && answer <= (max ?? answer)) return;
      const range = `${min === null ? "" : ` from ${min}`}${max === null ? "" : ` up to ${max}`}`;
      return fault(`a number${range}`, { min, max });
    }
    case "text": {
      const maxLength = MARKET_LIMITS.answerLength;
      if (typeof answer === "string" && answer.length <= maxLength) return;
      return fault(`text of at most ${maxLength} characters`, { maxLength });
    }
  }
}

/** The answers that were given, in the order of the questions. A quiz needs them all. */
export function readAnswers(
  given: Answers,
  questions: readonly (Question | QuizQuestion)[],
): Result<Answers> {
  const ids = questions.map(({ id }) => id);
  const stray = Object.keys(given).find((id) => !ids.includes(id));
  if (stray !== undefined) {
    const message = `There is no question ${show(stray)}${suggestion(stray, ids)}.`;
    return refuse("bad-answer", message, { question: stray.slice(0, 40) });
  }
  const answers: Answers = {};
  for (const question of questions) {
    const { id } = question;
    const sent = given[id] ?? "";
    const answer = typeof sent === "string" ? sent.trim() : sent;
    if (answer === "" && ("answer" in question || question.required)) {
      return refuse("unanswered", `${show(id)} needs an answer.`, { question: id });
    }
    if (answer === "") continue;
    const fault = faultIn(answer, question);
    if (fault) return fault;
    answers[id] = answer;
  }
  return ok(answers);
}

/** Numbers with their sign and decimals, words, and signs such as € or %. */
const PARTS = /(?<![\p{L}\d])-?\d*[.,]?\d+|[\p{L}\p{M}]+|\d+|[\p{Sc}\p{Sm}\p{So}%]/gu;
const ARTICLE = /^(the|an?|de|het|een)\s+(?=\p{L}{2})/u;

/** What is left of a typed answer when all that a person would overlook is taken out. */
function gistOf(text: string): string {
  const plain = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .toLowerCase()
    .trim();
  const parts = plain.replace(ARTICLE, "").match(PARTS) ?? [plain];
  return parts.map((part) => (/\d/.test(part) ? `(${Number(part.replace(",", "."))})` : part)).join("");
}

export function isRight({ type, answer }: QuizQuestion, given: Answers[string] | undefined): boolean {
  return type === "text" ? gistOf(String(given ?? "")) === gistOf(answer) : given === answer;
}
