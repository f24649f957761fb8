import { required } from "../../core/index.js";
import {
  isWindowOpen,
  nextOpening,
  opensSeason,
  seasonNumber,
  weekOf,
  type Moment,
} from "../clock/calendar.js";
import type { Club } from "../club/club.js";
import { foundNpcClub } from "../club/founding.js";
import type { MatchResult } from "../league/schemas.js";
import type { SideReport } from "../match/index.js";
import { defaultSettings, type Settings } from "../settings/settings.js";
import { leagueMoment } from "../world/world.js";
import { MemoryWorld } from "./memoryWorld.js";
import { summarise, type SeasonSummary, type SimulatedTransfer } from "./seasonSummary.js";

export interface SimulationPlan {
  readonly clubs: number;
  /** 0 gives the world as it is generated. */
  readonly seasons: number;
  readonly seed: string;
  readonly settings?: Settings;
}

export interface Simulation {
  /** After the last season has ended. */
  readonly clubs: ReturnType<typeof describeClub>[];
  readonly transfers: SimulatedTransfer[];
  /** Empty without a league. */
  readonly matches: ReturnType<typeof describeMatch>[];
  /** Each as it stood once it had ended. Season 0 is the world as generated. */
  readonly seasons: SeasonSummary[];
}

function describeClub(club: Club) {
  const players = club.players.map(
    ({ id, name, nation, position, age, overall, potential, stamina, contract }) => ({
      id,
      name,
      nation,
      position,
      age,
      overall,
      potential,
      stamina,
      salary: contract.salary,
    }),
  );
  return { id: club.id, name: club.name, nation: club.nation, cash: club.cash, players };
}

function describeMatch({ season, date, division, home, away, report }: MatchResult) {
  const sideOf = (clubId: string, { goals, shots, shotsOnTarget, yellowCards, redCards }: SideReport) => ({
    clubId,
    goals,
    shots,
    shotsOnTarget,
    yellowCards,
    redCards,
  });
  const sides = required(report, "report");
  return {
    season,
    week: date.week,
    division,
    home: sideOf(home.id, sides.home),
    away: sideOf(away.id, sides.away),
  };
}

/** Plays a world of NPC clubs, without a store, by the rules that the backend runs. */
export function simulateWorld(plan: SimulationPlan, onSeasonEnded?: () => void): Simulation {
  const { seed, settings = defaultSettings } = plan;
  const birthplace = { id: "simulation", seed, settings, tick: 0 };
  const founded = Array.from({ length: plan.clubs }, (_, index) => foundNpcClub(birthplace, index));
  const world = new MemoryWorld(founded);
  const transfers: SimulatedTransfer[] = [];
  const matches: Simulation["matches"] = [];
  const seasons = [summarise(0, world.clubs, [], settings)];
  if (settings.league) world.placeClubs(leagueMoment(birthplace, 0));

  // Slots that open no week only recover players, which catching up with the next week does just as well.
  let now = birthplace;
  for (let season = 1; season <= plan.seasons;) {
    now = { ...now, tick: nextOpening(now) };
    world.tickClubs(now.tick);
    const league = settings.league && leagueMoment(now, now.tick);
    if (opensSeason(now)) {
      if (league) world.beginSeason(league);
      seasons.push(summarise(season++, world.clubs, transfers, settings));
      onSeasonEnded?.();
    }
    if (season > plan.seasons) break;
    if (league) matches.push(...world.playMatches(league).map(describeMatch));
    if (isWindowOpen(now)) transfers.push(...transferWeek(world, now));
  }
  return { clubs: founded.map(({ id }) => describeClub(world.club(id))), transfers, matches, seasons };
}

function transferWeek(world: MemoryWorld, now: Moment): SimulatedTransfer[] {
  world.makeBids();
  world.answerOffers();
  const papers = world.clubs.flatMap((club) => club.papers.map(({ paper }) => paper));
  return papers
    .filter((paper) => paper.kind === "transfer")
    .map(({ playerId, from, to, fee }) => ({
      season: seasonNumber(now),
      week: weekOf(now),
      playerId,
      fromClubId: from?.id ?? null,
      toClubId: to.id,
      fee,
    }));
}
