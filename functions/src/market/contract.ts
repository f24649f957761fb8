import { z } from "zod";
import { memberSchema, type Contract } from "../core/index.js";
import { marketActions } from "./actions.js";
import {
  consumerRoundSchema,
  listingsSchema,
  marketMonitorSchema,
  marketRootSchema,
  playerViewSchema,
  producerRoundSchema,
} from "./documents.js";
import { marketRefusals } from "./refusals.js";
import { unsettledStages } from "./stage.js";

export const marketGameContract = {
  collection: "marketGames",
  about: "One market, where producers advertise and may warrant, and consumers buy, rate and challenge.",
  root: {
    id: "{gameId}",
    audience: "members",
    about: "The stage, its clock and the settings. It does not say who has acted.",
    schema: marketRootSchema,
    hostWrites: { fields: ["stage"] },
  },
  views: {
    members: {
      id: "{uid}",
      audience: "owner",
      about: "A user's role and seat. Wait for it before reading anything else.",
      schema: memberSchema.extend({
        role: z
          .string()
          .describe("host, producer, consumer, or former for one whose seat went to another before round 1"),
        removed: z
          .boolean()
          .optional()
          .describe("For a former player: whether the host removed them, or they left"),
      }),
    },
    players: {
      id: "{seat}",
      audience: "owner",
      about: "A seat as it stands now: what is asked of it, its balance and its pending choice.",
      schema: playerViewSchema,
    },
    listings: {
      id: "{round}",
      audience: "members",
      about: "What is on sale, written once, when ProducerChoice ends. A market with `subMarkets` has none.",
      schema: listingsSchema,
      unindexed: ["listings"],
    },
    producerRounds: {
      id: "{round}_{seat}",
      audience: "owner",
      about: "A producer's round. It appears when ProducerChoice ends, and is final when Results ends.",
      schema: producerRoundSchema,
      unindexed: ["ledger", "turns", "outcomes", "sold", "challenges"],
    },
    consumerRounds: {
      id: "{round}_{seat}",
      audience: "owner",
      about: "A consumer's round. It shows the true quality of each purchase once ConsumerChoice ends.",
      schema: consumerRoundSchema,
      unindexed: ["ledger", "turns", "purchases", "purchasedFrom", "listings"],
    },
    monitor: {
      id: "current",
      audience: "hosts",
      about: "The join code, and every seat: who is awaited, who has dropped out, and the scores.",
      schema: marketMonitorSchema,
      unindexed: ["players", "blocks"],
    },
  },
  actions: marketActions,
  refusals: marketRefusals,
  serverQueries: unsettledStages,
  queries: [
    { collection: "producerRounds", where: [["seat", "==", "{seat}"]] },
    { collection: "consumerRounds", where: [["seat", "==", "{seat}"]] },
  ],
} as const satisfies Contract;
