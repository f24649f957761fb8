import type { Data } from "../../core/index.js";

/**
 * Whether a `groupRounds` document holds other dice than the server has applied. It never does after the
 * server's own write. This file imports no rules, since it is loaded on every cold start.
 */
export function hasUnappliedDice(data: Data): boolean {
  const applied = data.appliedDice as Data | null | undefined;
  return ["pluvial", "fluvial"].some(
    (hazard) => (data[`${hazard}FloodIntensity`] ?? null) !== (applied?.[hazard] ?? null),
  );
}
