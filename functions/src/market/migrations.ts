// Each function takes a stored market one format further. A damaged body is left for the schema to name.
import { z } from "zod";
import { joinCodeFor } from "../core/index.js";
import { consumerSchema, producerSchema, type ItemResult } from "./player.js";
import { settingsSchema, type Settings } from "./settings.js";
import { stageSchema } from "./stage.js";

const firstPlayersSchema = z.looseObject({
  producers: z.array(producerSchema.pick({ brand: true, offer: true }).loose()),
  consumers: z.array(consumerSchema.pick({ purchasedFrom: true, challenged: true }).loose()),
});
type FirstPlayers = z.infer<typeof firstPlayersSchema>;

const firstFormatSchema = firstPlayersSchema.extend({
  secret: z.string(),
  settings: settingsSchema,
  stage: stageSchema,
  lastRound: firstPlayersSchema.nullable(),
});

/** Rules version 1, kept apart from today's: these figures have been shown, so they must never change. */
function firstResults(
  consumer: FirstPlayers["consumers"][number],
  players: FirstPlayers,
  settings: Settings,
) {
  return consumer.purchasedFrom.map((brandId): ItemResult => {
    const { quality, price = 0 } = players.producers.find(({ brand }) => brand?.id === brandId)?.offer ?? {};
    const value = quality === "high" ? settings.highValue : settings.lowValue;
    if (!consumer.challenged.includes(brandId)) return [value, value - price, false];
    return quality === "high"
      ? [value, value - price - settings.challengeCost, false]
      : [value, value - price + settings.challengeReward, true];
  });
}

/** Format 1 worked out each item's figures anew for every view. */
export function fromFirstFormat(body: unknown): unknown {
  const old = firstFormatSchema.safeParse(body).data;
  if (!old) return body;
  const upgraded = (players: FirstPlayers, isSettled: boolean) => ({
    ...players,
    producers: players.producers.map((producer) => ({ ...producer, erased: false })),
    consumers: players.consumers.map((consumer) => {
      const verdicts = isSettled ? firstResults(consumer, players, old.settings) : [];
      return { ...consumer, erased: false, verdicts };
    }),
  });
  return {
    ...upgraded(old, old.stage.name === "Results"),
    joinCode: old.experiment ? null : joinCodeFor(old.secret),
    formerPlayers: [],
    lastRound: old.lastRound && upgraded(old.lastRound, true),
  };
}

const seatsSchema = z.array(z.looseObject({}));
const secondPlayersSchema = z.looseObject({ producers: seatsSchema, consumers: seatsSchema });
const secondFormatSchema = secondPlayersSchema.extend({
  rejoinCodes: z.array(z.object({ seat: z.string(), code: z.string() })),
  lastRound: secondPlayersSchema.nullable(),
});

/** Format 2 kept rejoin codes apart from their seats. */
export function fromSecondFormat(body: unknown): unknown {
  const old = secondFormatSchema.safeParse(body).data;
  if (!old) return body;
  const seated = ({ verdicts, ...player }: Record<string, unknown>) => ({
    ...player,
    itemResults: verdicts,
    rejoinCode: old.rejoinCodes.find(({ seat }) => seat === player.seat)?.code,
    // The first release counted no turns. One stands for them all, and is taken by whoever is still there.
    decisions: player.decisions ?? { asked: 1, made: Number(player.presence === "present") },
  });
  const upgraded = (players: z.infer<typeof secondPlayersSchema>) => ({
    ...players,
    producers: players.producers.map(seated),
    consumers: players.consumers.map(seated),
  });
  return { ...upgraded(old), seed: old.secret, lastRound: old.lastRound && upgraded(old.lastRound) };
}
