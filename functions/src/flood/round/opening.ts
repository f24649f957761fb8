import { welfareTypeOf } from "../scenario/lookUp.js";
import type { HousePlan, Scenario } from "../scenario/schema.js";
import type { Board } from "./board.js";
import { openAccount, postAny, type Account } from "./ledger.js";
import type { Measure, Player } from "./position.js";
import type { Round } from "./round.js";

function payIncome(scenario: Scenario, player: Player): Account {
  const { roundIncome, livingCosts } = welfareTypeOf(scenario, player.welfareType);
  return postAny(openAccount(player), [
    { kind: "debtPenalty", satisfaction: player.money < 0 ? -scenario.parameters.debtPenalty : 0 },
    { kind: "income", money: roundIncome },
    { kind: "livingCosts", money: -livingCosts },
  ]);
}

/** They stay with the house, whatever their type attaches to. */
export function initialMeasuresOf({ code, availableRound, initialMeasures }: HousePlan): Measure[] {
  return initialMeasures.map((type) => ({
    type,
    house: code,
    seat: null,
    boughtInRound: availableRound,
    price: 0,
    consumedInRound: null,
  }));
}

/** The board before anyone has moved. */
export function openRound(scenario: Scenario, { number, opening }: Round): Board {
  const released = scenario.houses.filter(({ availableRound }) => availableRound === number);
  return {
    scenario,
    round: number,
    players: opening.players.map((player) => payIncome(scenario, player)),
    houses: opening.houses,
    measures: [...opening.measures, ...released.flatMap(initialMeasuresOf)],
  };
}
