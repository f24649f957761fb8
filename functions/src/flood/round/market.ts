import { ok, show, suggestion, type Result } from "../../core/index.js";
import { refuse } from "../refusals.js";
import { planOf, welfareTypeOf } from "../scenario/lookUp.js";
import type { HousePlan, Scenario } from "../scenario/schema.js";
import { ownerOf, playerAt, withAccount, type Board } from "./board.js";
import { post, postAny } from "./ledger.js";
import type { Player, Purchase, Sale } from "./round.js";

export function isReleased(plan: HousePlan, round: number): boolean {
  return plan.availableRound <= round;
}

export const isEmpty = (board: Board, code: string): boolean =>
  !ownerOf(board, code) && isReleased(planOf(board.scenario, code), board.round);

/** A house is on the market in the round of its release, and in a round in which it is sold. */
export function isOnMarket(board: Board, code: string): boolean {
  if (ownerOf(board, code)) return false;
  if (planOf(board.scenario, code).availableRound === board.round) return true;
  return board.players.some(({ lines }) =>
    lines.some((line) => line.kind === "sale" && line.subject === code),
  );
}

export function financingOf(
  scenario: Scenario,
  buyer: Pick<Player, "welfareType">,
  price: number,
): { loan: number; downPayment: number } {
  const loan = Math.min(price, welfareTypeOf(scenario, buyer.welfareType).maximumMortgage);
  return { loan, downPayment: price - loan };
}

/** What costs nothing is within reach even of a player in debt. */
export function canAfford(player: Player, amount: number): boolean {
  return amount <= Math.max(player.money, 0);
}

function changeHands(board: Board, code: string, price: number): Board {
  const houses = board.houses.map((house) =>
    house.code === code ? { ...house, lastSoldPrice: price } : house,
  );
  return { ...board, houses };
}

export function sell(board: Board, { seat, price }: Sale): Result<Board> {
  const seller = playerAt(board, seat);
  const { house, mortgageLeft } = seller;
  if (house === null)
    return refuse("no-house", `${seat} began round ${board.round} without a house to sell.`, {
      case: "sale",
      seat,
    });
  const paid = post(seller, {
    kind: "sale",
    subject: house,
    money: price - mortgageLeft,
    mortgage: -mortgageLeft,
  });
  const moved = postAny(paid, [
    { kind: "movePenalty", subject: house, satisfaction: -board.scenario.parameters.movePenalty },
  ]);
  return ok(changeHands(withAccount(board, { ...moved, house: null, loan: 0 }), house, price));
}

export function findPlan(scenario: Scenario, code: string): Result<HousePlan> {
  const plan = scenario.houses.find((house) => house.code === code);
  if (plan) return ok(plan);
  const codes = scenario.houses.map((house) => house.code);
  return refuse("unknown-house", `There is no house ${show(code)}${suggestion(code, codes)}.`, {
    house: code,
  });
}

/** Any released house without an owner can be bought. A player's own offer must also pass `isOnMarket`. */
export function buy(board: Board, { seat, house, price }: Purchase): Result<Board> {
  const { scenario } = board;
  const plan = planOf(scenario, house);
  const buyer = playerAt(board, seat);
  const owner = ownerOf(board, house);
  if (buyer.house !== null)
    return refuse("has-house", `${seat} cannot buy ${house} while owning ${buyer.house}.`, {
      seat,
      house: buyer.house,
    });
  if (owner)
    return refuse("house-taken", `${house} already has an owner: ${owner.seat}.`, {
      house,
      owner: owner.seat,
    });
  if (!isReleased(plan, board.round)) {
    return refuse("not-for-sale", `${house} has not been released by round ${board.round}.`, {
      case: "unreleased",
      house,
    });
  }
  const { loan, downPayment } = financingOf(scenario, buyer, price);
  const { preferredHouseRating } = welfareTypeOf(scenario, buyer.welfareType);
  const paid = post(buyer, { kind: "purchase", subject: house, money: -downPayment, mortgage: loan });
  const moved = postAny(paid, [
    { kind: "houseRating", subject: house, satisfaction: plan.rating - preferredHouseRating },
  ]);
  return ok(changeHands(withAccount(board, { ...moved, house, loan }), house, price));
}
