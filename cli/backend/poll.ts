import { setTimeout } from "node:timers/promises";
import { UserError } from "../userError.js";

const PATIENCE_SECONDS = 150;

/** Asks again until `test` returns something. */
export async function poll<T>(what: string, test: () => Promise<T | undefined | false>): Promise<T> {
  for (const end = Date.now() + PATIENCE_SECONDS * 1000; Date.now() < end; await setTimeout(50)) {
    const value = await test();
    if (value !== undefined && value !== false) return value;
  }
  throw new UserError(`Waited ${PATIENCE_SECONDS} seconds for ${what}. Are the functions running?`);
}
