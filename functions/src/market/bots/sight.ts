import type { Random } from "../../core/index.js";
import type { ConsumerRound, ConsumerView, Listing, ProducerView } from "../documents.js";
import type { Settings } from "../settings.js";

/** A bot is given the documents that a phone in its seat can read, and never the market itself. */
interface Sight<View> {
  readonly settings: Settings;
  readonly round: number;
  readonly me: View;
  readonly random: Random;
}

export type ProducerSight = Sight<ProducerView>;

export interface ConsumerSight extends Sight<ConsumerView> {
  readonly myRound: ConsumerRound | undefined;
  readonly listings: readonly Listing[];
}

/** How the bots lean. They are stand-ins, and are not fitted to data from people. */
export const BOT_HABITS = {
  /** How often a cheat stakes a warrant on a false claim. */
  bluffChance: 0.5,
  /** How often a learner tries something other than its best plan. */
  exploreChance: 0.1,
  /** How often a buyer bothers to rate. */
  rateChance: 0.9,
} as const;
