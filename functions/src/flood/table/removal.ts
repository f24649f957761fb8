import { ok, type Result } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { refuse } from "../refusals.js";
import { exceptSeat } from "../round/moves.js";
import { hasEntered } from "./entries.js";
import { findSeat } from "./seats.js";
import { MOVE_KINDS, type Table } from "./state.js";

/** For someone who joined by mistake. Such a seat has changed nobody's numbers, and is in no closed round. */
export function removeSeat(table: Table, id: string): Result<Table> {
  const { round, removedSeats = [] } = table;
  const found = findSeat(table, id);
  if (!found.ok) return found;
  const seat = found.value;
  if (seat.joinedInRound < round.number) {
    return refuse(
      "seat-has-played",
      `${id} is part of round ${seat.joinedInRound}, which has closed. Set it away instead.`,
    );
  }
  const entered = MOVE_KINDS.find((kind) => hasEntered(table, seat, kind));
  if (entered) return refuse("seat-has-played", `Withdraw the ${entered} of ${id} first.`);
  if (removedSeats.length >= FLOOD_LIMITS.removedSeats) {
    return refuse("table-too-large", `A table can remove at most ${FLOOD_LIMITS.removedSeats} seats.`);
  }
  return ok({
    ...table,
    seats: exceptSeat(table.seats, id),
    removedSeats: [...removedSeats, { seat: id, round: round.number }],
    round: { ...round, opening: { ...round.opening, players: exceptSeat(round.opening.players, id) } },
  });
}
