import { defineContract } from "roundkeeper/engine";
import { z } from "zod";

export const hand = z.enum(["rock", "paper", "scissors"]);
export const result = z.object({ hands: z.record(z.string(), hand), winner: z.string().nullable() });

export const contract = defineContract({
  collection: "duels",
  root: {
    audience: "members",
    schema: z.object({ round: z.int(), endsAt: z.date().nullable(), results: z.array(result) }),
  },
  views: {
    hands: { id: "{seat}", audience: "owner", schema: z.object({ seat: z.string(), hand: hand.nullable() }) },
  },
  actions: {
    create: {
      by: "anyone",
      payload: z.strictObject({ rounds: z.int().min(1).max(9), seconds: z.int().min(1).max(600) }),
    },
    pick: { by: "player", payload: z.strictObject({ round: z.int(), hand }) },
  },
  refusals: {
    begun: "Nobody can take over a seat that was left.",
    "wrong-round": "That round is not open.",
    "already-picked": "A hand cannot be changed.",
  },
});
