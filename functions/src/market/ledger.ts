import { z } from "zod";
import { sumOf } from "../core/index.js";

export const lineSchema = z.object({
  reason: z.enum([
    ...(["top-up", "results-top-up"] as const),
    ...(["product", "warrant", "certificate", "sales", "warrant-refund", "rewards-paid"] as const),
    ...(["purchases", "value", "challenge-fees", "rewards"] as const),
  ]),
  count: z.int().describe("How many items or challenges the line covers"),
  amount: z.int().describe("The change in the capital or wallet"),
  points: z.int().describe("The change in the score"),
});
export type Line = z.infer<typeof lineSchema>;
type Reason = Line["reason"];

/** Money that counts towards the score, with an amount for each item. No items, no line. */
export function payment(reason: Reason, amounts: readonly number[]): Line[] {
  const amount = sumOf(amounts, (each) => each);
  return amounts.length === 0 ? [] : [{ reason, count: amounts.length, amount, points: amount }];
}

/** Money that is not score. */
export function topUp(reason: "top-up" | "results-top-up", amount: number): Line[] {
  return amount === 0 ? [] : [{ reason, count: 1, amount, points: 0 }];
}

/** Score that is not money: what items are worth to their buyer. */
export function enjoyment(values: readonly number[]): Line[] {
  return payment("value", values).map((line) => ({ ...line, amount: 0 }));
}

interface Account {
  readonly balance: number;
  readonly ledger: readonly Line[];
}

/** The only way that a balance changes, so that it always equals its lines. */
export function book<A extends Account>(account: A, lines: readonly Line[]): A {
  return {
    ...account,
    balance: account.balance + sumOf(lines, (line) => line.amount),
    ledger: [...account.ledger, ...lines],
  };
}

export function scoreOf({ ledger }: Account): number {
  return sumOf(ledger, (line) => line.points);
}

export function openingBalanceOf({ balance, ledger }: Account): number {
  return balance - sumOf(ledger, (line) => line.amount);
}
