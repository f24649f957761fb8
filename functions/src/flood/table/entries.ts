import { z } from "zod";
import { ok, type Refused, type Result } from "../../core/index.js";
import { refuse } from "../refusals.js";
import { playerAt, type Board } from "../round/board.js";
import { withBasket, withoutMove, withPurchase, withSale, type MoveList } from "../settlement/moves.js";
import type { Round } from "../round/round.js";
import { unlessKnownReason, withAnswers, type Answer } from "../round/survey.js";
import { questionsIn } from "../scenario/lookUp.js";
import {
  hasStarted,
  isBefore,
  withSeat,
  type PlayerMove,
  type Request,
  type Seat,
  type Step,
  type Table,
} from "./state.js";
import { isEmpty, isOnMarket } from "../round/market.js";

type Kind = PlayerMove["kind"];

const LISTS: Record<Exclude<Kind, "answers">, MoveList> = {
  sale: "sales",
  purchase: "purchases",
  measures: "baskets",
};

export const DEALS_AND_BASKETS = ["sale", "purchase", "measures"] as const;

export function listOf(round: Round, kind: keyof typeof LISTS): readonly { seat: string }[] {
  return round[LISTS[kind]];
}

export function hasEntered({ round }: Table, seat: Seat, kind: Kind): boolean {
  return kind === "answers"
    ? seat.answers.length > 0
    : listOf(round, kind).some((move) => move.seat === seat.seat);
}

export function houseAtOpening({ round }: Table, { seat }: Seat): string | null {
  return round.opening.players.find((player) => player.seat === seat)?.house ?? null;
}

/** Someone who begins a later round without a house could otherwise find none, so they may ask for any empty one. */
export function isOnOffer(table: Table, board: Board, seat: Seat, code: string): boolean {
  return houseAtOpening(table, seat) === null ? isEmpty(board, code) : isOnMarket(board, code);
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
      ? { ...request, status: "rejected", cause: "outbid", reason: `${house} went to another buyer.` }
      : request;
  return { ...table, seats: table.seats.map((seat) => ({ ...seat, requests: seat.requests.map(outbid) })) };
}

function withRound(table: Table, round: Result<Round>): Result<Table> {
  return round.ok ? ok({ ...table, round: round.value }) : round;
}

/** A sale that is entered again, at another price, keeps the reason that the seller gave. */
function movingAfter(seat: Seat, sale: PlayerMove): Seat["moving"] {
  const given = [sale, ...seat.requests.map(({ move }) => move)].flatMap((move) => {
    if (move.kind !== "sale") return [];
    const { reason, comment } = move;
    return reason || comment ? { ...(reason && { reason }), ...(comment && { comment }) } : [];
  });
  return given[0] ?? seat.moving;
}

/** Makes a move count, in place of the seat's earlier move or request of that kind. */
export function enter(before: Table, asking: Seat, move: PlayerMove): Result<Table> {
  const seat = withoutRequest(asking, move.kind);
  const table = withSeat(before, seat);
  const { scenario, round } = table;
  switch (move.kind) {
    case "sale":
      return (
        unlessKnownReason(scenario, move.reason) ??
        withRound(
          withSeat(table, { ...seat, moving: movingAfter(asking, move) }),
          withSale(scenario, round, { ...move, seat: seat.seat }),
        )
      );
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

/** The facilitator's answers for a seat. The player's own late answers to other questions go on waiting. */
export function enterAnswers(table: Table, seat: Seat, answers: Answer[]): Result<Table> {
  const entered = withAnswers(questionsIn(table.scenario, table.round.number), seat.answers, answers);
  if (!entered.ok) return entered;
  const requests = seat.requests.flatMap((request) => {
    if (request.move.kind !== "answers") return request;
    const rest = request.move.answers.filter(
      ({ question }) => !answers.some((one) => one.question === question),
    );
    return rest.length > 0 ? { ...request, move: { ...request.move, answers: rest } } : [];
  });
  return ok(withSeat(table, { ...seat, answers: entered.value, requests }));
}

/** A seat that has sold one house and bought another must say which it means, or the wrong sale is replaced. */
export function unlessOwnToSell(table: Table, seat: Seat, named: string | undefined): Refused | undefined {
  const own = houseAtOpening(table, seat);
  const house = named ?? table.round.purchases.find((purchase) => purchase.seat === seat.seat)?.house ?? own;
  if (own === null || house === own) return undefined;
  const message = `${seat.seat} began the round in ${own}, and cannot sell ${house} in it. To change the price of ${own}, name it as the house.`;
  return refuse("wrong-house", message, { seat: seat.seat, house, own });
}

export function stay(table: Table, seat: Seat): Result<Table> {
  const house = houseAtOpening(table, seat);
  if (!house) {
    const message = `${seat.seat} began the round without a house to stay in.`;
    return refuse("no-house", message, { case: "stay", seat: seat.seat });
  }
  if (hasEntered(table, seat, "sale")) {
    return refuse("already-sold", `${house} has been sold. The facilitator can withdraw the sale.`, {
      house,
    });
  }
  return ok(withSeat(table, markReady(withoutRequest(seat, "sale"), "selling")));
}

export function withdrawRequest(table: Table, seat: Seat, kind: Kind): Result<Table> {
  if (seat.requests.some(({ move }) => move.kind === kind))
    return ok(withSeat(table, withoutRequest(seat, kind)));
  const message = `${seat.seat} has no ${kind} to withdraw in this round.`;
  return refuse("nothing-to-withdraw", message, { seat: seat.seat, move: kind });
}

/** For the facilitator: takes back the move that counts or, failing that, the request. */
export function withdraw(table: Table, seat: Seat, kind: Kind): Result<Table> {
  if (!hasEntered(table, seat, kind)) return withdrawRequest(table, seat, kind);
  if (kind === "answers") return ok(withSeat(table, { ...seat, answers: [] }));
  const rest = withoutMove(table.scenario, table.round, LISTS[kind], seat.seat);
  return withRound(kind === "sale" ? withSeat(table, { ...seat, moving: null }) : table, rest);
}

export const waitingForSchema = z
  .enum(["house", "approval", "player"])
  .nullable()
  .describe("Why a seat is not ready: it has no house, waits for the facilitator, or has yet to act");
export type WaitingFor = z.infer<typeof waitingForSchema>;

function hasActed(table: Table, seat: Seat, hasHouse: boolean): boolean {
  if (seat.readyFor.includes(table.step)) return true;
  switch (table.step) {
    case "selling":
      return !hasHouse || hasEntered(table, seat, "sale") || hasEntered(table, seat, "purchase");
    case "measures":
      return hasEntered(table, seat, "measures");
    case "survey":
      return seat.answers.length === questionsIn(table.scenario, table.round.number).length;
    case "buying":
    case "dice":
      return true;
    default:
      return false;
  }
}

/** What keeps a seat from being ready in the table's step, or null. */
export function waitingFor(table: Table, board: Board, seat: Seat): WaitingFor {
  if (table.ended || seat.away || !hasStarted(table, seat)) return null;
  if (seat.requests.some(({ status }) => status === "pending")) return "approval";
  const hasHouse = playerAt(board, seat.seat).house !== null;
  if (!hasHouse && !table.round.dice && !isBefore(table.step, "buying")) return "house";
  return hasActed(table, seat, hasHouse) ? null : "player";
}
