// Payoff assessment (Sarin and Vahid, 1999), with a logit choice (McKelvey and Palfrey, 1995).
import { z } from "zod";

export const learningSchema = z
  .strictObject({
    step: z.number().min(0).max(1).describe("How far an assessment moves towards each payoff"),
    precision: z.number().min(0).max(100).describe("How surely the best is chosen; at 0, all are as likely"),
  })
  .partial();
export type Learning = z.infer<typeof learningSchema>;

/** Round figures, which are not fitted to data from people. */
export const LEARNING = { step: 0.5, precision: 8 } as const;

/** One thing that a bot can choose. Choices of one kind share what has been learned. */
export interface Prospect {
  readonly kind: string;
  /** The payoff that it expects before any experience. */
  readonly guess: number;
}

export class Learner {
  private readonly step: number;
  private readonly precision: number;

  /** @param stake Payoffs are weighed against it, so that the unit of money does not matter. */
  constructor(
    readonly corrections: Readonly<Record<string, number>>,
    learning: Learning | undefined,
    stake: number,
  ) {
    this.step = learning?.step ?? LEARNING.step;
    this.precision = (learning?.precision ?? LEARNING.precision) / Math.max(stake, 1);
  }

  assess({ kind, guess }: Prospect): number {
    return guess + (this.corrections[kind] ?? 0);
  }

  /** The odds of a choice that is assessed this many points above another. */
  oddsAt(gap: number): number {
    return Math.exp(this.precision * gap);
  }

  /** Its corrections after these payoffs. */
  after(outcomes: readonly (readonly [Prospect, payoff: number])[]): Record<string, number> {
    const learned = { ...this.corrections };
    for (const [{ kind, guess }, payoff] of outcomes) {
      const old = learned[kind] ?? 0;
      learned[kind] = Math.round(1000 * (old + this.step * (payoff - guess - old))) / 1000 || 0;
    }
    return learned;
  }
}
