import type { Data } from "../core/input.js";
import { expiry } from "./actions.js";
import { isGone } from "./deletion.js";
import { describeError, type Env } from "./env.js";
import { isPermanent, type Doc, type Write } from "./store.js";
import { transact, type Transaction } from "./transaction.js";

/** A piece of fanned-out work. Its id is fixed by what it is for, so it cannot be created twice. */
export function jobWrite(path: string, data: Data, now: number): Write {
  return { op: "create", path, data: { ...data, status: "pending", createdAt: new Date(now) } };
}

/**
 * Does a pending job and marks it `done`, with any fields that `work` returns, in one commit. `work` may first
 * commit transactions of its own, if they are safe to repeat. A crash marks the job `failed`, with the cause.
 */
export async function runJob(
  env: Env,
  path: string,
  work: (tx: Transaction, job: Doc) => Promise<Data | void>,
): Promise<void> {
  const finish = (task: typeof work | undefined, outcome: Data): Promise<void> =>
    transact(env, async (tx) => {
      const job = await tx.get(path);
      if (job?.data.status !== "pending") return;
      const report = await task?.(tx, job);
      tx.write({ op: "update", path, data: { ...report, ...outcome }, ifVersion: job.version });
    });
  try {
    await finish(work, { status: "done", ...expiry(env.now()) });
  } catch (error) {
    if (!isPermanent(error)) throw error;
    if (await isGone(env.store, path)) return;
    const details = describeError(error);
    env.log("error", "job-failed", { path, ...details });
    await finish(undefined, { status: "failed", error: details.error });
  }
}
