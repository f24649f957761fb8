import { ok, type Result } from "../../core/index.js";
import { refuse } from "../refusals.js";
import { withBasket, withoutMove, withPurchase, withSale, type MoveList } from "../round/moves.js";
import type { Round } from "../round/round.js";
import { withAnswers } from "../round/survey.js";
import { questionsIn } from "../scenario/lookUp.js";
import { withSeat } from "./seats.js";
import type { PlayerMove, Request, Seat, Table } from "./state.js";
import type { Step } from "./steps.js";

type Kind = PlayerMove["kind"];

const LISTS: Record<Exclude<Kind, "answers">, MoveList> = {
  sale: "sales",
  purchase: "purchases",
  measures: "baskets",
};

export function hasEntered({ round }: Table, seat: Seat, kind: Kind): boolean {
  return kind === "answers"
    ? seat.answers.length > 0
    : round[LISTS[kind]].some((move) => move.seat === seat.seat);
}

export function withoutRequest(seat: Seat, kind: Kind): Seat {
  return { ...seat, requests: seat.requests.filter(({ move }) => move.kind !== kind) };
}

export function markReady(seat: Seat, step: Step): Seat {
  return seat.readyFor.includes(step) ? seat : { ...seat, readyFor: [...seat.readyFor, step] };
}

/** Of two buyers one gets the house. The other hears so at once, and can choose again. */
function rejectOffersFor(table: Table, house: string): Table {
  const outbid = (request: Request): Request =>
    request.status === "pending" && request.move.kind === "purchase" && request.move.house === house
      ? { ...request, status: "rejected", reason: `${house} went to another buyer.` }
      : request;
  return { ...table, seats: table.seats.map((seat) => ({ ...seat, requests: seat.requests.map(outbid) })) };
}

function withRound(table: Table, round: Result<Round>): Result<Table> {
  return round.ok ? ok({ ...table, round: round.value }) : round;
}

/** Makes a move count, in place of the seat's earlier move or request of that kind. */
export function enter(before: Table, asking: Seat, move: PlayerMove): Result<Table> {
  const seat = withoutRequest(asking, move.kind);
  const table = withSeat(before, seat);
  const { scenario, round } = table;
  switch (move.kind) {
    case "sale":
      return withRound(table, withSale(scenario, round, { ...move, seat: seat.seat }));
    case "purchase":
      return withRound(
        rejectOffersFor(table, move.house),
        withPurchase(scenario, round, { ...move, seat: seat.seat }),
      );
    case "measures":
      return withRound(table, withBasket(scenario, round, { ...move, seat: seat.seat }));
    case "answers": {
      const answers = withAnswers(questionsIn(scenario, round.number), seat.answers, move.answers);
      return answers.ok ? ok(withSeat(table, { ...seat, answers: answers.value })) : answers;
    }
  }
}

export function stay(table: Table, seat: Seat): Result<Table> {
  const house = table.round.opening.players.find((player) => player.seat === seat.seat)?.house;
  if (!house) return refuse("no-house", `${seat.seat} began the round without a house to stay in.`);
  if (hasEntered(table, seat, "sale")) {
    return refuse("already-sold", `${house} has been sold. The facilitator can withdraw the sale.`);
  }
  return ok(withSeat(table, markReady(withoutRequest(seat, "sale"), "selling")));
}

export function withdrawRequest(table: Table, seat: Seat, kind: Kind): Result<Table> {
  if (seat.requests.some(({ move }) => move.kind === kind))
    return ok(withSeat(table, withoutRequest(seat, kind)));
  return refuse("nothing-to-withdraw", `${seat.seat} has no ${kind} to withdraw in this round.`);
}

/** For the facilitator: takes back the move that counts or, failing that, the request. */
export function withdraw(table: Table, seat: Seat, kind: Kind): Result<Table> {
  if (!hasEntered(table, seat, kind)) return withdrawRequest(table, seat, kind);
  if (kind === "answers") return ok(withSeat(table, { ...seat, answers: [] }));
  return withRound(table, withoutMove(table.scenario, table.round, LISTS[kind], seat.seat));
}
