import { z } from "zod";
import { idSchema } from "../core/index.js";
import { MARKET_LIMITS } from "./limits.js";
import { blockSettingsSchema, settingsSchema, type Settings } from "./settings.js";

export const chosenBlockSchema = z.strictObject({
  name: idSchema,
  rounds: z.int().min(1).max(MARKET_LIMITS.rounds),
  settings: blockSettingsSchema.default({}).describe("These win over all others"),
});

/** A run of rounds with settings of its own. */
export const blockSchema = z.object({
  name: z.string(),
  firstRound: z.int().describe("Among the rounds that count, from 1"),
  settings: settingsSchema,
  textsId: z.string().optional(),
});
export type Block = z.infer<typeof blockSchema>;

/** Practice is played under the first block's settings. */
export function blockAt(
  { blocks, settings }: { readonly blocks?: readonly Block[]; readonly settings: Settings },
  round: number,
): Block | undefined {
  const counted = Math.max(round - (settings.practiceRounds ?? 0), 1);
  return blocks?.findLast(({ firstRound }) => firstRound <= counted);
}

/** Whether this round is the first of a later block. */
export function opensBlock(market: Parameters<typeof blockAt>[0], round: number): boolean {
  return blockAt(market, round) !== blockAt(market, round - 1);
}
