import { z } from "zod";
import { LIMITS } from "./limits.js";
import { ok, refuse, type Result } from "./result.js";

/** How many actions each sender has had accepted for consideration in the current window. */
export const rateSchema = z.object({
  window: z.number(),
  senders: z.array(z.object({ uid: z.string(), count: z.number() })),
});
export type Rate = z.infer<typeof rateSchema>;

export const NO_RATE: Rate = { window: 0, senders: [] };

/** Counts an action by the time it was written, so a backlog is not mistaken for a flood. */
export function countAction(rate: Rate, uid: string, at: number, limit: number): Result<Rate> {
  const window = Math.max(rate.window, Math.floor(at / LIMITS.rateWindowMs));
  const senders = window === rate.window ? rate.senders : [];
  const count = senders.find((sender) => sender.uid === uid)?.count ?? 0;
  if (count >= limit) {
    const seconds = LIMITS.rateWindowMs / 1000;
    return refuse("too-fast", `You sent more than ${limit} actions in ${seconds} seconds. Wait a moment.`, {
      limit,
      seconds,
    });
  }
  if (count === 0 && senders.length >= LIMITS.sendersPerWindow) {
    // Misra and Gries's summary: all counts fall by one. It keeps the busiest, and never counts too many.
    const fewer = senders.map((sender) => ({ ...sender, count: sender.count - 1 }));
    return ok({ window, senders: fewer.filter((sender) => sender.count > 0) });
  }
  return ok({
    window,
    senders: [...senders.filter((sender) => sender.uid !== uid), { uid, count: count + 1 }],
  });
}
