import type { z } from "zod";
import type { Random } from "../../core/index.js";
import type { ChoiceType, marketActions } from "../actions.js";
import type { ConsumerRound, ConsumerView, Listing, ProducerRound, ProducerView } from "../documents.js";
import type { Settings } from "../settings.js";

/** A bot is given the documents that a phone in its seat can read, and never the market itself. */
interface Sight<View, Round> {
  readonly settings: Settings;
  readonly round: number;
  readonly me: View;
  /** The round in play, once its products are made. */
  readonly myRound: Round | undefined;
  readonly random: Random;
}

export type ProducerSight = Sight<ProducerView, ProducerRound>;

export interface ConsumerSight extends Sight<ConsumerView, ConsumerRound> {
  readonly listings: readonly Listing[];
}

/** An action's payload, without the round and the stage. */
export type Decision<Type extends ChoiceType> = Omit<
  z.input<(typeof marketActions)[Type]["payload"]>,
  "round" | "stage"
>;

/** How the bots lean. They are stand-ins, and are not fitted to data from people. */
export const BOT_HABITS = {
  /** How often a cheat stakes a warrant on a false claim. */
  bluffChance: 0.5,
  /** How often a `learning` bot tries something other than its best plan. */
  exploreChance: 0.1,
  /** How often a buyer bothers to rate. */
  rateChance: 0.9,
} as const;
