import { ok, type Result } from "../../core/index.js";
import { assessHouse, type Assessment } from "../dice/assessment.js";
import { applyAssessments } from "../dice/roll.js";
import type { Scenario } from "../scenario/schema.js";
import type { Board } from "./board.js";
import { post, type Account } from "./ledger.js";
import { buy, sell } from "./market.js";
import { buyMeasures, hasLapsed } from "./measures.js";
import { openRound } from "./opening.js";
import { chargeResidents } from "./residence.js";
import { roundFrom, type Dice, type Round } from "./round.js";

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
