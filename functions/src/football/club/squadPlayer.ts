import { z } from "zod";
import { randomFor } from "../../core/index.js";
import { seasonNumber, type Moment } from "../clock/calendar.js";
import { ATTRIBUTES, playerSchema, type Player } from "../players/player.js";
import { scoutedPotential } from "../players/potential.js";
import { playerValue } from "../players/value.js";
import type { Settings } from "../settings/settings.js";
import { drawShardKey } from "./shardKey.js";

/** One check for the whole list. A schema for each item was the largest cost of reading a club. */
const attributesSchema = z.custom<number[]>(
  (list) => Array.isArray(list) && list.length === ATTRIBUTES.length && list.every(Number.isInteger),
);

export const seasonTallySchema = z.object({ matches: z.int(), goals: z.int(), yellowCards: z.int() });
export const NO_TALLY = { matches: 0, goals: 0, yellowCards: 0 };

/** Both weeks are in `weeksPassed`. */
const auctionSchema = z.object({
  reserve: z.int(),
  /** The highest bid wins as this week opens. */
  closesWeek: z.int(),
  /** When NPC clubs are next asked to bid. */
  callWeek: z.int(),
});
export type Auction = z.infer<typeof auctionSchema>;

/** A player in a world, whether or not he has a club. */
export const footballerSchema = playerSchema.extend({
  attributes: attributesSchema,
  scoutedPotential: z.int(),
  spot: z.int(),
  fitness: z.int().min(0).max(100),
  /** After an injury: he can play again once this many weeks have passed. */
  fitAgainWeek: z.int().optional(),
  /** League matches that he has yet to sit out. */
  ban: z.int().optional(),
  /** In this season's league matches. */
  tally: seasonTallySchema.optional(),
  auction: auctionSchema.optional(),
});
export type Footballer = z.infer<typeof footballerSchema>;

export const contractSchema = z.object({ salary: z.int(), lastSeason: z.int() });
export type PlayerContract = z.infer<typeof contractSchema>;

export const squadPlayerSchema = footballerSchema.extend({
  contract: contractSchema,
  listed: z.boolean(),
  /** He cannot be resold before this many weeks have passed. */
  resaleWeek: z.int(),
  /** The most that NPC clubs offer for him, and until when: see transfers/resaleCap.ts. */
  resaleCap: z.object({ fee: z.int(), untilWeek: z.int() }).nullable(),
});
export type SquadPlayer = z.infer<typeof squadPlayerSchema>;

interface Surroundings {
  readonly seed: string;
  readonly settings: Settings;
}

/** A contract that runs for this season and `seasons − 1` more. */
export function contractFor(seasons: number, salary: number, now: Moment): PlayerContract {
  return { salary, lastSeason: seasonNumber(now) + seasons - 1 };
}

/** A generated player as he enters the world: rested, and looked at by the scouts. */
export function footballerOf(player: Player, world: Surroundings): Footballer {
  return {
    ...player,
    scoutedPotential: scoutedPotential(world.seed, player, world.settings.players),
    // A shard key is public and shows 40 raw bits. From the stream that drew the squad, it would give that stream away.
    spot: drawShardKey(randomFor(world.seed, "spot", player.id)),
    fitness: world.settings.fitness.cap,
  };
}

export function newcomer(player: Player, contract: PlayerContract, world: Surroundings): SquadPlayer {
  return { ...footballerOf(player, world), contract, listed: false, resaleWeek: 0, resaleCap: null };
}

export function outOfContract(player: SquadPlayer): Footballer {
  const { contract, listed, resaleWeek, resaleCap, auction, ...footballer } = player;
  return footballer;
}

/** The value that everyone sees and NPC clubs trade by. His true value would give his potential away. */
export function shownValue({ overall, scoutedPotential, age }: Footballer, settings: Settings): number {
  return playerValue({ overall, potential: scoutedPotential, age }, settings.players);
}
