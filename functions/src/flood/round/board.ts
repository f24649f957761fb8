import { required } from "../../core/index.js";
import type { Scenario } from "../scenario/schema.js";
import type { Account } from "./ledger.js";
import type { House, Measure } from "./position.js";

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
