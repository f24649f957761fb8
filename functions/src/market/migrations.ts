import { z } from "zod";
import { joinCodeFor } from "../core/index.js";
import { marketSchema, type Market } from "./market.js";
import { consumerSchema, producerSchema, type Verdict } from "./player.js";
import type { Settings } from "./settings.js";

const firstPlayersSchema = z.object({
  producers: z.array(producerSchema.omit({ decisions: true, erased: true })),
  consumers: z.array(consumerSchema.omit({ decisions: true, erased: true, verdicts: true })),
});
type FirstPlayers = z.infer<typeof firstPlayersSchema>;

const firstFormatSchema = marketSchema.omit({ joinCode: true, formerPlayers: true }).extend({
  ...firstPlayersSchema.shape,
  lastRound: firstPlayersSchema.extend({ round: z.int() }).nullable(),
});

/** Rules version 1, kept apart from today's: these figures have been shown, so they must never change. */
function firstVerdicts(
  consumer: FirstPlayers["consumers"][number],
  players: FirstPlayers,
  settings: Settings,
) {
  return consumer.purchasedFrom.map((brandId): Verdict => {
    const { quality, price = 0 } = players.producers.find(({ brand }) => brand?.id === brandId)?.offer ?? {};
    const value = quality === "high" ? settings.highValue : settings.lowValue;
    if (!consumer.challenged.includes(brandId)) return [value, value - price, false];
    return quality === "high"
      ? [value, value - price - settings.challengeCost, false]
      : [value, value - price + settings.challengeReward, true];
  });
}

/** Format 1 worked out each item's figures anew for every view. A damaged body is left for the schema to name. */
export function fromFirstFormat(body: unknown): unknown {
  const parsed = firstFormatSchema.safeParse(body);
  if (!parsed.success) return body;
  const old = parsed.data;
  const upgraded = (players: FirstPlayers, isSettled: boolean) => ({
    producers: players.producers.map((producer) => ({ ...producer, decisions: null, erased: false })),
    consumers: players.consumers.map((consumer) => {
      const verdicts = isSettled ? firstVerdicts(consumer, players, old.settings) : [];
      return { ...consumer, decisions: null, erased: false, verdicts };
    }),
  });
  return {
    ...old,
    ...upgraded(old, old.stage.name === "Results"),
    joinCode: old.experiment ? null : joinCodeFor(old.secret),
    formerPlayers: [],
    lastRound: old.lastRound && { round: old.lastRound.round, ...upgraded(old.lastRound, true) },
  } satisfies Market;
}
