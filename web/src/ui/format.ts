import { intl, number } from "./text.js";

export { number };

export function signed(value: number): string {
  return value > 0 ? `+${number(value)}` : number(value);
}

export function percent(chance: number): string {
  return intl.formatNumber(chance, { style: "percent" });
}

/** In the currency's own unit: "$2.50", but "¥514". */
export function money(amount: number, currency: string, mostDecimals?: number): string {
  return /^[A-Z]{3}$/i.test(currency)
    ? intl.formatNumber(amount, { style: "currency", currency, maximumFractionDigits: mostDecimals })
    : `${number(amount, mostDecimals ?? 2)} ${currency}`;
}

export function dateTime(time: number): string {
  return intl.formatDate(time, { dateStyle: "medium", timeStyle: "short" });
}

/** "Ann, Bo and Cas". */
export function list(items: readonly string[]): string {
  return intl.formatList(items);
}

/** Joins the parts that are there. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
