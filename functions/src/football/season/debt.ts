import { file, isNpc, type Club } from "../club/club.js";
import { formatAmount, randomFor } from "../../core/index.js";
import { weeksPassed } from "../clock/calendar.js";
import { withFreeAgentsAdded } from "../club/auction.js";
import { isInDebt, weeksOfCash, wageBill, weeklyIncome } from "../club/finances.js";
import { offersFor } from "../club/openOffers.js";
import { message } from "../club/paperwork.js";
import { withYouthIntake } from "./seasonEnd.js";

/** A chairman hears when his cash will last this many weeks. */
const WARNINGS_AT = [8, 4, 1];
/** Administrators cut the wages to this share of the income, so that the rest pays the debt off. */
const WAGES_LEFT = 0.85;

/** Counts the weeks in debt, warns a chairman, and in the end lets the administrators in. */
export function withDebtsMinded(before: Club): Club {
  const club = { ...before, debtWeeks: isInDebt(before) ? before.debtWeeks + 1 : 0 };
  const { debtWeeks } = club.settings.finance;
  if (club.debtWeeks > debtWeeks) return withWagesCut(club);
  if (isNpc(club)) return club;
  if (club.debtWeeks === 1) {
    const text = `The club is £${formatAmount(-club.cash)} in debt, and cannot bid or sign until that is paid. List players to raise cash and cut the wages. After ${debtWeeks} weeks in debt, administrators let the best paid go.`;
    return file(club, message("finances", text));
  }
  const weeks = weeksOfCash(club);
  if (isInDebt(club) || weeks === null || !WARNINGS_AT.includes(weeks)) return club;
  const text = `Wages are above income: the cash will last ${weeks} more week${weeks === 1 ? "" : "s"}. A club in debt cannot bid or sign.`;
  return file(club, message("finances", text));
}

/** One player a week leaves without a pay-off. A youth player fills any gap. One who has an offer may still be sold. */
function withWagesCut(club: Club): Club {
  if (wageBill(club.players) <= weeklyIncome(club) * WAGES_LEFT) return club;
  const [dearest] = club.players
    .filter(({ id }) => offersFor(club, id).length === 0)
    .sort((a, b) => b.contract.salary - a.contract.salary);
  if (!dearest) return club;
  const random = randomFor(club.seed, "administration", club.id, weeksPassed(club));
  const text = `The administrators have let ${dearest.name} go, which saves £${formatAmount(dearest.contract.salary)} a week. They stop once wages are well below income.`;
  const cut = withYouthIntake(random, withFreeAgentsAdded(club, [dearest]), club.settings.squad.fewest);
  return file(cut, message("finances", text));
}
