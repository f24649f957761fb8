import { randomFor, type Random } from "../../functions/src/core/index.js";
import { playTable, type RecordedTable, type Scenario } from "../../functions/src/flood/index.js";
import { measureType, news, recordedTable, scenario2025, scenarioWith, type Moves } from "./given.js";

const SEATS = ["ann", "bob", "cy", "di"];

/** Harsher than any real one: more one-time measures, odd percentages, discounts, and perhaps a floor. */
function randomScenario(random: Random): Scenario {
  const extra = Array.from({ length: 5 }, (_, i) =>
    measureType(`m${i}`, random.int(0, 3), random.int(0, 3), {
      cost: random.int(0, 3) * 500,
      costPercentOfHouse: random.pick([0, 0.35]),
      attachesTo: random.pick(["house", "player"] as const),
      lasts: random.pick(["untilUsed", "untilUsed", "oneRound", "forever"] as const),
    }),
  );
  const discount = {
    amounts: [33.3, 7],
    unit: "percent" as const,
    hazards: [random.pick(["pluvial", "fluvial"] as const)],
    scope: random.pick(["house", "community"] as const),
  };
  const rates = { repairCostFixed: 700, repairCostPerPoint: 1300, penaltyAreaFlooded: 2, penaltyPerPoint: 3 };
  return scenarioWith(
    {
      measureTypes: [...scenario2025.measureTypes, ...extra],
      news: [...scenario2025.news, news(2, { discount, fluvialProtectionChange: random.int(-9, 6) })],
    },
    {
      allowNegativeSatisfaction: random.chance(0.5),
      mortgagePercent: random.pick([10, 37.5]),
      pluvial: { ...scenario2025.parameters.pluvial, ...rates },
    },
  );
}

function randomMoves(scenario: Scenario, random: Random): Moves {
  const some = <T>(chance: number, move: () => T) =>
    Object.fromEntries(SEATS.filter(() => random.chance(chance)).map((seat) => [seat, move()]));
  return {
    sell: some(0.3, () => (random.chance(0.5) ? undefined : random.int(0, 300_000))),
    buy: some(0.9, () => random.pick(scenario.houses).code),
    install: some(0.9, () => scenario.measureTypes.filter(() => random.chance(0.3)).map(({ id }) => id)),
    dice: [random.int(1, 10), random.int(1, 12)],
  };
}

/** Takes out the moves that the rules refuse. */
function legalPart(scenario: Scenario, table: RecordedTable): RecordedTable {
  const refused = new Set(playTable(scenario, table).problems.map(({ path }) => path.slice(1).join()));
  const keep = <T>(moves: T[], ...path: unknown[]) =>
    moves.filter((_, i) => !refused.has([...path, i].join()));
  const rounds = table.rounds.map(({ sales, purchases, measures, dice }, r) => ({
    sales: keep(sales, r, "sales"),
    purchases: keep(purchases, r, "purchases"),
    measures: measures.map((basket, i) => ({
      ...basket,
      measures: keep(basket.measures, r, "measures", i, "measures"),
    })),
    dice,
  }));
  return { ...table, rounds };
}

/** The same seed gives the same legal game of four rounds. */
export function randomGame(seed: number) {
  const random = randomFor("flood", seed);
  const scenario = randomScenario(random);
  const rounds = Array.from({ length: 4 }, () => randomMoves(scenario, random));
  return { scenario, table: legalPart(scenario, recordedTable(rounds, SEATS)), random };
}

export const seeds = (count: number) => Array.from({ length: count }, (_, i) => i);
