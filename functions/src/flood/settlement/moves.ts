import { ok, show, suggestion, type Result } from "../../core/index.js";
import { marketValueOf } from "../dice/value.js";
import { byHazard, HAZARD_WORDS, HAZARDS, type ByHazard } from "../hazard.js";
import { refuse } from "../refusals.js";
import type { Scenario } from "../scenario/schema.js";
import { houseAt } from "../round/board.js";
import { findPlan } from "../round/market.js";
import type { Basket, Dice, Player, Purchase, Round, Sale } from "../round/round.js";
import { boardOf, makeMoves } from "./settle.js";

/*
 * Moves as the facilitator enters them: they must be legal, and need not be affordable. A seat has at most one
 * of each kind in a round, and a second takes the place of the first.
 */

export type MoveList = "sales" | "purchases" | "baskets";

/** Without a price, a deal is made at the market value. */
type Offer<Deal> = Omit<Deal, "price"> & { readonly price?: number | undefined };

export function exceptSeat<T extends { seat: string }>(moves: readonly T[], seat: string): T[] {
  return moves.filter((move) => move.seat !== seat);
}

export function findPlayer(round: Round, seat: string): Result<Player> {
  const player = round.opening.players.find((other) => other.seat === seat);
  if (player) return ok(player);
  const seats = round.opening.players.map((other) => other.seat);
  return refuse(
    "no-such-seat",
    `There is no seat ${show(seat)} in round ${round.number}${suggestion(seat, seats)}.`,
    { case: "unknown", seat },
  );
}

function ifLegal(scenario: Scenario, round: Round): Result<Round> {
  const board = makeMoves(scenario, round);
  return board.ok ? ok(round) : board;
}

/** What a house would fetch once the given sales have set their prices. */
function valueAfter(scenario: Scenario, round: Round, sales: Sale[], code: string): number {
  const board = boardOf(scenario, { ...round, sales, purchases: [], baskets: [] });
  return marketValueOf(scenario, houseAt(board, code));
}

export function withSale(scenario: Scenario, round: Round, { seat, price }: Offer<Sale>): Result<Round> {
  const seller = findPlayer(round, seat);
  if (!seller.ok) return seller;
  const { house } = seller.value;
  const sale = { seat, price: price ?? (house === null ? 0 : valueAfter(scenario, round, [], house)) };
  return ifLegal(scenario, { ...round, sales: [...exceptSeat(round.sales, seat), sale] });
}

export function withPurchase(scenario: Scenario, round: Round, offer: Offer<Purchase>): Result<Round> {
  const { seat, house } = offer;
  const buyer = findPlayer(round, seat);
  if (!buyer.ok) return buyer;
  const plan = findPlan(scenario, house);
  if (!plan.ok) return plan;
  const purchase = { seat, house, price: offer.price ?? valueAfter(scenario, round, round.sales, house) };
  return ifLegal(scenario, { ...round, purchases: [...exceptSeat(round.purchases, seat), purchase] });
}

export function withBasket(scenario: Scenario, round: Round, { seat, measures }: Basket): Result<Round> {
  const buyer = findPlayer(round, seat);
  if (!buyer.ok) return buyer;
  return ifLegal(scenario, { ...round, baskets: [...exceptSeat(round.baskets, seat), { seat, measures }] });
}

/** Refuses while another move depends on this one, so that no move is ever dropped silently. */
export function withoutMove(scenario: Scenario, round: Round, list: MoveList, seat: string): Result<Round> {
  const rest = ifLegal(scenario, { ...round, [list]: exceptSeat<{ seat: string }>(round[list], seat) });
  if (rest.ok) return rest;
  return refuse(
    "move-needed",
    `Another move must be withdrawn first. Without this one: ${rest.refusal.message}`,
    { because: rest.refusal },
  );
}

/** Dice come unchecked, as someone typed them. A second pair replaces the first. */
export function withDice(scenario: Scenario, round: Round, dice: ByHazard<unknown>): Result<Round> {
  const faults = HAZARDS.flatMap((hazard) => {
    const die = dice[hazard];
    const { dieSides } = scenario.parameters[hazard];
    if (typeof die === "number" && Number.isInteger(die) && die >= 1 && die <= dieSides) return [];
    const name = `The ${HAZARD_WORDS[hazard]} die (${hazard}FloodIntensity)`;
    return [`${name} must be a whole number from 1 to ${dieSides}, not ${show(die ?? undefined)}.`];
  });
  const sides = byHazard((hazard) => scenario.parameters[hazard].dieSides);
  if (faults.length > 0) return refuse("bad-dice", faults.join(" "), sides);
  return ok({ ...round, dice: { pluvial: dice.pluvial, fluvial: dice.fluvial } as Dice });
}
