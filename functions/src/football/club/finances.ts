import { percentOf, sumOf } from "../../core/index.js";
import { seasonNumber, weekOf } from "../clock/calendar.js";
import { calculateSalary } from "../players/salary.js";
import { file, type Club } from "./club.js";
import type { LedgerLine } from "./paperwork.js";
import type { SquadPlayer } from "./squadPlayer.js";

/** An age at which salaries have not begun to fall. */
const PRIME_AGE = 25;

type Earner = Pick<Club, "stadium" | "strength" | "settings">;

/** Sponsors go by the strength at founding. Were it today's, wages and income would drive each other up. */
function incomeLines({ stadium, strength, settings }: Earner): LedgerLine[] {
  const { gatePerSeat, sponsorSalaries } = settings.finance;
  const salary = calculateSalary({ overall: strength, age: PRIME_AGE }, settings.players);
  return [
    {
      kind: "gate",
      about: `${stadium.capacity} seats at £${gatePerSeat}`,
      amount: stadium.capacity * gatePerSeat,
    },
    { kind: "sponsorship", about: "Sponsors", amount: Math.round(salary * sponsorSalaries) },
  ];
}

export function weeklyIncome(club: Earner): number {
  return sumOf(incomeLines(club), (line) => line.amount);
}

export function wageBill(players: readonly SquadPlayer[]): number {
  return sumOf(players, (player) => player.contract.salary);
}

export function weeklyLines(club: Club): LedgerLine[] {
  const wages = 0 - wageBill(club.players);
  return [...incomeLines(club), { kind: "wages", about: `${club.players.length} players`, amount: wages }];
}

/** The only way in which a club's cash changes. */
export function book(club: Club, ...lines: LedgerLine[]): Club {
  const balance = club.cash + sumOf(lines, (line) => line.amount);
  return file({ ...club, cash: balance }, { kind: "ledger", lines, balance });
}

export const isInDebt = (club: Club): boolean => club.cash < 0;

/** A share of the wages that his contract has yet to pay. */
export function releaseCost(club: Club, { contract }: SquadPlayer): number {
  const { calendar, finance } = club.settings;
  const weeksLeft = (contract.lastSeason - seasonNumber(club) + 1) * calendar.weeksPerSeason - weekOf(club);
  return percentOf(contract.salary * weeksLeft, finance.releaseShare);
}
