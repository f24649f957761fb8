import { z } from "zod";
import { required } from "../../core/index.js";
import { isNpc, refOf, type Club } from "../club/club.js";
import type { Posting } from "../club/events.js";
import type { LeagueSettings } from "../settings/leagueSettings.js";
import type { Settings } from "../settings/settings.js";
import { clubRefSchema, type ClubRef } from "../club/offer.js";
import { fixtureSchema, type Fixture } from "./fixtures.js";
import { formAfter, outcomeOf, POINTS } from "../club/form.js";
import {
  clubFaceSchema,
  honoursViewSchema,
  recordSchema,
  resultViewSchema,
  type ClubFace,
  type Honours,
  type MatchResult,
  type TableRow,
  type TopScorer,
} from "./schemas.js";

const entrantSchema = clubFaceSchema.extend(recordSchema.shape);
export type Entrant = z.infer<typeof entrantSchema>;

const scorerSchema = z.object({ playerId: z.string(), name: z.string(), clubId: z.string(), goals: z.int() });
export type Scorer = z.infer<typeof scorerSchema>;

/** A season's programme: who is in the division, and who plays whom. */
const programmeSchema = z.object({
  clubs: z.array(entrantSchema),
  /** NPC clubs that gave up their place this season, and are still named by their results. */
  formerClubs: z.array(clubRefSchema),
  /** In order of week. */
  fixtures: z.array(fixtureSchema),
  /** It was opened so late that it has under half of a season's matches. */
  isShort: z.boolean(),
});
export type Programme = z.infer<typeof programmeSchema>;

/** One division's whole state. It is a unit of its own, so that a matchday never needs more of a world than this. */
export const divisionSchema = programmeSchema.extend({
  worldId: z.string(),
  number: z.int(),
  season: z.int(),
  promoted: z.int(),
  relegated: z.int(),
  scorers: z.array(scorerSchema),
  /** The tick of the last matchday that it has had. */
  lastMatchday: z.int(),
  /** The final order of its last season. Its neighbours read this to exchange clubs, so it changes once a season. */
  closed: z
    .object({
      season: z.int(),
      ranking: z.array(clubFaceSchema),
      hadMatches: z.boolean(),
      isShort: z.boolean(),
    })
    .nullable(),

  /** What its latest commit put on record. Older results and honours live on as views. */
  results: z.array(resultViewSchema),
  honours: honoursViewSchema.nullable(),
});
export type Division = z.infer<typeof divisionSchema>;

/** An event holds the outcome of a draw or a match, so a later change to those rules leaves the record alone. */
export type DivisionEvent =
  | { readonly type: "opened"; readonly division: Division }
  | { readonly type: "redrawn"; readonly programme: Programme }
  | { readonly type: "clubChanged"; readonly club: ClubFace }
  | {
      readonly type: "matchdayBegun";
      readonly tick: number;
      readonly promoted: number;
      readonly relegated: number;
    }
  | { readonly type: "played"; readonly result: MatchResult; readonly scorers: readonly Scorer[] }
  | { readonly type: "closed" }
  | { readonly type: "seasonBegun"; readonly honours: Honours | null; readonly programme: Programme }
  | { readonly type: "stepBegun" };

/** What a rule of the league decides. All of it takes effect together. */
export interface LeagueChanges {
  readonly events: readonly DivisionEvent[];
  readonly postings: readonly Posting[];
}

/** The world as a rule of the league sees it. */
export interface LeagueMoment {
  readonly id: string;
  readonly seed: string;
  readonly tick: number;
  readonly divisions: number;
  readonly settings: Settings & { readonly league: LeagueSettings };
}

export const faceOf = (club: Club): ClubFace => ({ ...refOf(club), kit: club.kit, npc: isNpc(club) });

export function entrantOf(club: ClubFace): Entrant {
  return { ...club, won: 0, drawn: 0, lost: 0, goalsFor: 0, goalsAgainst: 0, form: [] };
}

export function matchIdOf({ season, number }: Division, { home, away }: Fixture): string {
  return `${season}-${number}-${home}-${away}`;
}

/** The number of the division that a league match's id names. */
export const divisionIn = (matchId: string): number => Number(/^\d+-(\d+)-/.exec(matchId)?.[1] ?? 0);

export const hasBegun = ({ fixtures }: Programme): boolean => fixtures.some(({ score }) => score);

export function clubRefIn({ clubs, formerClubs }: Division, clubId: string): ClubRef {
  const isIt = ({ id }: ClubRef): boolean => id === clubId;
  return { id: clubId, name: required(clubs.find(isIt) ?? formerClubs.find(isIt), `club ${clubId}`).name };
}

/** Clubs that are level on points, goal difference and goals scored keep the order in which they entered. */
export function tableOf({ clubs }: Programme): TableRow[] {
  const lead = (row: Omit<TableRow, "place">): number => row.goalsFor - row.goalsAgainst;
  return clubs
    .map(({ id, ...club }) => ({
      ...club,
      clubId: id,
      played: club.won + club.drawn + club.lost,
      points: club.won * POINTS.W + club.drawn * POINTS.D,
    }))
    .sort((a, b) => b.points - a.points || lead(b) - lead(a) || b.goalsFor - a.goalsFor)
    .map((row, index) => ({ ...row, place: index + 1 }));
}

export function topScorersOf(division: Division, count: number): TopScorer[] {
  return division.scorers
    .toSorted((a, b) => b.goals - a.goals)
    .slice(0, count)
    .map((scorer) => ({ ...scorer, clubName: clubRefIn(division, scorer.clubId).name }));
}

function withScore(club: Entrant, goalsFor: number, goalsAgainst: number): Entrant {
  const outcome = outcomeOf(goalsFor, goalsAgainst);
  return {
    ...club,
    won: club.won + Number(outcome === "W"),
    drawn: club.drawn + Number(outcome === "D"),
    lost: club.lost + Number(outcome === "L"),
    goalsFor: club.goalsFor + goalsFor,
    goalsAgainst: club.goalsAgainst + goalsAgainst,
    form: formAfter(club.form, outcome),
  };
}

function withResult(division: Division, result: MatchResult, goals: readonly Scorer[]): Division {
  const { home, away, kind } = result;
  const results = [...division.results, result];
  if (kind === "friendly") return { ...division, results };
  const fixtures = division.fixtures.map((fixture): Fixture =>
    fixture.home === home.id && fixture.away === away.id
      ? { ...fixture, score: [home.goals, away.goals] }
      : fixture,
  );
  const clubs = division.clubs.map((club) => {
    if (club.id === home.id) return withScore(club, home.goals, away.goals);
    return club.id === away.id ? withScore(club, away.goals, home.goals) : club;
  });
  const scorers = [...division.scorers];
  for (const scorer of goals) {
    const index = scorers.findIndex(({ playerId }) => playerId === scorer.playerId);
    const earlier = scorers[index];
    if (earlier) scorers[index] = { ...scorer, goals: earlier.goals + scorer.goals };
    else scorers.push(scorer);
  }
  return { ...division, results, fixtures, clubs, scorers };
}

function closed(division: Division): Division {
  const ranking = tableOf(division).map(({ clubId, name, kit, npc }) => ({ id: clubId, name, kit, npc }));
  return {
    ...division,
    closed: { season: division.season, ranking, hadMatches: hasBegun(division), isShort: division.isShort },
  };
}

export function divisionAfter(before: Division | undefined, event: DivisionEvent): Division {
  if (event.type === "opened") return event.division;
  const division = required(before, "opening");
  switch (event.type) {
    case "stepBegun":
      return { ...division, results: [], honours: null };
    case "redrawn":
      return { ...division, ...event.programme };
    case "clubChanged": {
      const { id, name } = event.club;
      return {
        ...division,
        clubs: division.clubs.map((club) => (club.id === id ? { ...club, ...event.club } : club)),
        formerClubs: division.formerClubs.map((club) => (club.id === id ? { id, name } : club)),
      };
    }
    case "matchdayBegun":
      return { ...division, lastMatchday: event.tick, promoted: event.promoted, relegated: event.relegated };
    case "played":
      return withResult(division, event.result, event.scorers);
    case "closed":
      return closed(division);
    case "seasonBegun":
      return {
        ...division,
        ...event.programme,
        season: division.season + 1,
        scorers: [],
        honours: event.honours,
      };
  }
}

/** A club that was renamed or handed over while it was between two divisions. */
export function outdatedEntries({ clubs: entries }: Division, clubs: readonly Club[]): DivisionEvent[] {
  return clubs
    .map(faceOf)
    .filter(
      ({ id, name, npc }) =>
        !entries.some((entry) => entry.id === id && entry.name === name && entry.npc === npc),
    )
    .map((club) => ({ type: "clubChanged", club }));
}
