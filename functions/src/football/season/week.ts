import { file, trainingFor, isNpc, weeksUnseen, isAway, type Club } from "../club/club.js";
import { opensSeason, isWindowOpen, weeksPassed, weekOf } from "../clock/calendar.js";
import { seasonsLeft } from "../club/contracts.js";
import { book, weeklyLines } from "../club/finances.js";
import { withOldOffersEnded } from "../club/openOffers.js";
import { message } from "../club/paperwork.js";
import { searchesThisWeek } from "../npc/buying.js";
import { withDebtsMinded } from "./debt.js";
import { endSeason } from "./seasonEnd.js";

/** What a new week brings to one club, whose tick is the one that opens it. */
export function openWeek(before: Club): Club {
  const inSeason = opensSeason(before) ? endSeason(before) : before;
  const reason = isWindowOpen(before) ? "It had no answer in time." : "The transfer window has closed.";
  const paid = book(withOldOffersEnded(inSeason, "expired", reason), ...weeklyLines(inSeason));
  const club = withDebtsMinded(withCaretakerNotice(withContractWarning(trained(paid))));
  return { ...club, withdrawnBy: [], searchesLeft: searchesThisWeek(club) };
}

/** A drill shows on the team sheet instead. */
function trained(club: Club): Club {
  const focus = trainingFor(club, weeksPassed(club));
  if (focus === "skills") return { ...club, skillWeeks: club.skillWeeks + 1 };
  if (focus !== "rest") return club;
  const { fitness, training } = club.settings;
  const players = club.players.map((player) => ({
    ...player,
    fitness: Math.min(fitness.cap, player.fitness + training.rest),
  }));
  return { ...club, players };
}

function withCaretakerNotice(club: Club): Club {
  const { awayWeeks } = club.settings.squad;
  if (isNpc(club) || weeksUnseen(club) !== awayWeeks) return club;
  const text = `You have been away for ${awayWeeks} weeks. Until your next move a caretaker picks the side, and renews the contracts that the club can use and afford.`;
  return file(club, message("club", text));
}

/** The last reminder comes this many weeks before the season's last. */
const LAST_WARNING = 2;

/** Nobody renews a contract for a chairman who is there, so he is reminded in good time. */
function withContractWarning(club: Club): Club {
  const { calendar, squad } = club.settings;
  const weeks = [squad.warningWeeks, LAST_WARNING].map((before) =>
    Math.max(1, calendar.weeksPerSeason - before),
  );
  if (isNpc(club) || isAway(club) || !weeks.includes(weekOf(club))) return club;
  const ending = club.players.filter(({ contract }) => seasonsLeft(club, contract) === 1);
  if (ending.length === 0) return club;
  const names = ending.map(({ name }) => name).join(", ");
  return file(
    club,
    message("contracts", `Unless you renew them, these contracts end with the season: ${names}.`),
  );
}
