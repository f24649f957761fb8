import { InvalidArgumentError, Option } from "commander";
import { UserError } from "./userError.js";

export const DATA_FOLDER = "roundkeeper-data";
export const DEFAULT_PORT = 5000;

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

/** Refuses a simulation that would run for more than some minutes. */
export function assertWork(option: string, asked: number, workOfOne: number, limit: number): void {
  const most = Math.max(Math.floor(limit / workOfOne), 1);
  if (asked > most)
    throw new UserError(`${option} ${asked} is too much work at this size: the most is ${most}.`);
}
