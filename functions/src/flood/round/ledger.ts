import { z } from "zod";
import { sumOf } from "../../core/index.js";
import { communityOf, houseNameOf, measureTypeOf } from "../scenario/lookUp.js";
import type { Scenario } from "../scenario/schema.js";
import type { Player } from "./round.js";
import { HAZARDS } from "../hazard.js";

export const lineSchema = z.object({
  kind: z.enum([
    "broughtForward",
    "debtPenalty",
    "income",
    "livingCosts",
    "sale",
    "movePenalty",
    "purchase",
    "houseRating",
    "mortgage",
    "tax",
    "taxChange",
    "livingBonus",
    "moveBonus",
    "measure",
    "pluvialDamage",
    "fluvialDamage",
    "satisfactionFloor",
  ]),
  subject: z.string().nullable().describe("The house, community or measure type that it is about"),
  money: z.number(),
  satisfaction: z.number(),
  mortgage: z.number().describe("The change in the loan"),
});
export type Line = z.infer<typeof lineSchema>;

/** A player in mid-round. Each balance is the sum of its column in `lines`. */
export interface Account extends Player {
  readonly lines: readonly Line[];
}

export type Entry = Pick<Line, "kind"> & Partial<Line>;

/** Adding 0 turns the −0 of a negated zero into 0, which is what JSON and people write. */
function lineOf({ kind, subject = null, money = 0, satisfaction = 0, mortgage = 0 }: Entry): Line {
  return { kind, subject, money: money + 0, satisfaction: satisfaction + 0, mortgage: mortgage + 0 };
}

export function openAccount(player: Player): Account {
  const { money, satisfaction, mortgageLeft: mortgage } = player;
  return { lines: [lineOf({ kind: "broughtForward", money, satisfaction, mortgage })], ...player };
}

/** The only way in which a balance changes. */
export function post(account: Account, entry: Entry): Account {
  const line = lineOf(entry);
  return {
    ...account,
    money: account.money + line.money,
    satisfaction: account.satisfaction + line.satisfaction,
    mortgageLeft: account.mortgageLeft + line.mortgage,
    lines: [...account.lines, line],
  };
}

/** An account as it stood before the dice and the close. */
export function beforeFlood(account: Account): Account {
  const lines = account.lines.filter(
    ({ kind }) => kind !== "pluvialDamage" && kind !== "fluvialDamage" && kind !== "satisfactionFloor",
  );
  return {
    ...account,
    lines,
    money: sumOf(lines, (line) => line.money),
    satisfaction: sumOf(lines, (line) => line.satisfaction),
  };
}

export function spentOn({ lines }: Account, kind: Line["kind"]): number {
  return sumOf(lines, (line) => (line.kind === kind ? -line.money : 0));
}

/** Posts those entries that change something. */
export function postAny(account: Account, entries: readonly Entry[]): Account {
  return entries.filter((entry) => entry.money || entry.satisfaction || entry.mortgage).reduce(post, account);
}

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
  return ABOUT_A_COMMUNITY.includes(kind)
    ? communityOf(scenario, subject).name
    : houseNameOf(scenario, subject);
}

export function showLine(scenario: Scenario, line: Line): z.infer<typeof shownLineSchema> {
  const subjectName = subjectNameOf(scenario, line);
  const hazard = HAZARDS.find((one) => line.kind === `${one}Damage`);
  const named = hazard && scenario.parameters[hazard].name;
  return {
    text: named ? `Damage: ${named}` : LINE_TEXTS[line.kind](subjectName ?? ""),
    subjectName,
    ...line,
  };
}
