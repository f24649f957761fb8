// Checksums, by which `audit` finds damage in what older rules wrote and today's cannot work out again.
import { hash } from "node:crypto";
import { stringify } from "safe-stable-stringify";
import type { Data } from "../core/input.js";

export function sealOf(text: string): string {
  return hash("sha256", text, "base64url").slice(0, 12);
}

/** Firestore does not keep the order of fields. The runtime's own notices are no part of the view. */
export function sealOfView({ refusal, halted, resealed, ...view }: Data): string {
  return sealOf(stringify(view));
}

/** A finished view that is changed on purpose, such as to take out a name, carries its own seal from then on. */
export const resealed = (view: Data): Data => ({ ...view, resealed: sealOfView(view) });
