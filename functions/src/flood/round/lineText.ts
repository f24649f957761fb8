import { z } from "zod";
import { communityOf, measureTypeOf } from "../scenario/lookUp.js";
import type { Scenario } from "../scenario/schema.js";
import { lineSchema, type Line } from "./ledger.js";

const LINE_TEXTS: Record<Line["kind"], (subject: string) => string> = {
  broughtForward: () => "Brought forward",
  debtPenalty: () => "Starting the round in debt",
  income: () => "Income",
  livingCosts: () => "Living costs",
  sale: (house) => `Sale of ${house}, less its mortgage`,
  movePenalty: (house) => `Moving out of ${house}`,
  purchase: (house) => `Purchase of ${house}, less its mortgage`,
  houseRating: (house) => `Rating of ${house} against the one you prefer`,
  mortgage: (house) => `Mortgage instalment for ${house}`,
  tax: (community) => `Tax in ${community}`,
  taxChange: (community) => `Tax change in ${community} (news)`,
  livingBonus: (community) => `Living in ${community} (news)`,
  moveBonus: (community) => `Moving to ${community} (news)`,
  measure: (name) => name,
  pluvialDamage: () => "Rain flood",
  fluvialDamage: () => "River flood",
  satisfactionFloor: () => "Satisfaction cannot end below 0",
};

const ABOUT_A_COMMUNITY: readonly Line["kind"][] = ["tax", "taxChange", "livingBonus", "moveBonus"];

export const shownLineSchema = lineSchema.extend({
  text: z.string().describe("What it is for, in English"),
  subjectName: z.string().nullish().describe("What people call its subject, to word it in another language"),
});

function subjectNameOf(scenario: Scenario, { kind, subject }: Line): string | null {
  if (subject === null) return null;
  if (kind === "measure") return measureTypeOf(scenario, subject).name;
  return ABOUT_A_COMMUNITY.includes(kind) ? communityOf(scenario, subject).name : subject;
}

export function showLine(scenario: Scenario, line: Line): z.infer<typeof shownLineSchema> {
  const subjectName = subjectNameOf(scenario, line);
  return { text: LINE_TEXTS[line.kind](subjectName ?? ""), subjectName, ...line };
}
