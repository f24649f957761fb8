import { required, sumOf } from "../../core/index.js";
import { HAZARDS } from "../hazard.js";
import { playerAt } from "../round/board.js";
import type { Line } from "../round/ledger.js";
import type { Settlement } from "../settlement/settle.js";
import { planOf } from "../scenario/lookUp.js";
import type { BotGame, BotSeat } from "./botGame.js";
import { ranked } from "../settlement/ranking.js";

/** One player's round. */
export interface Stay {
  readonly community: string | null;
  readonly flooded: boolean;
  readonly damage: number;
  readonly tax: number;
  readonly satisfactionChange: number;
}

/** One player's game, small enough to keep for many thousands of games. */
export interface Outcome extends BotSeat {
  readonly satisfaction: number;
  readonly money: number;
  /** 1 for the winner, shared on a tie. */
  readonly win: number;
  readonly stays: readonly Stay[];
}

function stayOf(settlement: Settlement, seat: string): Stay {
  const { house, lines } = playerAt(settlement, seat);
  const damage = settlement.assessments.find(({ owner }) => owner === seat)?.damage;
  const paid = (...kinds: Line["kind"][]): number =>
    sumOf(lines, (line) => (kinds.includes(line.kind) ? -line.money : 0));
  return {
    community: house === null ? null : planOf(settlement.scenario, house).community,
    flooded: HAZARDS.some((hazard) => (damage?.[hazard].house ?? 0) > 0),
    damage: paid("pluvialDamage", "fluvialDamage"),
    tax: paid("tax", "taxChange"),
    satisfactionChange: sumOf(lines, (line) => (line.kind === "broughtForward" ? 0 : line.satisfaction)),
  };
}

export function outcomesOf({ seats, rounds }: BotGame): Outcome[] {
  const last = required(rounds.at(-1), "last round");
  const outcomes = seats.map((seat) => {
    const { satisfaction, money } = playerAt(last, seat.seat);
    const stays = rounds.map((round) => stayOf(round, seat.seat));
    const risked = stays.filter(({ community }) => community !== null).length;
    return { ...seat, satisfaction, money, stays, risked, satOut: stays.length - risked };
  });
  const winners = ranked(outcomes).flatMap(({ rank, seat }) => (rank === 1 ? seat : []));
  return outcomes.map((one) => ({ ...one, win: winners.includes(one.seat) ? 1 / winners.length : 0 }));
}
