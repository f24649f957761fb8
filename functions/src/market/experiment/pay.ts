import { codeFor, percentOf } from "../../core/index.js";
import type { Pay } from "./design.js";
import type { Payment } from "./documents.js";
import type { Experiment } from "./experiment.js";
import type { Participant } from "./participant.js";

const COMPLETION_CODE_LENGTH = 8;

/** `count` times a decimal rate, in hundredths, without float error: 35 points at 0.015 are 53 cents. */
export function centsOf(rate: number, count = 1): number {
  return percentOf(count * 10_000, rate);
}

/** A negative score costs nobody their show-up fee. */
export function paymentFor(points: number, { currency, showUpFee, perPoint, maxBonus }: Pay): Payment {
  const earned = centsOf(perPoint, Math.max(points, 0));
  const bonus = maxBonus === undefined ? earned : Math.min(earned, centsOf(maxBonus));
  return { currency, showUpFee, bonus: bonus / 100, total: (centsOf(showUpFee) + bonus) / 100 };
}

/** Null while it is still open, and for someone who walked out of the lobby. */
export function paymentOf({ status, points }: Participant, pay: Pay): Payment | null {
  if (status === "finished" || status === "dropped-out") return paymentFor(points ?? 0, pay);
  return status === "released" || status === "removed" ? paymentFor(0, pay) : null;
}

/** A dropout gets a code of their own, never the one that the platform approves by itself. */
export function completionCodeOf({ id, status }: Participant, { design, secret }: Experiment): string | null {
  if (status !== "finished" && status !== "released" && status !== "dropped-out") return null;
  const fixed = status === "dropped-out" ? undefined : design.completionCodes[status];
  return fixed ?? codeFor(COMPLETION_CODE_LENGTH, secret, "completion", id);
}
