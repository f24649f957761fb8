import { ok, type Move, type Outcome, type Result } from "../../core/index.js";
import { refuse } from "../refusals.js";
import type { tableActions } from "./actions.js";
import { enter, markReady, stay, withdraw, withdrawRequest } from "./entries.js";
import { endGame, goToStep, openNextRound, unlessOpen } from "./progress.js";
import { removeSeat } from "./removal.js";
import { approve, propose, reject, unlessReached } from "./requests.js";
import { addSeat, findSeat, join, withRoster, withSeat } from "./seats.js";
import { unlessFits } from "./size.js";
import type { PlayerMove, Seat, Table } from "./state.js";

type TableMove = Move<typeof tableActions>;
type MoveOf<Type> = Extract<TableMove, { type: Type }>;
type SeatMove = MoveOf<"sell" | "buy" | "buyMeasures" | "answer" | "stay" | "ready" | "withdraw">;
type FacilitatorMove = MoveOf<
  "seatPlayer" | "removeSeat" | "approve" | "reject" | "goToStep" | "nextRound" | "endGame"
>;
type Verdict = Result<Outcome<Table>>;

function outcomeOf(table: Result<Table>, result?: Outcome<Table>["result"]): Verdict {
  return table.ok ? ok({ state: table.value, result }) : table;
}

function ifFits(verdict: Verdict): Verdict {
  return verdict.ok ? (unlessFits(verdict.value.state) ?? verdict) : verdict;
}

/** The seat that a move is for: a player's own, or the one that the facilitator names. */
function seatOf(table: Table, { uid, payload }: SeatMove): Result<Seat> {
  if (table.hosts.includes(uid)) {
    if (payload.seat === undefined) return refuse("no-such-seat", "Name the seat that this move is for.");
    return findSeat(table, payload.seat);
  }
  const own = table.seats.find((seat) => seat.uid === uid);
  if (!own) return refuse("not-a-member", "You have no seat at this table.");
  return (payload.seat ?? own.seat) === own.seat
    ? ok(own)
    : refuse("not-allowed", "You can only move for your own seat.");
}

function moveForSeat(table: Table, seat: Seat, { type, payload, uid }: SeatMove): Verdict {
  const isHost = table.hosts.includes(uid);
  const make = (move: PlayerMove): Verdict =>
    isHost ? outcomeOf(enter(table, seat, move), { outcome: "entered" }) : propose(table, seat, move);
  switch (type) {
    case "sell":
      return make({ kind: "sale", price: payload.price });
    case "buy":
      return make({ kind: "purchase", house: payload.house, price: payload.price });
    case "buyMeasures":
      return ifFits(make({ kind: "measures", measures: payload.measures }));
    case "answer":
      return ifFits(make({ kind: "answers", answers: payload.answers }));
    case "stay":
      return outcomeOf(stay(table, seat));
    case "ready":
      return (
        unlessReached(table, payload.step) ?? ok({ state: withSeat(table, markReady(seat, payload.step)) })
      );
    case "withdraw":
      return outcomeOf((isHost ? withdraw : withdrawRequest)(table, seat, payload.move));
  }
}

function facilitate(table: Table, { type, payload }: FacilitatorMove): Verdict {
  switch (type) {
    case "seatPlayer": {
      const added = addSeat(table, payload);
      if (!added.ok) return added;
      const { seat, rejoinCode } = added.value.seat;
      return ok(withRoster(added.value.table, { seat, rejoinCode }));
    }
    case "removeSeat": {
      const smaller = removeSeat(table, payload.seat);
      return smaller.ok ? ok(withRoster(smaller.value)) : smaller;
    }
    case "approve":
      return ifFits(outcomeOf(approve(table, payload.request, payload.price)));
    case "reject":
      return outcomeOf(reject(table, payload.request, payload.reason));
    case "goToStep":
      return outcomeOf(goToStep(table, payload.step));
    case "nextRound":
      return outcomeOf(openNextRound(table));
    case "endGame":
      return ok({ state: endGame(table) });
  }
}

function setAway(table: Table, { seat: id, away }: MoveOf<"setAway">["payload"]): Verdict {
  const seat = findSeat(table, id);
  if (!seat.ok) return seat;
  return unlessOpen(table, table.round.number) ?? ok({ state: withSeat(table, { ...seat.value, away }) });
}

export function actOnTable(table: Table, move: Exclude<TableMove, { type: "create" }>): Verdict {
  switch (move.type) {
    case "join":
      return join(table, move.uid, move.payload.code, move.payload.name);
    case "setHosts":
      return ok({ state: { ...table, hosts: move.payload.hosts } });
    case "sell":
    case "buy":
    case "buyMeasures":
    case "answer":
    case "stay":
    case "ready":
    case "withdraw": {
      const seat = seatOf(table, move);
      return seat.ok ? (unlessOpen(table, move.payload.round) ?? moveForSeat(table, seat.value, move)) : seat;
    }
    default:
      if (!table.hosts.includes(move.uid)) return refuse("not-allowed", "Only the facilitator can do this.");
      if (move.type === "setAway") return setAway(table, move.payload);
      return unlessOpen(table, move.payload.round) ?? facilitate(table, move);
  }
}
