import { byHazard, type ByHazard } from "../hazard.js";
import { ownerOf, type Board } from "../round/board.js";
import { isReleased } from "../round/market.js";
import { measuresProtecting } from "../round/measures.js";
import type { Measure } from "../round/position.js";
import type { Dice } from "../round/round.js";
import { planOf } from "../scenario/lookUp.js";
import { billFor, damageFrom, type Bill, type Damage } from "./damage.js";
import { measuresConsumed } from "./oneTimeMeasures.js";
import { houseLevel, protectionIn, type Protection } from "./protection.js";

/** What a roll does to one house. */
export interface Assessment {
  readonly code: string;
  readonly owner: string | null;
  /** Those of the house and of its owner that were active when the dice fell. */
  readonly measures: readonly Measure[];
  readonly protection: ByHazard<Protection>;
  readonly damage: ByHazard<Damage>;
  readonly consumed: readonly Measure[];
  /** Nothing for a house without an owner. */
  readonly bill: ByHazard<Bill>;
}

const NO_BILL: Bill = { cost: 0, penalty: 0 };

/** Rolls both hazards against one house. One that is not released yet shares only its community's flood. */
export function assessHouse(board: Board, code: string, dice: Dice): Assessment {
  const { scenario } = board;
  const plan = planOf(scenario, code);
  const owner = ownerOf(board, code)?.seat ?? null;
  const measures = measuresProtecting(board, code);
  const protection = protectionIn(board, plan.community, measures);
  const damage = byHazard((hazard) => {
    const damage = damageFrom(dice[hazard], protection[hazard]);
    return isReleased(plan, board.round) ? damage : { ...damage, house: 0 };
  });
  const spare = byHazard((hazard) => Math.max(houseLevel(protection[hazard]) - dice[hazard], 0));
  const consumed = measuresConsumed(scenario, measures, spare);
  const bill = byHazard((hazard) =>
    owner === null ? NO_BILL : billFor(damage[hazard], scenario.parameters[hazard]),
  );
  return { code, owner, measures, protection, damage, consumed, bill };
}
