import { sumOf } from "../../core/index.js";
import type { Club } from "../club/club.js";
import { isInDebt } from "../club/finances.js";
import type { Settings } from "../settings/settings.js";

export interface SimulatedTransfer {
  /** Counted from 1, across eras. */
  readonly season: number;
  readonly week: number;
  readonly playerId: string;
  /** Null for a free agent. */
  readonly fromClubId: string | null;
  readonly toClubId: string;
  readonly fee: number;
}

export interface SeasonSummary {
  readonly season: number;
  readonly paidSignings: number;
  /** Of those, how many fell in the season's first window. */
  readonly summerSignings: number;
  readonly freeSignings: number;
  readonly fees: number;
  readonly solventClubs: number;
  readonly smallestSquad: number;
  readonly largestSquad: number;
  readonly meanAge: number;
  readonly meanOverall: number;
}

export function summarise(
  season: number,
  clubs: readonly Club[],
  transfers: readonly SimulatedTransfer[],
  { calendar }: Settings,
): SeasonSummary {
  const signings = transfers.filter((transfer) => transfer.season === season);
  const paid = signings.filter(({ fromClubId }) => fromClubId !== null);
  const secondWindow = calendar.windows[1]?.firstWeek ?? Infinity;
  const sizes = clubs.map(({ players }) => players.length);
  const players = clubs.flatMap((club) => club.players);
  const meanOf = (field: "age" | "overall"): number =>
    Math.round((sumOf(players, (player) => player[field]) / players.length) * 100) / 100;
  return {
    season,
    paidSignings: paid.length,
    summerSignings: paid.filter(({ week }) => week < secondWindow).length,
    freeSignings: signings.length - paid.length,
    fees: sumOf(paid, ({ fee }) => fee),
    solventClubs: clubs.filter((club) => !isInDebt(club)).length,
    smallestSquad: Math.min(...sizes),
    largestSquad: Math.max(...sizes),
    meanAge: meanOf("age"),
    meanOverall: meanOf("overall"),
  };
}
