import { LIMITS } from "../core/index.js";

/** The limits of markets and studies. docs/market.md and docs/experiments.md list them. */
export const MARKET_LIMITS = {
  producers: 40,
  consumers: 150,
  rounds: 100,
  practiceRounds: 10,
  blocks: 6,
  /** Any one price, cost, value or top-up. */
  amount: 1_000_000,
  /** The length of a stage, a lobby's wait, or one extension. */
  seconds: 86_400,
  hosts: LIMITS.hosts,
  treatments: 20,
  /** The places in one experiment. Those who go without being seated do not count. */
  participants: 10_000,
  /** At one moment, which bounds a study's state and the messages of one commit. */
  peopleInLobby: 2_500,
  marketsInPlay: 2_500,
  waitingAgents: 500,
  /** The characters of a consent form, a page of instructions or a debrief. */
  pageLength: 20_000,
  pages: 20,
  /** In a quiz, and in a survey. */
  questions: 40,
  answerLength: 2_000,
  keptParameters: 10,
} as const;
