const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

/** With thousands separators and a true minus sign. */
export function number(value: number): string {
  return numbers.format(value + 0).replace("-", "−");
}

export function signed(value: number): string {
  return value > 0 ? `+${number(value)}` : number(value);
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

/** "1 move", "2 moves". */
export function count(amount: number, noun: string): string {
  return `${number(amount)} ${noun}${Math.abs(amount) === 1 ? "" : "s"}`;
}

/** "counter-attack" and "sprintSpeed" as words. */
export function words(id: string): string {
  const spaced = id.replaceAll("-", " ").replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

/** Joins the parts that are there. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
