import { z } from "zod";
import { sumOf } from "../../core/index.js";
import type { Player } from "./position.js";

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
