import { settingsFrom, type ChosenSettings } from "../settings.js";
import { chosenSettingsOf, groupSizeOf, type Design, type Treatment } from "./design.js";
import type { LaterTexts, PathView } from "./documents.js";
import type { Question, QuizQuestion } from "./questions.js";

/** `{rounds}`. Braces around anything but one word are left alone. */
export const PLACEHOLDER = /\{(\w+)\}/g;

export const pagesOf = (pages: string | readonly string[] = []): string[] => [pages].flat();

/** What the texts of a treatment may name. */
export function valuesIn(design: Design, treatment: Treatment): Map<string, string | number> {
  const chosen: ChosenSettings = chosenSettingsOf(design, treatment);
  const { priceRange, secondsByStage, warrantedRatingsCount, ...settings } = settingsFrom(chosen);
  const { currency, showUpFee, perPoint, perPointByRole, startingPoints = 0, maxBonus } = design.pay;
  const money = (amount: number): string => (Number.isInteger(amount) ? String(amount) : amount.toFixed(2));
  return new Map(
    Object.entries<string | number>({
      practiceRounds: 0,
      ...settings,
      minPrice: priceRange?.min ?? settings.price,
      maxPrice: priceRange?.max ?? settings.price,
      ...groupSizeOf(design, treatment),
      currency,
      showUpFee: money(showUpFee),
      perPoint,
      startingPoints,
      producerPerPoint: perPointByRole?.producer ?? perPoint,
      consumerPerPoint: perPointByRole?.consumer ?? perPoint,
      ...(maxBonus !== undefined && { maxBonus: money(maxBonus) }),
    }),
  );
}

/** Texts that come before the lobby name only what all treatments share, so any of them will do. */
function fillerFor(design: Design, treatment = design.treatments[0]): (text: string) => string {
  const values = treatment && valuesIn(design, treatment);
  return (text) => text.replace(PLACEHOLDER, (whole, name: string) => String(values?.get(name) ?? whole));
}

function withoutAnswer({ answer, ...question }: QuizQuestion): Question {
  return { ...question, required: true };
}

/** What every participant reads before the lobby. */
export function pathOf(design: Design): PathView {
  const { consent, instructions, quiz, lobby, discloseBots } = design;
  const fill = fillerFor(design);
  const questions = quiz?.questions.map((question) =>
    withoutAnswer({ ...question, text: fill(question.text) }),
  );
  return {
    consent: consent === undefined ? null : fill(consent),
    instructions: pagesOf(instructions).map(fill),
    quiz: quiz && questions ? { attempts: quiz.attempts, questions } : null,
    mayHaveBots: discloseBots === "before" && lobby.whenTimeIsUp === "fill-with-bots",
  };
}

/** What those who are seated in a treatment read from then on. */
export function laterTextsOf(design: Design, treatment: Treatment): LaterTexts {
  const fill = fillerFor(design, treatment);
  return {
    instructions: pagesOf(treatment.instructions).map(fill),
    exitSurvey: (design.exitSurvey ?? []).map((question) => ({ ...question, text: fill(question.text) })),
    debrief: design.debrief === undefined ? null : fill(design.debrief),
  };
}

/** Every text of a study as its participants would see it, for its researcher. */
export function previewOf(design: Design): {
  path: PathView;
  treatments: { name: string; texts: LaterTexts }[];
} {
  return {
    path: pathOf(design),
    treatments: design.treatments.map((one) => ({ name: one.name, texts: laterTextsOf(design, one) })),
  };
}
