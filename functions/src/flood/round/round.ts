import { z } from "zod";
import { byHazard, byHazardSchema } from "../hazard.js";
import { welfareTypeOf } from "../scenario/lookUp.js";
import type { Scenario } from "../scenario/schema.js";

export const playerSchema = z.object({
  seat: z.string(),
  welfareType: z.string(),
  money: z.number(),
  satisfaction: z.number(),
  house: z.string().nullable(),
  /** As it was taken out. Instalments are a share of this. */
  loan: z.number(),
  mortgageLeft: z.number(),
});
export type Player = z.infer<typeof playerSchema>;

const lastRounds = byHazardSchema(z.number().nullable());

export const houseSchema = z.object({
  code: z.string(),
  lastSoldPrice: z.number().nullable(),
  damageReduction: z.number(),
  lastFlood: z.object({ community: lastRounds, house: lastRounds }),
});
export type House = z.infer<typeof houseSchema>;

export const measureSchema = z.object({
  type: z.string(),
  /** It belongs to a house or to a seat; the other is null. */
  house: z.string().nullable(),
  seat: z.string().nullable(),
  /** One that came with its house counts as bought, for nothing, when the house was released. */
  boughtInRound: z.number(),
  price: z.number(),
  consumedInRound: z.number().nullable(),
});
export type Measure = z.infer<typeof measureSchema>;

/** All that one round hands to the next. Protection is not in it: that is always derived. */
export const positionSchema = z.object({
  players: z.array(playerSchema),
  houses: z.array(houseSchema),
  /** Oldest first. */
  measures: z.array(measureSchema),
});
export type Position = z.infer<typeof positionSchema>;

export const diceSchema = byHazardSchema(z.int());
export type Dice = z.infer<typeof diceSchema>;

/**
 * A round is its opening position, its moves and its dice. Every result is worked out afresh from those by
 * `settle`, so nothing is ever undone, and nothing can be charged twice.
 */
export const roundSchema = z.object({
  number: z.int(),
  opening: positionSchema,
  sales: z.array(z.object({ seat: z.string(), price: z.number() })),
  purchases: z.array(z.object({ seat: z.string(), house: z.string(), price: z.number() })),
  baskets: z.array(z.object({ seat: z.string(), measures: z.array(z.string()) })),
  /** Whether residents owe mortgage and tax yet. They do from the taxes step on, and after any roll. */
  taxed: z.boolean(),
  dice: diceSchema.nullable(),
});
export type Round = z.infer<typeof roundSchema>;
export type Sale = Round["sales"][number];
export type Purchase = Round["purchases"][number];
export type Basket = Round["baskets"][number];

export interface Entrant {
  readonly seat: string;
  readonly welfareType: string;
}

export function roundFrom(number: number, opening: Position): Round {
  return { number, opening, sales: [], purchases: [], baskets: [], taxed: false, dice: null };
}

export function firstRound(scenario: Scenario, entrants: readonly Entrant[] = []): Round {
  const never = byHazard(() => null);
  const houses = scenario.houses.map(({ code }) => ({
    code,
    lastSoldPrice: null,
    damageReduction: 0,
    lastFlood: { community: never, house: never },
  }));
  const empty = roundFrom(1, { players: [], houses, measures: [] });
  return entrants.reduce((round, entrant) => withPlayer(scenario, round, entrant), empty);
}

/** A latecomer starts as everyone did, and plays this round from its opening. */
export function withPlayer(scenario: Scenario, round: Round, { seat, welfareType }: Entrant): Round {
  const { initialMoney: money, initialSatisfaction: satisfaction } = welfareTypeOf(scenario, welfareType);
  const player = { seat, welfareType, money, satisfaction, house: null, loan: 0, mortgageLeft: 0 };
  return { ...round, opening: { ...round.opening, players: [...round.opening.players, player] } };
}
