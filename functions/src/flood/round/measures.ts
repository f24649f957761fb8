import { formatAmount, ok, percentOf, show, suggestion, type Result } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { refuse } from "../refusals.js";
import { measureTypeOf, planOf, welfareTypeOf } from "../scenario/lookUp.js";
import type { MeasureType, Scenario } from "../scenario/schema.js";
import { ownerOf, playerAt, withAccount, type Board } from "./board.js";
import { post } from "./ledger.js";
import type { Measure, Player } from "./position.js";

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

export function measurePrice(scenario: Scenario, type: MeasureType, code: string, buyer: Player): number {
  const ofHouse = percentOf(planOf(scenario, code).price, type.costPercentOfHouse);
  const ofIncome = percentOf(
    welfareTypeOf(scenario, buyer.welfareType).roundIncome,
    type.costPercentOfIncome,
  );
  return type.cost + ofHouse + ofIncome;
}

export function buyMeasure(board: Board, seat: string, typeId: string): Result<Board> {
  const { scenario } = board;
  const buyer = playerAt(board, seat);
  const { house } = buyer;
  const type = scenario.measureTypes.find(({ id }) => id === typeId);
  if (!type) {
    const ids = scenario.measureTypes.map(({ id }) => id);
    return refuse("unknown-measure", `There is no measure ${show(typeId)}${suggestion(typeId, ids)}.`);
  }
  if (house === null) return refuse("no-house", `${seat} cannot buy ${show(typeId)} without a house.`);
  if (measuresProtecting(board, house).some((measure) => measure.type === typeId)) {
    return refuse("measure-active", `${seat} cannot buy ${show(typeId)}: it is already active for ${house}.`);
  }
  if (board.measures.length >= FLOOD_LIMITS.measuresPerTable) {
    const limit = formatAmount(FLOOD_LIMITS.measuresPerTable);
    return refuse(
      "table-too-large",
      `${seat} cannot buy ${show(typeId)}: a table holds at most ${limit} measures.`,
    );
  }
  const price = measurePrice(scenario, type, house, buyer);
  const holder = type.attachesTo === "house" ? { house, seat: null } : { house: null, seat };
  const measure = { type: typeId, ...holder, boughtInRound: board.round, price, consumedInRound: null };
  const paid = post(buyer, {
    kind: "measure",
    subject: typeId,
    money: -price,
    satisfaction: type.satisfaction,
  });
  return ok({ ...withAccount(board, paid), measures: [...board.measures, measure] });
}
