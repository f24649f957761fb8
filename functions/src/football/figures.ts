import { show } from "../core/index.js";

const RANGES = {
  overall: [0, 100],
  potential: [0, 100],
  clubRating: [0, 100],
  age: [14, 60],
  fitness: [0, 100],
  stamina: [0, 100],
  base: [-100, 100],
  amount: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
} as const;

/** The formulas are public, and a NaN that got through them would end up in someone's accounts. */
export function checkedFigure(
  name: keyof typeof RANGES,
  figure: unknown,
  [lowest, highest]: readonly [number, number] = RANGES[name],
): number {
  if (typeof figure === "number" && figure >= lowest && figure <= highest) return figure;
  const shown = typeof figure === "bigint" ? `${figure}n` : show(figure);
  throw new RangeError(`${name} must be a number from ${lowest} to ${highest}, but is ${shown}`);
}
