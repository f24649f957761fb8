/** A decimal as the exact fraction that its shortest spelling means: 2.5 is 25/10, and 1e-7 is 1/10,000,000. */
function fractionOf(value: number): { top: bigint; bottom: bigint } {
  const [mantissa = "0", exponent = "0"] = String(value).split("e");
  const [whole = "0", decimals = ""] = mantissa.split(".");
  const shift = Number(exponent) - decimals.length;
  return {
    top: BigInt(whole + decimals) * 10n ** BigInt(Math.max(shift, 0)),
    bottom: 10n ** BigInt(Math.max(-shift, 0)),
  };
}

/** `percent` of a whole amount, without float error. Halves round up, away from zero. */
export function percentOf(amount: number, percent: number): number {
  if (percent === 0) return 0;
  const { top, bottom } = fractionOf(percent);
  const product = BigInt(amount) * top;
  const divisor = bottom * 100n;
  const size = ((product < 0n ? -product : product) * 2n + divisor) / (divisor * 2n);
  return Number(product < 0n ? -size : size);
}

export function sumOf<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

/** Made on first use: it takes as long as a thousand calls, and a cold start may need none. */
let amounts: Intl.NumberFormat | undefined;

/** 12000 → "12,000", whatever the server's locale. */
export function formatAmount(amount: number): string {
  amounts ??= new Intl.NumberFormat("en-US", { maximumFractionDigits: 20, signDisplay: "negative" });
  return amounts.format(amount);
}
