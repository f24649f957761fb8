import { count, dotted, number } from "../ui/format.js";
import type { Listing, World } from "./documents.js";

export const POSITIONS: Record<Listing["position"], string> = {
  GK: "Keeper",
  CB: "Centre back",
  FB: "Full back",
  DM: "Defensive midfielder",
  CM: "Central midfielder",
  AM: "Attacking midfielder",
  W: "Winger",
  ST: "Striker",
};

const compact = new Intl.NumberFormat("en", {
  notation: "compact",
  maximumFractionDigits: 1,
  maximumSignificantDigits: 3,
  roundingPriority: "lessPrecision",
});

export function pounds(amount: number): string {
  return `${amount < 0 ? "−" : ""}£${number(Math.abs(amount))}`;
}

/** Such as £1.3m, where space is short. */
export function roughPounds(amount: number): string {
  return `${amount < 0 ? "−" : ""}£${compact.format(Math.abs(amount)).toLowerCase()}`;
}

export function dateText({ era, season, week }: World["date"]): string {
  return `${era > 1 ? `Era ${era}, season` : "Season"} ${season}, week ${week}`;
}

export function windowText({ window: { open, weeksLeft, nextOpensInWeek } }: World): string {
  if (open) return weeksLeft === 1 ? "Deadline week" : `Open ${weeksLeft} weeks`;
  return nextOpensInWeek === null ? "Closed" : `Opens week ${nextOpensInWeek}`;
}

export function clockText({ date, slot, status }: World): string {
  if (status === "building") return "The clubs are being founded…";
  return dotted(dateText(date), slot !== null && `slot ${slot}`, status !== "running" && status);
}

export function worldText(world: World): string {
  return dotted(dateText(world.date), count(world.clubs, "club"), world.inviteOnly && "by invitation");
}
