import { byHazard, HAZARDS } from "../hazard.js";
import { houseAt, type Board } from "../round/board.js";
import { postAny, type Account } from "../round/ledger.js";
import type { House } from "../round/position.js";
import type { Assessment } from "./assessment.js";
import type { Damage } from "./damage.js";
import { damageReductionOf } from "./value.js";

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
