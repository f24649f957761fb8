import { formatAmount } from "../../core/index.js";
import { isWindowOpen, opensSeason, weekOf } from "../clock/calendar.js";
import { file, hasRules, isNpc, type Club } from "../club/club.js";
import { seasonsLeft } from "../club/contracts.js";
import { book, isInDebt, weeklyLines, weeksOfCash } from "../club/finances.js";
import { message } from "../club/paperwork.js";
import { searchesThisWeek } from "../npc/buying.js";
import { withOldOffersEnded } from "../transfers/openOffers.js";
import { endSeason } from "./seasonEnd.js";

/** What a new week brings to one club, whose tick is the one that opens it. */
export function openWeek(before: Club): Club {
  const inSeason = opensSeason(before) ? endSeason(before) : before;
  const reason = isWindowOpen(before) ? "It had no answer in time." : "The transfer window has closed.";
  const paid = book(withOldOffersEnded(inSeason, "expired", reason), ...weeklyLines(inSeason));
  const { withdrawnBy, ...club } = withDebtWarning(withContractWarning(paid), isInDebt(before));
  return { ...club, searchesLeft: searchesThisWeek(club) };
}

/** A chairman hears when his cash will last this many weeks. */
const WARNINGS_AT = [8, 4, 1];

function withDebtWarning(club: Club, wasInDebt: boolean): Club {
  if (isNpc(club) || !hasRules(club, 2) || wasInDebt) return club;
  if (isInDebt(club)) {
    const text = `The club is £${formatAmount(-club.cash)} in debt, and cannot bid or sign until that is paid. Selling players brings cash and cuts the wages.`;
    return file(club, message("finances", text));
  }
  const weeks = weeksOfCash(club);
  if (weeks === null || !WARNINGS_AT.includes(weeks)) return club;
  const text = `Wages are above income: the cash will last ${weeks} more week${weeks === 1 ? "" : "s"}. A club in debt cannot bid or sign.`;
  return file(club, message("finances", text));
}

/** Nobody renews a contract for a chairman, so he is reminded in good time. */
function withContractWarning(club: Club): Club {
  const { calendar, squad } = club.settings;
  if (isNpc(club) || weekOf(club) !== Math.max(1, calendar.weeksPerSeason - squad.warningWeeks)) return club;
  const ending = club.players.filter(({ contract }) => seasonsLeft(club, contract) === 1);
  if (ending.length === 0) return club;
  const names = ending.map(({ name }) => name).join(", ");
  return file(
    club,
    message("contracts", `Unless you renew them, these contracts end with the season: ${names}.`),
  );
}
