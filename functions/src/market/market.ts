import { z } from "zod";
import { consumerSchema, producerSchema, type Player } from "./player.js";
import { settingsSchema } from "./settings.js";
import { stageSchema } from "./stage.js";
import { blockSchema } from "./blocks.js";
import { learningSchema } from "./bots/learning.js";

const playersSchema = z.object({ producers: z.array(producerSchema), consumers: z.array(consumerSchema) });
export type Players = z.infer<typeof playersSchema>;

export const experimentLinkSchema = z.strictObject({
  id: z.string(),
  group: z.int().describe("The market's number in its experiment, from 1"),
  treatment: z.string().describe("The treatment's name in the experiment"),
});

/** The server-only state of one market. */
export const marketSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Drawn by the server. Codes and bots' draws come from it, and never from a seed that a host chose. */
  seed: z.string(),
  brandSeed: z.string().nullable(),
  settings: settingsSchema,
  /** More than `settings.rounds` once a host has ended the market early. */
  plannedRounds: z.int(),
  endsEarly: z.literal(true).optional(),
  /** `settings` are then those of the block in play. */
  blocks: z.array(blockSchema).optional(),
  learning: learningSchema.optional(),
  /** Whether a study tells this market's people that bots may play. */
  tellsOfBots: z.boolean().optional(),
  hostPaced: z.boolean(),
  experiment: experimentLinkSchema.nullable(),
  hosts: z.array(z.string()),
  /** Null in an experiment, which seats its own people. */
  joinCode: z.string().nullable(),
  /** The latest of those whose seat went to someone else before round 1. */
  formerPlayers: z.array(z.object({ uid: z.string(), removed: z.boolean() })),
  stage: stageSchema,
  clock: z.object({
    /** Moves on by the length of each pause, so that response times leave pauses out. */
    startedAt: z.number(),
    endsAt: z.number().nullable(),
    pausedAt: z.number().nullable(),
  }),
  ...playersSchema.shape,
  /** The players as the last round left them, until the next round has documents of its own. */
  lastRound: playersSchema.extend({ round: z.int(), hiddenQuality: z.boolean().optional() }).nullable(),
  brandsUsed: z.array(z.int()),
});
export type Market = z.infer<typeof marketSchema>;

export function playersOf({ producers, consumers }: Players): Player[] {
  return [...producers, ...consumers];
}

export function findPlayer(players: Players, test: (player: Player) => boolean): Player | undefined {
  return players.consumers.find(test) ?? players.producers.find(test);
}

/** The market with this player in place of the one in the same seat. */
export function withPlayer(market: Market, player: Player): Market {
  const replace = <P extends Player>(players: readonly P[], next: P): P[] =>
    players.map((other) => (other.seat === next.seat ? next : other));
  return player.role === "producer"
    ? { ...market, producers: replace(market.producers, player) }
    : { ...market, consumers: replace(market.consumers, player) };
}

export function withEachPlayer(market: Market, change: <P extends Player>(player: P) => P): Market {
  return { ...market, producers: market.producers.map(change), consumers: market.consumers.map(change) };
}
