// An entry point of its own, so that a player's screen can write amounts without loading the file formats.

/** How a report speaks to its reader. The app and the commands each bring their own `t`, over the same catalogue. */
export interface Wording {
  readonly locale: string;
  /** Words an ICU message. Its English is the key in the catalogue, so it must be a literal. */
  readonly t: (english: string, values?: Record<string, string | number>) => string;
}

export type Format = (value: number) => string;

/** As the locale writes numbers, with a true minus sign and no "−0". */
export function formatIn(locale: string, options: Intl.NumberFormatOptions): Format {
  const format = new Intl.NumberFormat(locale, { signDisplay: "negative", ...options });
  return (value) => format.format(value).replace("-", "−");
}

/** Whole amounts. `currency` is an ISO code such as "EUR", a word such as "coins", or nothing. */
export function amountsIn(locale: string, currency?: string, options: Intl.NumberFormatOptions = {}): Format {
  const whole = { maximumFractionDigits: 0, ...options };
  if (currency && /^[A-Z]{3}$/.test(currency))
    return formatIn(locale, { ...whole, style: "currency", currency });
  const plain = formatIn(locale, whole);
  return currency ? (value) => `${plain(value)}\u00A0${currency}` : plain;
}

/** A seat without a name goes by its id. One like "p3" or "t1p3" is no word for people, and becomes "Player 3". */
export function seatName({ seat, name }: { seat: string; name: string }, { t }: Pick<Wording, "t">): string {
  const number = name === seat ? /^(?:t\d+)?p(\d+)$/.exec(seat)?.[1] : undefined;
  return number ? t("Player {number}", { number }) : name;
}

type Hazards = { readonly parameters: Readonly<Record<"pluvial" | "fluvial", { readonly name?: string }>> };

/** Whether a flood scenario leaves its hazards as they are. One that renames either is worded without water. */
export const isAboutWater = ({ parameters }: Hazards): boolean =>
  !parameters.pluvial.name && !parameters.fluvial.name;

export function hazardName(
  { parameters }: Hazards,
  hazard: "pluvial" | "fluvial",
  { t }: Pick<Wording, "t">,
): string {
  return parameters[hazard].name ?? (hazard === "pluvial" ? t("Rain") : t("River"));
}
