import { riskOf } from "../dice/risk.js";
import { HAZARDS } from "../hazard.js";
import { playerAt, type Board } from "../round/board.js";
import { canAfford } from "../round/market.js";
import { measureTypeOf } from "../scenario/lookUp.js";
import type { MeasureType } from "../scenario/schema.js";

export const BOTS = ["careless", "insured", "protective"] as const;
export type Bot = (typeof BOTS)[number];

/** The bots differ in one thing only, so that a difference in their results has one cause. */
const PROTECTS_WITH: Readonly<Record<Bot, MeasureType["attachesTo"] | null>> = {
  careless: null,
  insured: "player",
  protective: "house",
};

const protects = (type: MeasureType): boolean => HAZARDS.some((hazard) => type[`${hazard}Protection`] > 0);

/**
 * The next measure that a bot buys. First comes its kind of protection, while that lowers its risk; then
 * comforts that do not protect. Of each it takes the best value for money that it can afford.
 */
export function nextMeasure(board: Board, seat: string, bot: Bot): string | undefined {
  const player = playerAt(board, seat);
  if (player.house === null) return undefined;
  const offers = riskOf(board, player.house)
    .measures.map((offer) => ({
      ...offer,
      price: offer.price ?? 0,
      type: measureTypeOf(board.scenario, offer.type),
    }))
    .filter(({ price }) => canAfford(player, price));

  type Offer = (typeof offers)[number];
  const bestBy = (gain: (offer: Offer) => number): Offer | undefined => {
    const value = (offer: Offer): number => gain(offer) / Math.max(offer.price, 1);
    return offers.filter((offer) => gain(offer) > 0).sort((a, b) => value(b) - value(a))[0];
  };
  const protection = bestBy((offer) =>
    offer.type.attachesTo === PROTECTS_WITH[bot] ? -offer.floodChanceChange : 0,
  );
  const choice = protection ?? bestBy(({ type }) => (protects(type) ? 0 : type.satisfaction));
  return choice?.type.id;
}
