import { codeFor, type Views } from "../../core/index.js";
import type { Settings } from "../settings.js";
import type { Design, StudyBlock, Treatment } from "./design.js";
import type { PathStep, PathView, Texts } from "./documents.js";
import type { Experiment } from "./experiment.js";
import type { Question, Quiz, QuizQuestion } from "./questions.js";
import { settingsOf, groupSizeOf, mayHaveBots, tellsOfBots, blocksOf } from "./treatments.js";

/** `{rounds}`, also with spaces or more braces. Braces around anything but one name are left alone. */
export const PLACEHOLDER = /\{+\s*([\p{L}\d_.-]+)\s*\}+/gu;
const TEXTS_ID_LENGTH = 20;

export const pagesOf = (pages: string | readonly string[] = []): string[] => [pages].flat();

/** What a text may name: a table for each block that it is read in. */
export function valuesIn(
  design: Design,
  treatment: Treatment,
  block?: StudyBlock,
): Map<string, string | number>[] {
  const { currency, showUpFee, perPoint, perPointByRole, startingPoints = 0, maxBonus } = design.pay;
  const money = (amount: number): string => (Number.isInteger(amount) ? String(amount) : amount.toFixed(2));
  return settingsOf(design, treatment, block).map(({ priceRange, ...settings }) => {
    const values = {
      practiceRounds: 0,
      lowPrice: settings.price,
      ...settings,
      minPrice: priceRange?.min ?? settings.price,
      maxPrice: priceRange?.max ?? settings.price,
      blockRounds: block?.rounds,
      ...groupSizeOf(design, treatment),
      currency,
      showUpFee: money(showUpFee),
      perPoint,
      startingPoints,
      producerPerPoint: perPointByRole?.producer ?? perPoint,
      consumerPerPoint: perPointByRole?.consumer ?? perPoint,
      maxBonus: maxBonus === undefined ? undefined : money(maxBonus),
    };
    return new Map(
      Object.entries(values).flatMap(([name, value]) =>
        typeof value === "string" || typeof value === "number" ? [[name, value] as const] : [],
      ),
    );
  });
}

type Fill = (text: string) => string;

/** A text names only what all of its readers share, so the values of any of them will do. */
function fillerFor(design: Design, treatment = design.treatments[0], block?: StudyBlock): Fill {
  const values = treatment && valuesIn(design, treatment, block)[0];
  return (text) => text.replace(PLACEHOLDER, (whole, name: string) => String(values?.get(name) ?? whole));
}

function filled<Q extends Question | QuizQuestion>(question: Q, fill: Fill): Q {
  return {
    ...question,
    text: fill(question.text),
    ...("choices" in question && { choices: question.choices.map(fill) }),
    ...("answer" in question && typeof question.answer === "string" && { answer: fill(question.answer) }),
  };
}

/** The study's quiz, or a treatment's own, as it is asked and marked. */
export function quizOf(design: Design, treatment?: Treatment): Quiz | undefined {
  const { quiz } = treatment ?? design;
  const fill = fillerFor(design, treatment);
  return quiz && { ...quiz, questions: quiz.questions.map((question) => filled(question, fill)) };
}

export function surveyOf(design: Design, treatment: Treatment): Question[] {
  const fill = fillerFor(design, treatment);
  return (design.exitSurvey ?? []).map((question) => filled(question, fill));
}

function withoutAnswers(quiz: Quiz | undefined): PathView["quiz"] {
  const asked = ({ answer, ...question }: QuizQuestion): Question => ({ ...question, required: true });
  return quiz ? { attempts: quiz.attempts, questions: quiz.questions.map(asked) } : null;
}

/** What every participant reads before the lobby. A treatment that alone tells of its bots does so once they are seated. */
export function pathOf(design: Design): PathView {
  const { consent, instructions, treatments } = design;
  const fill = fillerFor(design);
  const withBots = treatments.filter((treatment) => mayHaveBots(design, treatment));
  return {
    consent: consent === undefined ? null : fill(consent),
    instructions: pagesOf(instructions).map(fill),
    quiz: withoutAnswers(quizOf(design)),
    mayHaveBots: withBots.length > 0 && withBots.every((treatment) => tellsOfBots(design, treatment)),
  };
}

const NO_TEXTS: Texts = { instructions: [], quiz: null, exitSurvey: [], debrief: null };
const LATER_STEPS = ["game", "survey", "end"] as const;

/** Each text appears only at its step: the survey and the debrief would give the study's purpose away. */
function textsAt(step: PathStep, design: Design, treatment: Treatment): Texts {
  const fill = fillerFor(design, treatment);
  if (step === "survey") return { ...NO_TEXTS, exitSurvey: surveyOf(design, treatment) };
  if (step === "end") return { ...NO_TEXTS, debrief: fill(design.debrief ?? "") || null };
  const quiz = withoutAnswers(quizOf(design, treatment));
  return { ...NO_TEXTS, instructions: pagesOf(treatment.instructions).map(fill), quiz };
}

function textsOfBlock(design: Design, treatment: Treatment, block: StudyBlock): Texts {
  return { ...NO_TEXTS, instructions: pagesOf(block.instructions).map(fillerFor(design, treatment, block)) };
}

type Keys = Pick<Experiment, "design" | "secret">;

/** Null where there is nothing to read. */
export function textsId({ design, secret }: Keys, treatment: Treatment, step: PathStep): string | null {
  const texts = {
    game: treatment.quiz ?? treatment.instructions,
    survey: design.exitSurvey,
    end: design.debrief,
  };
  const own = LATER_STEPS.find((later) => later === step);
  return own && texts[own] ? codeFor(TEXTS_ID_LENGTH, secret, "texts", treatment.name, own) : null;
}

export function blockTextsId({ secret }: Keys, { name }: Treatment, block: StudyBlock): string | undefined {
  return block.instructions && codeFor(TEXTS_ID_LENGTH, secret, "block", name, block.name);
}

/** The documents of `texts`. They are written once, as a study opens. */
export function textViews(keys: Keys): Views {
  const { design } = keys;
  const texts = design.treatments.flatMap((treatment) => [
    ...LATER_STEPS.map((step) => [textsId(keys, treatment, step), textsAt(step, design, treatment)] as const),
    ...blocksOf(design, treatment).map(
      (block) => [blockTextsId(keys, treatment, block), textsOfBlock(design, treatment, block)] as const,
    ),
  ]);
  return Object.fromEntries(texts.flatMap(([id, view]) => (id ? [[`texts/${id}`, view]] : [])));
}

export interface TreatmentPreview extends Texts {
  readonly name: string;
  readonly tellsOfBots: boolean;
  /** One for a treatment without blocks. */
  readonly blocks: readonly { name?: string; instructions: string[]; settings: Settings }[];
}

/** Every text of a study as its participants would see it, for its researcher. */
export function previewOf(design: Design): { path: PathView; treatments: TreatmentPreview[] } {
  const treatments = design.treatments.map((treatment): TreatmentPreview => ({
    name: treatment.name,
    tellsOfBots: tellsOfBots(design, treatment),
    ...textsAt("game", design, treatment),
    exitSurvey: surveyOf(design, treatment),
    debrief: textsAt("end", design, treatment).debrief,
    blocks: settingsOf(design, treatment).map((settings, index) => {
      const block = blocksOf(design, treatment)[index];
      return {
        name: block?.name,
        instructions: block ? textsOfBlock(design, treatment, block).instructions : [],
        settings,
      };
    }),
  }));
  return { path: pathOf(design), treatments };
}
