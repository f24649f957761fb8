import { formatAmount, ok, type Outcome, type Refused, type Result } from "../../core/index.js";
import { refuse } from "../refusals.js";
import { playerAt, type Board } from "../round/board.js";
import { spentOn } from "../round/ledger.js";
import { canAfford } from "../round/market.js";
import { exceptSeat } from "../settlement/moves.js";
import { boardOf } from "../settlement/settle.js";
import { enter, hasEntered, houseAtOpening, isOnOffer, withoutRequest } from "./entries.js";
import {
  isBefore,
  withSeat,
  type PlayerMove,
  type Request,
  type Seat,
  type Step,
  type Table,
} from "./state.js";

const STEP_OF: Record<PlayerMove["kind"], Step> = {
  sale: "selling",
  purchase: "buying",
  measures: "measures",
  answers: "survey",
};

export function unlessReached(table: Table, step: Step): Refused | undefined {
  if (!isBefore(table.step, step)) return undefined;
  return refuse("too-early", `The table is at the ${table.step} step, and has not reached ${step}.`, {
    case: "step",
    step,
    current: table.step,
  });
}

/** Once the dice are known every move is late, even after a step back: it could be made with hindsight. */
function isLate(table: Table, kind: PlayerMove["kind"]): boolean {
  return table.round.dice !== null || (kind !== "answers" && isBefore(STEP_OF[kind], table.step));
}

/** The board on which a seat chooses its basket. */
function boardBeforeBasket({ scenario, round }: Table, seat: string): Board {
  return boardOf(scenario, { ...round, baskets: exceptSeat(round.baskets, seat) });
}

/** The rules that bind a player and not the facilitator. `entered` is the table with the move made. */
function unlessPermitted(table: Table, entered: Table, seat: Seat, move: PlayerMove): Refused | undefined {
  if (move.kind === "answers") return undefined;
  if (move.kind === "sale") {
    return hasEntered(table, seat, "sale")
      ? refuse("already-sold", "You have already sold your house.", { house: houseAtOpening(table, seat) })
      : undefined;
  }
  const before = boardBeforeBasket(table, seat.seat);
  const buyer = playerAt(before, seat.seat);
  if (move.kind === "purchase") {
    if (buyer.house !== null)
      return refuse("has-house", `You have already bought ${buyer.house}.`, {
        seat: seat.seat,
        house: buyer.house,
      });
    if (!isOnOffer(table, before, seat, move.house))
      return refuse("not-for-sale", `${move.house} has left the market.`, {
        case: "off-market",
        house: move.house,
      });
  }
  const paid = playerAt(boardOf(entered.scenario, entered.round), seat.seat);
  const cost = spentOn(paid, move.kind === "purchase" ? "purchase" : "measure");
  if (canAfford(buyer, cost)) return undefined;
  const what = move.kind === "purchase" ? `The down payment for ${move.house} is` : "These measures cost";
  return refuse("unaffordable", `${what} ${formatAmount(cost)}, and you have ${formatAmount(buyer.money)}.`, {
    case: move.kind,
    cost,
    money: buyer.money,
    ...(move.kind === "purchase" && { house: move.house }),
  });
}

/** Fixes a deal's price, so that the facilitator approves what the player saw. */
function priced(move: PlayerMove, { round }: Table, seat: Seat): PlayerMove {
  if (move.kind !== "sale" && move.kind !== "purchase") return move;
  const deals = move.kind === "sale" ? round.sales : round.purchases;
  return { ...move, price: deals.find((deal) => deal.seat === seat.seat)?.price };
}

/** A late answer to one question must not push out a late answer to another. */
function withEarlierAnswers(move: PlayerMove, seat: Seat): PlayerMove {
  if (move.kind !== "answers") return move;
  const earlier = seat.requests.flatMap((request) =>
    request.status === "pending" && request.move.kind === "answers" ? request.move.answers : [],
  );
  const kept = earlier.filter(({ question }) => !move.answers.some((answer) => answer.question === question));
  return { ...move, answers: [...kept, ...move.answers] };
}

/** A player's own move. Deals, and anything late, wait for the facilitator. */
export function propose(table: Table, seat: Seat, move: PlayerMove): Result<Outcome<Table>> {
  const late = isLate(table, move.kind);
  const early = late ? undefined : unlessReached(table, STEP_OF[move.kind]);
  if (early) return early;
  const entered = enter(table, seat, move);
  if (!entered.ok) return entered;
  const forbidden = unlessPermitted(table, entered.value, seat, move);
  if (forbidden) return forbidden;
  const isDeal = move.kind === "sale" || move.kind === "purchase";
  if (!isDeal && !late) return ok({ state: entered.value, result: { outcome: "entered" } });

  const id = table.requestsMade + 1;
  const asked = withEarlierAnswers(priced(move, entered.value, seat), seat);
  const request: Request = { id, move: asked, late, status: "pending", reason: null };
  const requests = [...withoutRequest(seat, move.kind).requests, request];
  const state = { ...withSeat(table, { ...seat, requests }), requestsMade: id };
  return ok({ state, result: { outcome: late ? "late" : "awaiting-approval" } });
}

function findPending(table: Table, id: number): Result<{ seat: Seat; request: Request }> {
  for (const seat of table.seats) {
    const request = seat.requests.find((other) => other.id === id);
    if (request?.status === "pending") return ok({ seat, request });
    if (request)
      return refuse("no-such-request", `That request has been turned down: ${request.reason}`, {
        case: "rejected",
      });
  }
  return refuse("no-such-request", "That request has been approved, withdrawn or replaced.", {
    case: "gone",
  });
}

export function approve(table: Table, id: number, price?: number): Result<Table> {
  const found = findPending(table, id);
  if (!found.ok) return found;
  const { seat, request } = found.value;
  const { move } = request;
  return enter(
    table,
    seat,
    move.kind === "sale" || move.kind === "purchase" ? { ...move, price: price ?? move.price } : move,
  );
}

export const PLAIN_NO = "The facilitator said no.";

export function reject(table: Table, id: number, reason = PLAIN_NO): Result<Table> {
  const found = findPending(table, id);
  if (!found.ok) return found;
  const { seat, request } = found.value;
  const rejected: Request = { ...request, status: "rejected", cause: "facilitator", reason };
  const requests = seat.requests.map((other) => (other === request ? rejected : other));
  return ok(withSeat(table, { ...seat, requests }));
}

const isPending = ({ status }: Request): boolean => status === "pending";

const AT_THE_CLOSE = {
  "round-closed": "The round closed before the facilitator decided.",
  "game-ended": "The game ended before the facilitator decided.",
} as const;

export const isMissed = ({ cause }: Request): boolean => cause !== undefined && cause in AT_THE_CLOSE;

/** Answers every request that still waits. Each stays in its player's record, and so in the export. */
export function rejectPending(table: Table, cause: keyof typeof AT_THE_CLOSE): Table {
  const answered = (request: Request): Request =>
    isPending(request) ? { ...request, status: "rejected", cause, reason: AT_THE_CLOSE[cause] } : request;
  return { ...table, seats: table.seats.map((seat) => ({ ...seat, requests: seat.requests.map(answered) })) };
}

/** Late answers that never counted are research data too. */
export function hasAnswered({ answers, requests }: Pick<Seat, "answers" | "requests">): boolean {
  return answers.length > 0 || requests.some(({ move }) => move.kind === "answers");
}
