import { sumOf } from "../../core/money.js";
import type { Club } from "../club/club.js";
import { wageBill, weeklyIncome } from "../club/finances.js";
import { bidsOf, poundsBid } from "../transfers/openOffers.js";

/** Cash that no open bid has a claim on. */
export const spareCash = (club: Club): number => club.cash - poundsBid(club);

/** The weekly wages that a club could keep up with this much cash. Debt lowers them, until it is paid off. */
export function wageBudget(club: Club, cash: number): number {
  return weeklyIncome(club) + cash / club.settings.npc.savingsWeeks;
}

/** Whether an NPC club could pay this fee and salary if every bid that it has open were accepted too. */
export function canAfford(club: Club, fee: number, salary: number): boolean {
  const cashLeft = spareCash(club) - fee;
  const wages = wageBill(club.players) + sumOf(bidsOf(club), (offer) => offer.salary) + salary;
  return cashLeft >= 0 && wages <= wageBudget(club, cashLeft);
}
