import {
  formatAmount,
  ok,
  percentOf,
  show,
  suggestion,
  type Data,
  type Refused,
  type Result,
} from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { refuse } from "../refusals.js";
import { measureTypeOf, planOf, welfareTypeOf } from "../scenario/lookUp.js";
import type { MeasureType, Scenario } from "../scenario/schema.js";
import { ownerOf, playerAt, withAccount, type Board } from "./board.js";
import { post } from "./ledger.js";
import type { Measure, Player } from "./round.js";

export function hasLapsed(scenario: Scenario, measure: Measure, round: number): boolean {
  return measure.boughtInRound < round && measureTypeOf(scenario, measure.type).lasts === "oneRound";
}

export function isActive(board: Board, measure: Measure): boolean {
  return measure.consumedInRound === null && !hasLapsed(board.scenario, measure, board.round);
}

/** The active measures of a house and of its owner, oldest first. */
export function measuresProtecting(board: Board, code: string): Measure[] {
  const owner = ownerOf(board, code)?.seat;
  return board.measures.filter(
    (measure) => (measure.house === code || measure.seat === owner) && isActive(board, measure),
  );
}

export function measurePrice(
  scenario: Scenario,
  type: MeasureType,
  code: string,
  buyer: Pick<Player, "welfareType">,
): number {
  const ofHouse = percentOf(planOf(scenario, code).price, type.costPercentOfHouse);
  const ofIncome = percentOf(
    welfareTypeOf(scenario, buyer.welfareType).roundIncome,
    type.costPercentOfIncome,
  );
  return type.cost + ofHouse + ofIncome;
}

/** Buys measures one after another. */
export function buyMeasures(board: Board, seat: string, typeIds: readonly string[]): Result<Board> {
  const { scenario } = board;
  let buyer = playerAt(board, seat);
  const { house } = buyer;
  const active = new Set(house === null ? [] : measuresProtecting(board, house).map(({ type }) => type));
  const measures = [...board.measures];
  for (const id of typeIds) {
    const type = scenario.measureTypes.find((other) => other.id === id);
    if (!type) {
      const ids = scenario.measureTypes.map((other) => other.id);
      const message = `There is no measure ${show(id)}${suggestion(id, ids)}.`;
      return refuse("unknown-measure", message, { measure: id });
    }
    const cannot = (
      code: "no-house" | "measure-active" | "table-too-large",
      why: string,
      params: Data,
    ): Refused =>
      refuse(code, `${seat} cannot buy ${show(id)}${why}.`, {
        seat,
        measure: id,
        name: type.name,
        ...params,
      });
    if (house === null) return cannot("no-house", " without a house", { case: "measures" });
    if (active.has(id)) return cannot("measure-active", `: it is already active for ${house}`, { house });
    const limit = FLOOD_LIMITS.measuresPerTable;
    if (measures.length >= limit) {
      const why = `: a table holds at most ${formatAmount(limit)} measures`;
      return cannot("table-too-large", why, { case: "measures", limit });
    }
    const price = measurePrice(scenario, type, house, buyer);
    const onHouse = type.attachesTo === "house";
    active.add(id);
    measures.push({
      type: id,
      house: onHouse ? house : null,
      seat: onHouse ? null : seat,
      boughtInRound: board.round,
      price,
      consumedInRound: null,
    });
    buyer = post(buyer, { kind: "measure", subject: id, money: -price, satisfaction: type.satisfaction });
  }
  return ok({ ...withAccount(board, buyer), measures });
}
