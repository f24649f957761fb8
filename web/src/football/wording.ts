import "./phrases.js";
import { dotted, number } from "../ui/format.js";
import { intl, t } from "../ui/text.js";
import type { Listing, Position, Style, World } from "./documents.js";

export const POSITIONS: Record<Position, string> = {
  GK: t("Keeper"),
  CB: t("Centre back"),
  FB: t("Full back"),
  DM: t("Defensive midfielder"),
  CM: t("Central midfielder"),
  AM: t("Attacking midfielder"),
  W: t("Winger"),
  ST: t("Striker"),
};

export const STYLES: Record<Style, string> = {
  possession: t("Possession"),
  "counter-attack": t("Counter-attack"),
  pressing: t("Pressing"),
  direct: t("Direct"),
  defensive: t("Defensive"),
};

const POUNDS = { style: "currency", currency: "GBP", currencyDisplay: "narrowSymbol" } as const;

/** To the pound. Whatever someone is about to pay or receive is written so. */
export function pounds(amount: number): string {
  return intl.formatNumber(amount + 0, { ...POUNDS, maximumFractionDigits: 0 }).replace("-", "−");
}

/** Such as £1.25m, for an estimate or where space is short. */
export function roughPounds(amount: number): string {
  const short = intl.formatNumber(amount, { ...POUNDS, notation: "compact", maximumSignificantDigits: 3 });
  return short.toLowerCase().replace("-", "−");
}

/** A strength or a rating, always with its decimal, so that columns line up. */
export const points = (value: number): string =>
  intl.formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 }).replace("-", "−");

export const score = (home: number, away: number): string => `${number(home)}–${number(away)}`;

export const seasonsText = (count: number): string =>
  t("{count, plural, one {# season} other {# seasons}}", { count });

export const placeText = (place: number): string =>
  t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place });

export function dateText(date: World["date"]): string {
  return date.era > 1
    ? t("Era {era}, season {season}, week {week}", date)
    : t("Season {season}, week {week}", date);
}

export function windowText({ window: { weeksLeft } }: World): string {
  return t("{weeksLeft, plural, one {This is its last week.} other {It has # weeks left.}}", { weeksLeft });
}

export function shutText({ window: { nextOpensInWeek: week } }: World): string {
  return week === null
    ? t("The transfer window is closed.")
    : t("The transfer window is closed until week {week}.", { week });
}

export function clockText({ date, slot, status }: World): string {
  if (status === "building") return t("The clubs are being founded…");
  return dotted(
    dateText(date),
    slot !== null && [t("morning"), t("afternoon"), t("evening")][slot - 1],
    status === "paused" && t("paused"),
    status === "halted" && t("stopped"),
  );
}

export function worldText({ date, clubs, inviteOnly }: World): string {
  return dotted(
    dateText(date),
    t("{clubs, plural, one {# club} other {# clubs}}", { clubs }),
    inviteOnly && t("by invitation"),
  );
}

/** Why a player cannot be picked, if he cannot. */
export function absenceText(player: {
  injuredWeeks?: number;
  suspendedMatches?: number;
}): string | undefined {
  const { injuredWeeks: weeks, suspendedMatches: matches } = player;
  if (weeks) return t("Injured {weeks, plural, one {# week} other {# weeks}}", { weeks });
  if (matches) return t("Suspended {matches, plural, one {# match} other {# matches}}", { matches });
  return undefined;
}

/** The words for one of a server's lists, whose entries a later release may add to. */
export const wordFor = (words: Readonly<Record<string, string>>, key: string): string => words[key] ?? key;

export function auctionText({ reserve, closes }: NonNullable<Listing["auction"]>): string {
  const deadline = t("The highest bid has him as week {week} opens.", closes);
  return reserve > 0
    ? `${deadline} ${t("The reserve is {reserve}.", { reserve: pounds(reserve) })}`
    : deadline;
}
