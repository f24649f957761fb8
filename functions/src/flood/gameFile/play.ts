import { ok, type Problem, type Result } from "../../core/index.js";
import { buyMeasures } from "../round/measures.js";
import { findPlayer, withPurchase, withSale } from "../settlement/moves.js";
import { firstRound, withPlayer, type Round } from "../round/round.js";
import { boardOf, nextRound, settle, type Settlement } from "../settlement/settle.js";
import { unlessKnownReason, withAnswers } from "../round/survey.js";
import { questionsIn } from "../scenario/lookUp.js";
import type { Scenario } from "../scenario/schema.js";
import type { RecordedRound, RecordedTable } from "./schema.js";

export interface RefusedMove extends Problem {
  readonly seat: string;
}

export interface PlayedTable {
  readonly rounds: readonly Settlement[];
  /** The moves that the rules refused and that were left out, with paths from the table. */
  readonly problems: readonly RefusedMove[];
}

/** Gives a move's outcome, or notes its refusal under a path from the round. */
type Attempt = <T>(seat: string, path: Problem["path"], result: Result<T>) => T | undefined;

function enterDeals(scenario: Scenario, opened: Round, recorded: RecordedRound, attempt: Attempt): Round {
  let round = opened;
  for (const [i, sale] of recorded.sales.entries()) {
    round = attempt(sale.seat, ["sales", i], withSale(scenario, round, sale)) ?? round;
    attempt(sale.seat, ["sales", i, "reason"], unlessKnownReason(scenario, sale.reason) ?? ok(undefined));
  }
  for (const [i, purchase] of recorded.purchases.entries()) {
    round = attempt(purchase.seat, ["purchases", i], withPurchase(scenario, round, purchase)) ?? round;
  }
  return round;
}

/** Measures are tried one by one, so that a refusal points at the measure and not at its basket. */
function enterBaskets(scenario: Scenario, round: Round, recorded: RecordedRound, attempt: Attempt): Round {
  let board = boardOf(scenario, round);
  const baskets = new Map<string, string[]>();
  for (const [i, { seat, measures }] of recorded.measures.entries()) {
    if (!attempt(seat, ["measures", i, "seat"], findPlayer(round, seat))) continue;
    for (const [j, type] of measures.entries()) {
      const bought = attempt(seat, ["measures", i, "measures", j], buyMeasures(board, seat, [type]));
      if (bought) baskets.set(seat, [...(baskets.get(seat) ?? []), type]);
      board = bought ?? board;
    }
  }
  return { ...round, baskets: [...baskets].map(([seat, measures]) => ({ seat, measures })) };
}

/** Answers change no number; they only have to be valid. */
function tryAnswers(
  scenario: Scenario,
  round: Round,
  { answers = [] }: RecordedRound,
  attempt: Attempt,
): void {
  for (const [i, { seat, ...answer }] of answers.entries()) {
    attempt(seat, ["answers", i, "seat"], findPlayer(round, seat));
    attempt(seat, ["answers", i], withAnswers(questionsIn(scenario, round.number), [], [answer]));
  }
}

function joinersOf(table: RecordedTable, round: number): RecordedTable["players"] {
  return table.players.filter(({ joinsInRound = 1 }) => joinsInRound === round);
}

/** Plays one table of a game file by the pure rules. */
export function playTable(scenario: Scenario, table: RecordedTable): PlayedTable {
  const rounds: Settlement[] = [];
  const problems: RefusedMove[] = [];
  for (const [i, recorded] of table.rounds.entries()) {
    const attempt: Attempt = (seat, path, result) => {
      if (result.ok) return result.value;
      problems.push({ seat, path: ["rounds", i, ...path], message: result.refusal.message });
      return undefined;
    };
    const previous = rounds.at(-1);
    let round = previous ? nextRound(previous) : firstRound(scenario);
    for (const player of joinersOf(table, round.number)) round = withPlayer(scenario, round, player);
    round = enterDeals(scenario, round, recorded, attempt);
    round = enterBaskets(scenario, round, recorded, attempt);
    tryAnswers(scenario, round, recorded, attempt);
    rounds.push(settle(scenario, { ...round, dice: recorded.dice }));
  }
  return { rounds, problems };
}
