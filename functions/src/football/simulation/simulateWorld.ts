import { compareText, required } from "../../core/index.js";
import { nextOpening, seasonNumber, weekOf, type Moment } from "../clock/calendar.js";
import type { Club } from "../club/club.js";
import { foundNpcClub } from "../club/founding.js";
import type { Honours, MatchResult } from "../league/schemas.js";
import type { SideReport } from "../match/index.js";
import { defaultSettings, type Settings } from "../settings/settings.js";
import { shownRating } from "../views/playerViews.js";
import { phasesOf } from "../world/phases.js";
import { clubIdOf, playWeek, foundClubsOf, type Script } from "./chairmen.js";
import { MemoryWorld } from "./memoryWorld.js";
import { summarise, type SeasonSummary, type SimulatedTransfer } from "./seasonSummary.js";

export interface SimulationPlan {
  readonly clubs: number;
  /** 0 gives the world as it is generated. */
  readonly seasons: number;
  readonly seed: string;
  readonly settings?: Settings;
  /** Scripted chairmen, who found their clubs before the first week. */
  readonly chairmen?: readonly Script[];
}

export interface Simulation {
  /** After the last season has ended. */
  readonly clubs: ReturnType<typeof describeClub>[];
  readonly transfers: SimulatedTransfer[];
  /** Empty without a league. */
  readonly matches: ReturnType<typeof describeMatch>[];
  /** Each as it stood once it had ended. Season 0 is the world as generated. */
  readonly seasons: SeasonSummary[];
  /** Every division's final table, season after season. */
  readonly honours: Honours[];
  /** Each scripted chairman's club as each season ended. */
  readonly careers: CareerSeason[];
}

export interface CareerSeason {
  readonly script: Script;
  readonly season: number;
  readonly division: number;
  readonly place: number;
  readonly points: number;
  readonly rating: number;
  readonly players: number;
  readonly cash: number;
}

function careersIn(world: MemoryWorld, scripts: readonly Script[]): CareerSeason[] {
  return world.divisions.flatMap(({ honours }) =>
    scripts.flatMap((script) => {
      const row = honours?.table.find(({ clubId }) => clubId === clubIdOf(script));
      if (!honours || !row) return [];
      const club = world.club(row.clubId);
      const [{ season, division }, { place, points }] = [honours, row];
      return [
        {
          script,
          season,
          division,
          place,
          points,
          rating: shownRating(club),
          players: club.players.length,
          cash: club.cash,
        },
      ];
    }),
  );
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

/** Plays a world without a store, by the rules that the backend runs. */
export function simulateWorld(plan: SimulationPlan, onSeasonEnded?: () => void): Simulation {
  const { seed, settings = defaultSettings, chairmen = [] } = plan;
  const birthplace = { id: "simulation", seed, settings, tick: 0 };
  const founded = Array.from({ length: plan.clubs }, (_, index) => foundNpcClub(birthplace, index));
  const world = new MemoryWorld(founded);
  const transfers: SimulatedTransfer[] = [];
  const matches: Simulation["matches"] = [];
  const honours: Honours[] = [];
  const careers: CareerSeason[] = [];
  const seasons = [summarise(0, world.clubs, [], settings)];
  // Slots that open no week only recover players, which catching up with the next week does just as well.
  for (let now = birthplace; seasons.length <= plan.seasons; now = { ...now, tick: nextOpening(now) }) {
    for (const phase of phasesOf({ ...now, divisions: world.divisions.length, leagueStartedTick: null })) {
      if (seasons.length > plan.seasons) break;
      world.run(phase, now);
      if (phase === "matches")
        matches.push(
          ...world.divisions.flatMap(({ results }) =>
            results.filter(({ kind }) => kind === "league").map(describeMatch),
          ),
        );
      if (phase === "auctions") {
        for (const script of chairmen) playWeek(world, script);
        transfers.push(...transfersIn(world, now));
      }
      if (phase === "promotion") {
        honours.push(...world.divisions.flatMap((division) => division.honours ?? []));
        careers.push(...careersIn(world, chairmen));
      }
      if (seasonNumber(now) === seasons.length || phase !== (settings.league ? "promotion" : "clubs"))
        continue;
      seasons.push(summarise(seasons.length, world.clubs, transfers, settings));
      onSeasonEnded?.();
    }
    if (now.tick === 0) for (const script of chairmen) foundClubsOf(world, now, script);
  }
  const clubs = world.clubs
    .sort((a, b) => a.id.length - b.id.length || compareText(a.id, b.id))
    .map(describeClub);
  return { clubs, transfers, matches, seasons, honours, careers };
}

function transfersIn(world: MemoryWorld, now: Moment): SimulatedTransfer[] {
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
