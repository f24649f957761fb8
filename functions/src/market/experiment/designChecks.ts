import { z } from "zod";
import {
  check,
  describeProblem,
  formatAmount,
  LIMITS,
  show,
  sumOf,
  type Checked,
  type Problem,
} from "../../core/index.js";
import { typedSeedSchema } from "../file/gameFile.js";
import type { Settings } from "../settings.js";
import { designFieldsSchema, type Design, type GroupSize, type Treatment } from "./design.js";
import { decimalsOf, mostOwed, unitsOf } from "./pay.js";
import { MARKET_LIMITS } from "../limits.js";
import { flawsIn, doubtsAbout } from "./flaws.js";
import { textProblems } from "./textChecks.js";
import { peopleSeatsOf, seatsIn, blocksOf, groupSizeOf, chosenSettingsOf, settingsOf } from "./treatments.js";

type Flaw = (path: Problem["path"], message: string) => void;

function checkGroups(design: Design, flaw: Flaw): void {
  const { treatments, lobby } = design;
  treatments.forEach((treatment, index) => {
    const { name } = treatment;
    const people = peopleSeatsOf(design, treatment);
    const seats = seatsIn(people);
    const blocks = blocksOf(design, treatment);
    const placeOf = (field: keyof Treatment & keyof Design) =>
      treatment[field] ? ["treatments", index, field] : [field];
    if (Math.min(people.producers, people.consumers) < 0 || seats < 1) {
      const { producers, consumers } = groupSizeOf(design, treatment);
      return flaw(
        placeOf((treatment.agents ?? design.agents) ? "agents" : "botSeats"),
        `bots and agents must fit in the ${producers} producers and ${consumers} consumers of ${show(name)}, and leave a seat for a person`,
      );
    }
    if (new Set(blocks.map((block) => block.name)).size < blocks.length)
      flaw(placeOf("blocks"), "two have the same name");
    const total = sumOf(blocks, (block) => block.rounds);
    const { rounds = total } = { ...design.settings, ...treatment.settings };
    if (total > MARKET_LIMITS.rounds)
      flaw(placeOf("blocks"), `they have ${total} rounds, and the limit is ${MARKET_LIMITS.rounds}`);
    else if (total > 0 && rounds !== total)
      flaw(placeOf("blocks"), `they have ${total} rounds, and settings.rounds is ${rounds}: leave that out`);
    if (treatments.findIndex((other) => other.name === name) < index) {
      flaw(["treatments", index, "name"], `${show(name)} is the name of an earlier treatment`);
    }
    if (lobby.minPeople > seats) {
      flaw(["lobby", "minPeople"], `${lobby.minPeople} is more than the ${seats} seats of ${show(name)}`);
    }
    // Left to the default, a treatment named "reputation" would quietly be played with warrants.
    if (name.toLowerCase() === "reputation" && !chosenSettingsOf(design, treatment).treatment) {
      flaw(["treatments", index, "name"], `${show(name)} is only a label: give it settings.treatment too`);
    }
  });
  if (lobby.waitSeconds === 0 && lobby.whenTimeIsUp !== "fill-with-bots") {
    flaw(["lobby", "waitSeconds"], "0 releases everyone, unless bots fill the seats");
  }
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
  const problems = textProblems(design);
  const flaw: Flaw = (path, message) => problems.push({ path, message });
  checkGroups(design, flaw);
  checkPay(design, flaw);
  for (const { path, message } of distinct(problems))
    context.addIssue({ code: "custom", path: [...path], message });
}

/** What all treatments share is found once for each. */
const distinct = (problems: readonly Problem[]): Problem[] => [
  ...new Map(problems.map((problem) => [describeProblem(problem), problem])).values(),
];

export const designSchema = designFieldsSchema.superRefine(checkDesign);

const experimentFileSchema = z
  .strictObject({ game: z.literal("market"), ...designFieldsSchema.shape, seed: typedSeedSchema.optional() })
  .superRefine(checkDesign);

/** The design in an experiment file, with its defaults filled in, or all of the file's problems. */
export function readExperimentFile(data: unknown): Checked<Design> {
  const parsed = check(experimentFileSchema, data);
  if (!parsed.ok) return parsed;
  const { game, ...design } = parsed.value;
  const flaws = distinct(flawsIn(design));
  if (flaws.length > 0) return { ok: false, problems: flaws };
  const bytes = new TextEncoder().encode(JSON.stringify(design)).length;
  if (bytes <= LIMITS.createPayloadBytes) return { ok: true, value: design };
  const message = `the study has ${formatAmount(bytes)} bytes, and the limit is ${formatAmount(LIMITS.createPayloadBytes)}: shorten its texts`;
  return { ok: false, problems: [{ path: [], message }] };
}

/** What is allowed, but that a researcher should know before recruiting anyone. */
export function cautionsAbout(design: Design): Problem[] {
  const { seed, maxParticipants } = design;
  const { people, each } = affordable(design);
  const group = Math.max(...design.treatments.map((treatment) => seatsIn(peopleSeatsOf(design, treatment))));
  const cautions = [
    seed !== undefined && {
      path: ["seed"],
      message:
        "whoever has this file can work out the order of treatments and roles. Leave it out to have one drawn",
    },
    ...distinct([...flawsIn(design), ...doubtsAbout(design)]),
    people < Math.min(group, maxParticipants) && {
      path: ["pay", "budget"],
      message: `it sets ${each} aside for each person, so only ${people} can take part at once, and a group has ${group}`,
    },
  ];
  return cautions.filter((caution) => caution !== false);
}

export const warningsAbout = (design: Design): string[] =>
  cautionsAbout(design).map((caution) => `${describeProblem(caution)}.`);

/** Each treatment, or each of its blocks, with its group and all of its settings, as its markets will get them. */
export function describeTreatments(
  design: Design,
): ({ name: string; block?: string; settings: Settings } & GroupSize)[] {
  return design.treatments.flatMap((treatment) =>
    settingsOf(design, treatment).map((settings, index) => {
      const block = blocksOf(design, treatment)[index];
      return {
        name: treatment.name,
        ...groupSizeOf(design, treatment),
        ...(block && { block: block.name }),
        settings: { ...settings, rounds: block?.rounds ?? settings.rounds },
      };
    }),
  );
}
