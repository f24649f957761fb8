import { setTimeout } from "node:timers/promises";
import { UserError } from "../userError.js";

const PATIENCE_SECONDS = 150;

/** Asks again, less and less often, until `test` returns something. */
export async function poll<T>(what: string, test: () => Promise<T | undefined | false>): Promise<T> {
  const deadline = Date.now() + PATIENCE_SECONDS * 1000;
  for (let pause = 20; Date.now() < deadline; pause = Math.min(pause * 1.3, 250)) {
    const value = await test();
    if (value !== undefined && value !== false) return value;
    await setTimeout(pause);
  }
  throw new UserError(`Waited ${PATIENCE_SECONDS} seconds for ${what}. Are the functions running?`);
}
