import { z } from "zod";
import { NO_RATE, rateSchema } from "../../core/rate.js";
import { refusalSchema } from "../../core/result.js";
import { UnreadableState, type Doc } from "../store.js";

/** What the runtime keeps beside a game's state. None of it is logged, since none of it affects a replay. */
const bookkeepingSchema = z.object({
  rate: rateSchema,
  halted: refusalSchema.nullable(),
  /** A handler is working through a backlog; until this time the others leave it alone. */
  busyUntil: z.number(),
  /** Field changes that had to wait, with the time of the host's write, which the server's own has hidden. */
  waiting: z.array(z.object({ id: z.string(), values: z.string(), at: z.number() })),
});
export type Bookkeeping = z.infer<typeof bookkeepingSchema>;

export function bookkeepingOf(state: Doc | undefined): Bookkeeping {
  if (!state) return { rate: NO_RATE, halted: null, busyUntil: 0, waiting: [] };
  const parsed = bookkeepingSchema.safeParse(state.data.queue);
  if (parsed.success) return parsed.data;
  throw new UnreadableState(
    `${state.path} is damaged: its \`queue\` field cannot be read. It was left untouched.`,
  );
}
