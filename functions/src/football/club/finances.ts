import { formatAmount, percentOf, sumOf, type Refused } from "../../core/index.js";
import { seasonNumber, weekOf } from "../clock/calendar.js";
import { momentumOf } from "../league/form.js";
import { calculateSalary } from "../players/salary.js";
import { refuse } from "../refusals.js";
import { foundingSeats } from "../staff/stadium.js";
import { shortFee } from "../transfers/fee.js";
import { file, type Club } from "./club.js";
import type { LedgerLine } from "./paperwork.js";
import type { SquadPlayer } from "./squadPlayer.js";

/** An age at which salaries have not begun to fall. */
const PRIME_AGE = 25;

type Earner = Pick<Club, "stadium" | "strength" | "settings" | "division" | "form">;

/** However low its division, this share of a club's supporters stay. */
const LOYAL_SHARE = 0.6;

/**
 * The seats that a club sells in a week. Without a league that is all of them. In one, a ground of 20,000 in
 * Division 2 draws 20,000 × 0.93 = 18,600 on level form, and would draw half as many again after six wins.
 */
export function crowdOf(club: Earner): number {
  const { stadium, settings, division, form = [] } = club;
  if (!settings.league) return stadium.capacity;
  const { crowdPerDivision, crowdSwing } = settings.league;
  const forDivision = Math.max(LOYAL_SHARE, crowdPerDivision ** ((division ?? 1) - 1));
  const demand = foundingSeats(club, settings.players) * forDivision * (1 + crowdSwing * momentumOf(form));
  return Math.min(stadium.capacity, Math.round(demand));
}

/** Sponsors go by the strength at founding. Were it today's, wages and income would drive each other up. */
function incomeLines(club: Earner): LedgerLine[] {
  const { finance, players, league } = club.settings;
  const salary = calculateSalary({ overall: club.strength, age: PRIME_AGE }, players);
  const crowd = crowdOf(club);
  const seats = league ? `${formatAmount(crowd)} of ${formatAmount(club.stadium.capacity)}` : crowd;
  return [
    { kind: "gate", about: `${seats} seats at £${finance.gatePerSeat}`, amount: crowd * finance.gatePerSeat },
    { kind: "sponsorship", about: "Sponsors", amount: Math.round(salary * finance.sponsorSalaries) },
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

/** How many more weeks its cash pays for. Null while income covers the wages. */
export function weeksOfCash(club: Club): number | null {
  const loss = wageBill(club.players) - weeklyIncome(club);
  return loss > 0 ? Math.max(0, Math.floor(club.cash / loss)) : null;
}

/** Why a club cannot pay for something. Its rivals may read the answer, so it never gives the club's cash. */
export function whyCannotPay(club: Club, amount: number): Refused | undefined {
  if (amount <= club.cash) return undefined;
  return refuse("not-enough-cash", `${club.name} cannot pay ${shortFee(amount)}.`, {
    club: club.name,
    amount,
  });
}

/** A move may name the amount that its sender was shown, and is then refused rather than carried out at another. */
export function whyNotAsShown(shown: number | undefined, amount: number): Refused | undefined {
  if (shown === undefined || shown === amount) return undefined;
  const text = `The amount is now £${formatAmount(amount)}, not £${formatAmount(shown)}.`;
  return refuse("terms-changed", text, { amount, shown });
}

/** A share of the wages that his contract has yet to pay. */
export function releaseCost(club: Club, { contract }: SquadPlayer): number {
  const { calendar, finance } = club.settings;
  const weeksLeft = (contract.lastSeason - seasonNumber(club) + 1) * calendar.weeksPerSeason - weekOf(club);
  return percentOf(contract.salary * weeksLeft, finance.releaseShare);
}
