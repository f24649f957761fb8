import type { Refusal } from "../functions/src/core/index.js";

/** What the server made of an input. */
export type Receipt<Result = unknown> =
  | { readonly status: "applied"; readonly result: Result }
  | { readonly status: "refused" | "failed"; readonly refusal: Refusal };

export class RefusedError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** An applied input's result. Throws `RefusedError` for any other, for code that cannot go on without it. */
export async function resultOf<Result>(receipt: Promise<Receipt<Result>>): Promise<Result> {
  const settled = await receipt;
  if (settled.status === "applied") return settled.result;
  throw new RefusedError(settled.refusal);
}
