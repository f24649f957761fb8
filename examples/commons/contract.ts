import { defineContract } from "roundkeeper/engine";
import { z } from "zod";

export const contract = defineContract({
  collection: "commons",
  about: "Four players keep their tokens, or give them to a pot that is doubled and shared.",
  root: {
    audience: "members",
    schema: z.object({ round: z.int(), endsAt: z.date().nullable(), pots: z.array(z.int()) }),
  },
  views: {
    earnings: {
      id: "{round}_{seat}",
      audience: "owner",
      about: "What one player gave and earned in one round.",
      schema: z.object({
        round: z.int(),
        seat: z.string(),
        gave: z.int().nullable().describe("Null for a player who gave no answer"),
        earned: z.int().nullable().describe("What they kept, and their share of the pot"),
      }),
    },
  },
  actions: {
    create: {
      by: "host",
      payload: z.strictObject({ rounds: z.int().min(1).max(20), seconds: z.int().min(5).max(600) }),
    },
    start: { by: "host", about: "Opens round 1.", payload: z.strictObject({}) },
    give: { by: "player", payload: z.strictObject({ round: z.int(), tokens: z.int().min(0).max(20) }) },
  },
  refusals: {
    "not-ready": "It needs two players, and can start only once.",
    "wrong-round": "That round is not open.",
    begun: "Nobody can join a game that has begun.",
  },
});
