// What can be said of a scenario's balance exactly, from its first round and without bots.
import { mean } from "simple-statistics";
import { riskOf } from "../dice/risk.js";
import { HAZARDS, type Hazard } from "../hazard.js";
import { openRound, type Board } from "../round/board.js";
import { canAfford, financingOf, isReleased } from "../round/market.js";
import { measurePrice } from "../round/measures.js";
import { firstRound } from "../round/round.js";
import type { Scenario } from "../scenario/schema.js";

/** The table that the doubts have in mind. */
export const USUAL_PLAYERS = 6;
/** A house that floods less often than once in twenty rounds will hardly do so in a game. */
const RARE = 0.05;

export type Doubt =
  | { readonly kind: "too-dear"; readonly welfareType: string }
  | { readonly kind: "few-houses"; readonly houses: number }
  | { readonly kind: "harmless" | "certain"; readonly hazard: Hazard }
  | { readonly kind: "slow-mortgage" };

export interface Outline {
  /** Of the houses of round 1. */
  readonly households: readonly {
    readonly id: string;
    readonly affordable: number;
    readonly houses: number;
  }[];
  /** The mean over its houses, with what they come with. Null without any. */
  readonly communities: readonly { readonly id: string; readonly floodChance: number | null }[];
  /** Means over the houses and households. Savings are those of one round. */
  readonly measures: readonly {
    readonly id: string;
    readonly price: number;
    readonly savedCost: number;
    readonly savedPenalty: number;
  }[];
  readonly doubts: readonly Doubt[];
}

const meanOr = (values: number[]): number | null => (values.length > 0 ? mean(values) : null);

function householdsOn(board: Board): Outline["households"] {
  const { scenario } = board;
  const first = scenario.houses.filter((plan) => isReleased(plan, 1));
  return board.players.map((player) => ({
    id: player.welfareType,
    affordable: first.filter(({ price }) =>
      canAfford(player, financingOf(scenario, player, price).downPayment),
    ).length,
    houses: first.length,
  }));
}

export function outlineOf(scenario: Scenario): Outline {
  const entrants = scenario.welfareTypes.map(({ id }) => ({ seat: id, welfareType: id }));
  const board = openRound(scenario, firstRound(scenario, entrants));
  const houses = scenario.houses
    .filter((plan) => isReleased(plan, scenario.rounds))
    .map((plan) => ({ ...plan, risk: riskOf(board, plan.code) }));
  const households = householdsOn(board);
  const first = households[0]?.houses ?? 0;
  const hazardDoubts = HAZARDS.flatMap((hazard): Doubt[] => {
    const chances = houses.map(({ risk }) => risk[hazard].floodChance);
    if (chances.every((chance) => chance < RARE)) return [{ kind: "harmless", hazard }];
    return chances.every((chance) => chance > 1 - RARE) ? [{ kind: "certain", hazard }] : [];
  });
  const { mortgagePercent } = scenario.parameters;
  return {
    households,
    communities: scenario.communities.map(({ id }) => ({
      id,
      floodChance: meanOr(
        houses.filter(({ community }) => community === id).map(({ risk }) => risk.floodChance),
      ),
    })),
    measures: scenario.measureTypes.map((type) => {
      const changes = houses.flatMap(({ risk }) => risk.measures.filter((one) => one.type === type.id));
      const prices = houses.flatMap(({ code }) =>
        board.players.map((player) => measurePrice(scenario, type, code, player)),
      );
      return {
        id: type.id,
        price: meanOr(prices) ?? type.cost,
        savedCost: 0 - (meanOr(changes.map((one) => one.expectedCostChange)) ?? 0),
        savedPenalty: 0 - (meanOr(changes.map((one) => one.expectedPenaltyChange)) ?? 0),
      };
    }),
    doubts: [
      ...(first < USUAL_PLAYERS ? [{ kind: "few-houses", houses: first } as const] : []),
      ...households.flatMap(({ id, affordable }): Doubt[] =>
        affordable === 0 && first > 0 ? [{ kind: "too-dear", welfareType: id }] : [],
      ),
      ...hazardDoubts,
      ...(mortgagePercent > 0 && mortgagePercent < 1 ? [{ kind: "slow-mortgage" } as const] : []),
    ],
  };
}
