import { formatAmount, percentOf, sumOf, type Refused } from "../../core/index.js";
import { seasonNumber, weekOf } from "../clock/calendar.js";
import { momentumOf } from "./form.js";
import { calculateSalary } from "../players/salary.js";
import { refuse } from "../refusals.js";
import { foundingSeats } from "../staff/stadium.js";
import { shortFee } from "./fee.js";
import { file, isNpc, type Club } from "./club.js";
import type { LedgerLine } from "./paperwork.js";
import type { SquadPlayer } from "./squadPlayer.js";
import { matchesInSeason } from "../settings/rounds.js";

/** An age at which salaries have not begun to fall. */
const PRIME_AGE = 25;

/** However low its division, this share of a club's supporters stay. */
const LOYAL_SHARE = 0.6;

/**
 * The seats that a club sells. Without a league that is all of them. In one, a following that would fill 20,000 seats
 * draws 20,000 × 0.93 = 18,600 in Division 2 on level form, and half as many again after six wins, if they fit.
 */
export function crowdOf({ stadium, settings, division, form, following }: Club): number {
  if (!settings.league) return stadium.capacity;
  const { crowdPerDivision, crowdSwing } = settings.league;
  const forDivision = Math.max(LOYAL_SHARE, crowdPerDivision ** ((division ?? 1) - 1));
  const followers = foundingSeats({ strength: following }, settings.players);
  return Math.min(
    stadium.capacity,
    Math.round(followers * forDivision * (1 + crowdSwing * momentumOf(form))),
  );
}

/** A season's gate money for one seat, over the season's home matches: £3 × 52 / 19 is £8. */
export function ticketPrice({ settings: { finance, calendar, league } }: Club): number {
  const homeMatches = league ? matchesInSeason(calendar, league.divisionSize) / 2 : calendar.weeksPerSeason;
  return Math.round((finance.gatePerSeat * calendar.weeksPerSeason) / homeMatches);
}

export function gateLine(club: Club, crowd: number): LedgerLine {
  const price = ticketPrice(club);
  return { kind: "gate", about: `${formatAmount(crowd)} seats at £${price}`, amount: crowd * price };
}

/** Sponsors go by its following. Were it today's team rating, wages and income would drive each other up. */
function sponsorship({ following, settings }: Club): number {
  const salary = calculateSalary({ overall: following, age: PRIME_AGE }, settings.players);
  return Math.round(salary * settings.finance.sponsorSalaries);
}

/** Over a season, at today's crowd. An NPC club outside its world's league has no gate. */
export function weeklyIncome(club: Club): number {
  const isOutside = club.settings.league && club.division === null && isNpc(club);
  return sponsorship(club) + (isOutside ? 0 : crowdOf(club) * club.settings.finance.gatePerSeat);
}

export function wageBill(players: readonly SquadPlayer[]): number {
  return sumOf(players, (player) => player.contract.salary);
}

export function weeklyLines(club: Club): LedgerLine[] {
  return [
    ...(club.settings.league ? [] : [gateLine(club, crowdOf(club))]),
    { kind: "sponsorship", about: "Sponsors", amount: sponsorship(club) },
    { kind: "wages", about: `${club.players.length} players`, amount: 0 - wageBill(club.players) },
  ];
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
