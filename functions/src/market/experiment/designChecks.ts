import { z } from "zod";
import {
  check,
  formatAmount,
  LIMITS,
  show,
  suggestion,
  type Checked,
  type Problem,
} from "../../core/index.js";
import { typedSeedSchema } from "../file/gameFile.js";
import { settingsFrom, type Settings } from "../settings.js";
import {
  chosenSettingsOf,
  designFieldsSchema,
  groupSizeOf,
  seatsIn,
  type Design,
  type GroupSize,
  type Treatment,
} from "./design.js";
import { decimalsOf, mostOwed, unitsOf } from "./pay.js";
import { PLACEHOLDER, valuesIn } from "./texts.js";

type Flaw = (path: Problem["path"], message: string) => void;

function checkGroups(design: Design, flaw: Flaw): void {
  const { treatments, lobby } = design;
  treatments.forEach((treatment, index) => {
    const { name } = treatment;
    const seats = seatsIn(groupSizeOf(design, treatment));
    if (treatments.findIndex((other) => other.name === name) < index) {
      flaw(["treatments", index, "name"], `${show(name)} is the name of an earlier treatment`);
    }
    if (lobby.minPeople > seats) {
      flaw(["lobby", "minPeople"], `${lobby.minPeople} is more than the ${seats} seats of ${show(name)}`);
    }
    // Left to the default, a treatment named "reputation" would quietly be played with warrants.
    if (name.toLowerCase() === "reputation" && !(treatment.settings.treatment ?? design.settings.treatment)) {
      flaw(["treatments", index, "name"], `${show(name)} is only a label: give it settings.treatment too`);
    }
  });
  if (lobby.waitSeconds === 0 && (lobby.readyCheck || lobby.whenTimeIsUp !== "fill-with-bots")) {
    flaw(["lobby", "waitSeconds"], "0 releases everyone, unless bots fill the seats with no ready check");
  }
}

function checkTexts(design: Design, flaw: Flaw): void {
  const checkText = (
    path: Problem["path"],
    text: string | string[] = [],
    readers: readonly Treatment[],
  ): void => {
    if (Array.isArray(text)) return text.forEach((page, i) => checkText([...path, i], page, readers));
    const tables = readers.map((treatment) => valuesIn(design, treatment));
    for (const name of new Set([...text.matchAll(PLACEHOLDER)].map(([, word = ""]) => word))) {
      const values = new Set(tables.map((table) => table.get(name)));
      if (values.has(undefined)) {
        flaw(path, `{${name}} is not a setting${suggestion(name, [...(tables[0]?.keys() ?? [])])}`);
      } else if (values.size > 1) {
        flaw(path, `{${name}} differs between treatments, so it belongs in their own instructions`);
      }
    }
  };
  const { treatments } = design;
  checkText(["consent"], design.consent, treatments);
  checkText(["instructions"], design.instructions, treatments);
  design.quiz?.questions.forEach(({ text }, i) =>
    checkText(["quiz", "questions", i, "text"], text, treatments),
  );
  treatments.forEach((one, i) => checkText(["treatments", i, "instructions"], one.instructions, [one]));
  // These are read once the treatment is known.
  const one = treatments.slice(0, 1);
  design.exitSurvey?.forEach(({ text }, i) => checkText(["exitSurvey", i, "text"], text, one));
  checkText(["debrief"], design.debrief, one);
}

/** How many people the budget lets take part at one time, before anyone has been paid. */
function affordable(design: Design): { people: number; each: number } {
  const decimals = decimalsOf(design.pay.currency);
  const each = mostOwed({ design, decimals });
  const { budget } = design.pay;
  const people = budget === undefined || each === 0 ? Infinity : Math.floor(unitsOf(budget, decimals) / each);
  return { people, each: each / 10 ** decimals };
}

function checkPay(design: Design, flaw: Flaw): void {
  const { pay, completionCodes } = design;
  for (const fee of ["notReadyFee", "failedQuizFee"] as const) {
    if ((pay[fee] ?? 0) > pay.showUpFee) {
      flaw(["pay", fee], `${pay[fee]} is more than the show-up fee of ${pay.showUpFee}`);
    }
  }
  const { people, each } = affordable(design);
  if (people < 1)
    flaw(["pay", "budget"], `${pay.budget} is less than the ${each} that one participant can earn`);
  for (const exit of ["droppedOut", "removed", "noConsent", "failedQuiz"] as const) {
    if (completionCodes[exit] !== undefined && completionCodes[exit] === completionCodes.finished) {
      flaw(
        ["completionCodes", exit],
        `${show(completionCodes[exit])} is the code that approves those who finish`,
      );
    }
  }
}

/** The flaws that no single field shows. */
function checkDesign(design: Design, context: z.RefinementCtx): void {
  if (context.issues.length > 0) return;
  const flaw: Flaw = (path, message) => context.addIssue({ code: "custom", path: [...path], message });
  checkGroups(design, flaw);
  checkTexts(design, flaw);
  checkPay(design, flaw);
}

export const designSchema = designFieldsSchema.superRefine(checkDesign);

const experimentFileSchema = z
  .strictObject({ game: z.literal("market"), ...designFieldsSchema.shape, seed: typedSeedSchema.optional() })
  .superRefine(checkDesign);

/** The design in an experiment file, with its defaults filled in, or all of the file's problems. */
export function readExperimentFile(data: unknown): Checked<Design> {
  const parsed = check(experimentFileSchema, data);
  if (!parsed.ok) return parsed;
  const { game, ...design } = parsed.value;
  const bytes = new TextEncoder().encode(JSON.stringify(design)).length;
  if (bytes <= LIMITS.createPayloadBytes) return { ok: true, value: design };
  const message = `the study has ${formatAmount(bytes)} bytes, and the limit is ${formatAmount(LIMITS.createPayloadBytes)}: shorten its texts`;
  return { ok: false, problems: [{ path: [], message }] };
}

/** What is allowed, but that a researcher should know before recruiting anyone. */
export function warningsAbout(design: Design): string[] {
  const { seed, lobby, pay, discloseBots, maxParticipants } = design;
  const { people, each } = affordable(design);
  const group = Math.max(...design.treatments.map((treatment) => seatsIn(groupSizeOf(design, treatment))));
  const warnings = [
    seed !== undefined &&
      "seed: whoever has this file can work out the order of treatments and roles. Leave it out to have one drawn.",
    lobby.whenTimeIsUp === "fill-with-bots" &&
      discloseBots === undefined &&
      'discloseBots: bots may play, and participants are not told. Set it to "before", "after" or "never".',
    each > 0 &&
      design.requireParticipantId === undefined &&
      "requireParticipantId: someone whose link has no id can earn money that no platform can pay. Set it to true.",
    pay.showUpFee > 0 &&
      pay.budget === undefined &&
      "pay.budget: without one there is no cap on show-up fees, since those who are released give their places back.",
    people < Math.min(group, maxParticipants) &&
      `pay.budget: it sets ${each} aside for each person, so only ${people} can take part at once, and a group has ${group}.`,
  ];
  return warnings.filter((warning) => warning !== false);
}

/** Each treatment with its group and all of its settings, as its markets will get them. */
export function describeTreatments(design: Design): ({ name: string; settings: Settings } & GroupSize)[] {
  return design.treatments.map((treatment) => ({
    name: treatment.name,
    ...groupSizeOf(design, treatment),
    settings: settingsFrom(chosenSettingsOf(design, treatment)),
  }));
}
