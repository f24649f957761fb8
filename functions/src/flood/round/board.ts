import { required } from "../../core/index.js";
import { welfareTypeOf } from "../scenario/lookUp.js";
import type { HousePlan, Scenario } from "../scenario/schema.js";
import { openAccount, postAny, type Account } from "./ledger.js";
import type { House, Measure, Player, Round } from "./round.js";

/** A table at some point in a round. Each rule takes a board to the next. */
export interface Board {
  readonly scenario: Scenario;
  readonly round: number;
  readonly players: readonly Account[];
  readonly houses: readonly House[];
  /** Oldest first. */
  readonly measures: readonly Measure[];
}

export function playerAt(board: Board, seat: string): Account {
  return required(
    board.players.find((player) => player.seat === seat),
    "player",
  );
}

export function houseAt(board: Board, code: string): House {
  return required(
    board.houses.find((house) => house.code === code),
    "house",
  );
}

export function ownerOf(board: Board, code: string): Account | undefined {
  return board.players.find((player) => player.house === code);
}

export function withAccount(board: Board, account: Account): Board {
  return { ...board, players: board.players.map((other) => (other.seat === account.seat ? account : other)) };
}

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
