import type { Problem } from "../../core/problems.js";
import type { Result } from "../../core/result.js";
import { findPlayer, withBasket, withPurchase, withSale } from "../round/moves.js";
import { firstRound, withPlayer, type Round } from "../round/round.js";
import { nextRound, settle, type Settlement } from "../round/settle.js";
import { withAnswers } from "../round/survey.js";
import type { Scenario } from "../scenario/schema.js";
import type { RecordedRound, RecordedTable } from "./schema.js";

export interface PlayedTable {
  readonly rounds: readonly Settlement[];
  /** The moves that the rules refused and that were left out, with paths from the table. */
  readonly problems: readonly Problem[];
}

interface RecordedMove {
  readonly path: Problem["path"];
  enter(round: Round): Result<Round>;
}

/** Measures are entered one by one, so that a refusal points at the measure and not at the basket. */
function measureMoves(scenario: Scenario, { measures: baskets }: RecordedRound): RecordedMove[] {
  return baskets.flatMap(({ seat, measures }, i) =>
    measures.map((type, j) => ({
      path: ["measures", i, "measures", j],
      enter(round: Round) {
        const earlier = round.baskets.find((basket) => basket.seat === seat)?.measures ?? [];
        return withBasket(scenario, round, { seat, measures: [...earlier, type] });
      },
    })),
  );
}

/** Answers change no number; they only have to be valid. */
function answerMoves(scenario: Scenario, { answers = [] }: RecordedRound): RecordedMove[] {
  return answers.map(({ seat, ...answer }, i) => ({
    path: ["answers", i],
    enter(round) {
      const player = findPlayer(round, seat);
      const answered = player.ok ? withAnswers(scenario, [], [answer]) : player;
      return answered.ok ? { ok: true, value: round } : answered;
    },
  }));
}

function movesOf(scenario: Scenario, recorded: RecordedRound): RecordedMove[] {
  return [
    ...recorded.sales.map((sale, i) => ({
      path: ["sales", i],
      enter: (round: Round) => withSale(scenario, round, sale),
    })),
    ...recorded.purchases.map((purchase, i) => ({
      path: ["purchases", i],
      enter: (round: Round) => withPurchase(scenario, round, purchase),
    })),
    ...measureMoves(scenario, recorded),
    ...answerMoves(scenario, recorded),
  ];
}

export function joinersOf(table: RecordedTable, round: number): RecordedTable["players"] {
  return table.players.filter(({ joinsInRound = 1 }) => joinsInRound === round);
}

/** Plays one table of a game file by the pure rules. */
export function playTable(scenario: Scenario, table: RecordedTable): PlayedTable {
  const rounds: Settlement[] = [];
  const problems: Problem[] = [];
  for (const [i, recorded] of table.rounds.entries()) {
    const previous = rounds.at(-1);
    let round = previous ? nextRound(previous) : firstRound(scenario);
    for (const player of joinersOf(table, round.number)) round = withPlayer(scenario, round, player);
    for (const move of movesOf(scenario, recorded)) {
      const entered = move.enter(round);
      if (entered.ok) round = entered.value;
      else problems.push({ path: ["rounds", i, ...move.path], message: entered.refusal.message });
    }
    rounds.push(settle(scenario, { ...round, dice: recorded.dice }));
  }
  return { rounds, problems };
}
