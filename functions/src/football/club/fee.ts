import type { OfferSettings } from "../settings/transferSettings.js";

const THOUSAND = 1000;
const TENTH_OF_MILLION = 100_000;

/** A large amount goes up to the next step, and a small one to the nearest, half up. */
export function roundOffer(amount: number, { smallStep, largeAbove, largeStep }: OfferSettings): number {
  return amount > largeAbove
    ? Math.ceil(amount / largeStep) * largeStep
    : Math.round(amount / smallStep) * smallStep;
}

/** The largest amount up to this one that `roundOffer` can give. */
export function roundOfferDown(amount: number, { smallStep, largeAbove, largeStep }: OfferSettings): number {
  const step = amount > largeAbove ? largeStep : smallStep;
  return Math.floor(amount / step) * step;
}

/** £1m, £23.5m, £750k, £500. The unit is chosen after rounding, so 999,500 is £1m and not £1000k. */
export function shortFee(amount: number): string {
  const pounds = Math.round(Math.abs(amount));
  const sign = amount < 0 && pounds > 0 ? "-" : "";
  const thousands = Math.round(pounds / THOUSAND);
  if (pounds < THOUSAND) return `${sign}£${pounds}`;
  if (thousands < THOUSAND) return `${sign}£${thousands}k`;
  return `${sign}£${Math.round(pounds / TENTH_OF_MILLION) / 10}m`;
}
