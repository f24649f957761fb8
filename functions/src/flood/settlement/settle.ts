import { z } from "zod";
import { compareText, ok, type Result } from "../../core/index.js";
import { applyAssessments, assessHouse, type Assessment } from "../dice/assessment.js";
import { marketValueOf } from "../dice/value.js";
import type { Scenario } from "../scenario/schema.js";
import { houseAt, openRound, playerAt, type Board } from "../round/board.js";
import { post, type Account } from "../round/ledger.js";
import { buy, sell } from "../round/market.js";
import { buyMeasures, hasLapsed } from "../round/measures.js";
import { chargeResidents } from "../round/residence.js";
import { roundFrom, type Dice, type Player, type Round } from "../round/round.js";

/** A round as it stands: the board that it would close with, and how the dice led there. */
export interface Settlement extends Board {
  readonly dice: Dice | null;
  /** With every move made and no measure consumed yet. */
  readonly beforeDice: Board;
  /** One for each house of the scenario; none before the roll. */
  readonly assessments: readonly Assessment[];
}

/** Makes the round's moves in the rule book's order, whatever the order in which they came in. */
export function makeMoves(scenario: Scenario, round: Round): Result<Board> {
  const residentsPay = round.taxed || round.dice !== null;
  const rules: ((board: Board) => Result<Board>)[] = [
    ...round.sales.map((sale) => (board: Board) => sell(board, sale)),
    ...round.purchases.map((purchase) => (board: Board) => buy(board, purchase)),
    (board) => ok(residentsPay ? chargeResidents(board, round.opening) : board),
    ...round.baskets.map((basket) => (board: Board) => buyMeasures(board, basket.seat, basket.measures)),
  ];
  return rules.reduce(
    (board, rule) => (board.ok ? rule(board.value) : board),
    ok(openRound(scenario, round)),
  );
}

/** `makeMoves` for a round whose moves have all been accepted. */
export function boardOf(scenario: Scenario, round: Round): Board {
  const board = makeMoves(scenario, round);
  if (!board.ok) throw new Error(`Round ${round.number} holds an illegal move: ${board.refusal.message}`);
  return board.value;
}

export function floorSatisfaction(scenario: Scenario, player: Account): Account {
  if (scenario.parameters.allowNegativeSatisfaction || player.satisfaction >= 0) return player;
  return post(player, { kind: "satisfactionFloor", satisfaction: -player.satisfaction });
}

export function settle(scenario: Scenario, round: Round): Settlement {
  const { dice } = round;
  const beforeDice = boardOf(scenario, round);
  const assessments = dice ? scenario.houses.map(({ code }) => assessHouse(beforeDice, code, dice)) : [];
  const closing = dice ? applyAssessments(beforeDice, assessments) : beforeDice;
  const players = closing.players.map((player) => floorSatisfaction(scenario, player));
  return { ...closing, players, dice, beforeDice, assessments };
}

export function nextRound(closing: Board): Round {
  const number = closing.round + 1;
  return roundFrom(number, {
    players: closing.players.map(({ lines, ...player }) => player),
    houses: [...closing.houses],
    measures: closing.measures.filter((measure) => !hasLapsed(closing.scenario, measure, number)),
  });
}

export const playerResultSchema = z.object({
  round: z.number(),
  seat: z.string(),
  house: z.string().nullable(),
  costPluvialDamage: z.number(),
  costFluvialDamage: z.number(),
  satisfactionPluvialPenalty: z.number(),
  satisfactionFluvialPenalty: z.number(),
  spendableIncome: z.number().describe("The player's money"),
  personalSatisfaction: z.number(),
  mortgageLeft: z.number(),
});
export type PlayerResult = z.infer<typeof playerResultSchema>;

export const houseResultSchema = z.object({
  code: z.string(),
  damageReduction: z.number(),
  marketValue: z.number(),
  consumedMeasures: z.array(z.string()).describe("The type ids, sorted; its owner's personal ones included"),
});
export type HouseResult = z.infer<typeof houseResultSchema>;

export function resultOf(round: number, player: Player, bill: Assessment["bill"] | undefined): PlayerResult {
  const { seat, house, money, satisfaction, mortgageLeft } = player;
  return {
    round,
    seat,
    house,
    costPluvialDamage: bill?.pluvial.cost ?? 0,
    costFluvialDamage: bill?.fluvial.cost ?? 0,
    satisfactionPluvialPenalty: bill?.pluvial.penalty ?? 0,
    satisfactionFluvialPenalty: bill?.fluvial.penalty ?? 0,
    spendableIncome: money,
    personalSatisfaction: satisfaction,
    mortgageLeft,
  };
}

export function playerResult(settlement: Settlement, seat: string): PlayerResult {
  const bill = settlement.assessments.find(({ owner }) => owner === seat)?.bill;
  return resultOf(settlement.round, playerAt(settlement, seat), bill);
}

export function houseResult(settlement: Settlement, { code, consumed }: Assessment): HouseResult {
  const house = houseAt(settlement, code);
  return {
    code,
    damageReduction: house.damageReduction,
    marketValue: marketValueOf(settlement.scenario, house),
    consumedMeasures: consumed.map(({ type }) => type).sort(compareText),
  };
}
