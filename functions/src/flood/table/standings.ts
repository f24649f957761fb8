import { required } from "../../core/index.js";
import type { Board } from "../round/board.js";
import type { Player } from "../round/round.js";
import { ranked, type Contender } from "../settlement/ranking.js";
import { hasStarted, type Table, type Seat } from "./state.js";

export const standingsOf = (contenders: readonly (Contender & { seat: string })[]): Table["standings"] =>
  ranked(contenders).map(({ rank, seat, satisfaction, satOut }) => ({
    rank,
    seat,
    satisfaction,
    ...(satOut > 0 && { satOut }),
  }));

/** The players as the game leaves them. A round without dice counts for nothing: it has had its income, and not its risk. */
export function finalPlayer(table: Table, closing: Board, seat: Seat): Player {
  const players =
    table.isRoundVoid || !hasStarted(table, seat) ? table.round.opening.players : closing.players;
  return required(
    players.find((player) => player.seat === seat.seat),
    "player",
  );
}
