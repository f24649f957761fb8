import { percentOf } from "../../core/index.js";
import { roleSchema, type Role } from "../player.js";
import type { Design, Pay, Treatment } from "./design.js";
import type { Payment } from "./participant.js";
import { groupSizeOf, settingsOf } from "./treatments.js";

/** 2 for dollars, 0 for yen, 3 for dinars. A currency of the study's own, such as "credits", has 2. */
export function decimalsOf(currency: string): number {
  if (!/^[a-z]{3}$/i.test(currency)) return 2;
  const format = new Intl.NumberFormat("en", { style: "currency", currency });
  return format.resolvedOptions().maximumFractionDigits ?? 2;
}

/** `count` times an amount in the currency's smallest unit, without float error: 35 × 0.015 are 53 cents. */
export function unitsOf(amount: number, decimals: number, count = 1): number {
  return percentOf(count * 100 * 10 ** decimals, amount);
}

/** What someone with this score is owed. A negative one costs nobody their show-up fee. */
export function paymentFor(
  points: number,
  pay: Pay,
  role?: Role,
  decimals = decimalsOf(pay.currency),
): Payment {
  const rate = (role && pay.perPointByRole?.[role]) ?? pay.perPoint;
  const earned = unitsOf(rate, decimals, Math.max(points + (pay.startingPoints ?? 0), 0));
  const bonus = pay.maxBonus === undefined ? earned : Math.min(earned, unitsOf(pay.maxBonus, decimals));
  const fee = unitsOf(pay.showUpFee, decimals);
  const unit = 10 ** decimals;
  return { currency: pay.currency, showUpFee: fee / unit, bonus: bonus / unit, total: (fee + bonus) / unit };
}

interface Terms {
  readonly design: Design;
  readonly decimals: number;
}

/** A fee with no bonus, for someone who did not play to the end. */
export function feeOf({ design, decimals }: Terms, fee = design.pay.showUpFee): Payment {
  return paymentFor(0, { ...design.pay, showUpFee: fee, startingPoints: 0 }, undefined, decimals);
}

/** No score can pass this: every item sold at the top price, or bought at the lowest with the best outcome. */
function mostPoints(design: Design, treatment: Treatment, role: Role): number {
  const { producers, consumers } = groupSizeOf(design, treatment);
  const byBlock = settingsOf(design, treatment).map((settings) => {
    const { price, lowPrice = price, priceRange } = settings;
    const { min, max } = priceRange ?? { min: Math.min(price, lowPrice), max: Math.max(price, lowPrice) };
    const bestItem = Math.max(settings.highValue, settings.lowValue + settings.challengeReward) - min;
    return (
      settings.rounds *
      (role === "producer" ? consumers * (max + settings.warrantPremium) : producers * bestItem)
    );
  });
  return Math.max(...byBlock);
}

/** The most that one participant can be owed, in the smallest unit. The budget sets it aside for each. */
export function mostOwed({ design, decimals }: Terms): number {
  const totals = design.treatments.flatMap((treatment) =>
    roleSchema.options.map(
      (role) => paymentFor(mostPoints(design, treatment, role), design.pay, role, decimals).total,
    ),
  );
  return unitsOf(Math.max(...totals), decimals);
}

/** In the smallest unit. Undefined for a study that pays nothing. */
export function budgetOf(terms: Terms): number | undefined {
  const { pay, maxParticipants } = terms.design;
  return pay.budget === undefined
    ? maxParticipants * mostOwed(terms) || undefined
    : unitsOf(pay.budget, terms.decimals);
}
