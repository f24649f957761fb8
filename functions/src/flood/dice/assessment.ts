import { byHazard, HAZARDS, type ByHazard } from "../hazard.js";
import { houseAt, ownerOf, type Board } from "../round/board.js";
import { postAny, type Account } from "../round/ledger.js";
import { isReleased } from "../round/market.js";
import { measuresProtecting } from "../round/measures.js";
import type { Dice, House, Measure } from "../round/round.js";
import { planOf } from "../scenario/lookUp.js";
import {
  billFor,
  damageFrom,
  houseLevel,
  protectionOf,
  type Bill,
  type Damage,
  type Protection,
} from "./damage.js";
import { measuresConsumed } from "./oneTimeMeasures.js";
import { damageReductionOf } from "./value.js";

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
  const protection = protectionOf(board, code, measures);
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

export function floodHouse(board: Board, { code, damage }: Assessment): House {
  const house = houseAt(board, code);
  const latest = (scope: keyof Damage): House["lastFlood"]["house"] =>
    byHazard((hazard) => (damage[hazard][scope] > 0 ? board.round : house.lastFlood[scope][hazard]));
  const flooded = { ...house, lastFlood: { community: latest("community"), house: latest("house") } };
  return { ...flooded, damageReduction: damageReductionOf(board.scenario, board.round, flooded) };
}

export function billOwner(owner: Account, { code, bill }: Pick<Assessment, "code" | "bill">): Account {
  return postAny(
    owner,
    HAZARDS.map((hazard) => ({
      kind: `${hazard}Damage`,
      subject: code,
      money: -bill[hazard].cost,
      satisfaction: -bill[hazard].penalty,
    })),
  );
}

/** Bills the owners, uses up measures, and records each house's floods and value. */
export function applyAssessments(board: Board, assessments: readonly Assessment[]): Board {
  const consumed = new Set(assessments.flatMap((assessment) => assessment.consumed));
  return {
    ...board,
    players: board.players.map((player) => {
      const assessment = assessments.find(({ owner }) => owner === player.seat);
      return assessment ? billOwner(player, assessment) : player;
    }),
    houses: assessments.map((assessment) => floodHouse(board, assessment)),
    measures: board.measures.map((measure) =>
      consumed.has(measure) ? { ...measure, consumedInRound: board.round } : measure,
    ),
  };
}
