import { opensSeason, weekOf } from "../clock/calendar.js";
import { isWindowOpen } from "../clock/window.js";
import { file, isNpc, type Club } from "../club/club.js";
import { seasonsLeft } from "../club/contracts.js";
import { book, weeklyLines } from "../club/finances.js";
import { message } from "../club/paperwork.js";
import { searchesThisWeek } from "../npc/buying.js";
import { withOldOffersEnded } from "../transfers/openOffers.js";
import { endSeason } from "./seasonEnd.js";

/** What a new week brings to one club, whose tick is the one that opens it. */
export function openWeek(before: Club): Club {
  const inSeason = opensSeason(before) ? endSeason(before) : before;
  const reason = isWindowOpen(before) ? "It had no answer in time." : "The transfer window has closed.";
  const club = withContractWarning(
    book(withOldOffersEnded(inSeason, "expired", reason), ...weeklyLines(inSeason)),
  );
  return { ...club, searchesLeft: searchesThisWeek(club) };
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
