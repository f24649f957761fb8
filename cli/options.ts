import { InvalidArgumentError, Option } from "commander";

export const jsonOption = (): Option => new Option("--json", "print one JSON value and nothing else");

export const seedOption = (): Option =>
  new Option("--seed <text>", "the same seed gives the same run").default("1");

/** An argument parser for a whole number within bounds. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}
