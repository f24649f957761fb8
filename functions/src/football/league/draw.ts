// How clubs get their places. Only the lowest division ever takes newcomers, so a draw never reads the others.
import { randomFor } from "../../core/index.js";
import { opensSeason, seasonNumber, weekOf } from "../clock/calendar.js";
import { isNpc, type Club } from "../club/club.js";
import { post, type Posting } from "../club/events.js";
import type { LeagueSettings } from "../settings/leagueSettings.js";
import {
  entrantOf,
  faceOf,
  hasBegun,
  tableOf,
  type Division,
  type Entrant,
  type LeagueMoment,
  type Programme,
} from "./division.js";
import { drawFixtures, withNewcomersFixtures, type Weeks } from "./fixtures.js";
import type { ClubFace } from "./schemas.js";

/** A draw is made as a week opens, before its matches. A world's first week has none, so that people can join first. */
function weeksLeft(now: LeagueMoment): Weeks {
  return { first: weekOf(now) + (now.tick <= 1 ? 1 : 0), last: now.settings.calendar.weeksPerSeason };
}

export function drawProgramme(now: LeagueMoment, number: number, clubs: readonly ClubFace[]): Programme {
  const random = randomFor(now.seed, "fixtures", seasonNumber(now), number);
  const fixtures = drawFixtures(
    random,
    clubs.map(({ id }) => id),
    weeksLeft(now),
  );
  return { clubs: clubs.map(entrantOf), formerClubs: [], fixtures };
}

/** How many clubs two neighbouring divisions exchange: the setting, but no more than about a third of the smaller. */
export function exchangedBetween(sizes: readonly [number, number], { promoted }: LeagueSettings): number {
  return Math.min(promoted, Math.floor((Math.min(...sizes) + 1) / 3));
}

export interface Draw {
  /** The lowest division's new programme, if it has changed. */
  readonly programme?: Programme;
  readonly opened: readonly Division[];
  readonly postings: readonly Posting[];
}

const place = (club: { id: string }, division: number | null, inPlaceOf?: string): Posting =>
  post(club, { type: "placed", division, ...(inPlaceOf && { inPlaceOf }) });

/** As few divisions as hold these clubs, of even size, filled from the top. */
function openDivisions(now: LeagueMoment, above: Division | undefined, clubs: readonly Club[]): Draw {
  const { league } = now.settings;
  const count = Math.ceil(clubs.length / league.divisionSize);
  const startOf = (index: number): number => Math.ceil((index * clubs.length) / count);
  const groups = Array.from({ length: count }, (_, index) => clubs.slice(startOf(index), startOf(index + 1)));
  const opened = groups.map((group, index): Division => {
    const number = (above?.number ?? 0) + index + 1;
    const exchanged = (other: readonly unknown[] = []): number =>
      exchangedBetween([group.length, other.length], league);
    return {
      worldId: now.id,
      number,
      season: seasonNumber(now),
      ...drawProgramme(now, number, group.map(faceOf)),
      promoted: exchanged(groups[index - 1] ?? above?.clubs),
      relegated: exchanged(groups[index + 1]),
      scorers: [],
      lastMatchday: 0,
      closed: null,
      results: [],
      honours: null,
    };
  });
  return {
    opened,
    postings: opened.flatMap(({ number, clubs }) => clubs.map((club) => place(club, number))),
  };
}

function inPlaceOf(npc: Entrant, { clubs, formerClubs, fixtures }: Programme, newcomer: ClubFace): Programme {
  const swap = (id: string): string => (id === npc.id ? newcomer.id : id);
  return {
    clubs: clubs.map((club) => (club === npc ? { ...club, ...newcomer } : club)),
    formerClubs: [...formerClubs, { id: npc.id, name: npc.name }],
    fixtures: fixtures.map((fixture) =>
      fixture.score ? fixture : { ...fixture, home: swap(fixture.home), away: swap(fixture.away) },
    ),
  };
}

/** The best way into a division for a person's club, in the order tried here. Undefined if it is full of people. */
function admit(
  now: LeagueMoment,
  programme: Programme,
  newcomer: ClubFace,
): { programme: Programme; displaced?: Entrant } | undefined {
  const { clubs, fixtures } = programme;
  const hasRoom = clubs.length < now.settings.league.divisionSize;
  const added = { ...programme, clubs: [...clubs, entrantOf(newcomer)] };
  const extended =
    hasRoom &&
    withNewcomersFixtures(
      fixtures,
      newcomer.id,
      clubs.map(({ id }) => id),
      weeksLeft(now),
    );
  if (extended) return { programme: { ...added, fixtures: extended } };
  const lowestNpc = tableOf(programme).findLast(({ npc }) => npc);
  const displaced = clubs.find(({ id }) => id === lowestNpc?.clubId);
  if (displaced) return { programme: inPlaceOf(displaced, programme, newcomer), displaced };
  // It plays friendlies until the next season.
  return hasRoom ? { programme: added } : undefined;
}

/** Clubs that one draw places, in divisions' worth. A caller need never read more than one club past this. */
export const DIVISIONS_PER_DRAW = 3;

/**
 * Places clubs that have no division: every person's, and NPC clubs where there is room or enough of them wait.
 * @param waiting NPC clubs first, the strongest leading, and then people's, so that friends start together.
 */
export function drawPlaces(now: LeagueMoment, lowest: Division | undefined, waiting: readonly Club[]): Draw {
  const { divisionSize } = now.settings.league;
  // More are waiting than one draw takes. Enough are left over for the next to form divisions of a fair size.
  if (waiting.length > DIVISIONS_PER_DRAW * divisionSize) {
    return openDivisions(now, lowest, waiting.slice(0, (DIVISIONS_PER_DRAW - 1) * divisionSize));
  }
  if (!lowest || waiting.length >= divisionSize) return openDivisions(now, lowest, waiting);

  const { number } = lowest;
  const queue = [...waiting.filter((club) => !isNpc(club)), ...waiting.filter(isNpc)];
  const early = hasBegun(lowest) ? [] : queue.splice(0, divisionSize - lowest.clubs.length);
  const postings = early.map((club) => place(club, number));
  let programme: Programme =
    early.length > 0 ? drawProgramme(now, number, [...lowest.clubs, ...early.map(faceOf)]) : lowest;

  const left: Club[] = [];
  for (const club of queue) {
    const entry = isNpc(club) ? undefined : admit(now, programme, faceOf(club));
    if (!entry) {
      left.push(club);
      continue;
    }
    programme = entry.programme;
    postings.push(
      place(club, number, entry.displaced?.name),
      ...(entry.displaced ? [place(entry.displaced, null)] : []),
    );
  }
  const isWorthADivision = !left.every(isNpc) || (opensSeason(now) && left.length * 2 >= divisionSize);
  const below = openDivisions(now, lowest, isWorthADivision ? left : []);
  const { clubs, formerClubs, fixtures } = programme;
  return {
    ...(postings.length > 0 && { programme: { clubs, formerClubs, fixtures } }),
    opened: below.opened,
    postings: [...postings, ...below.postings],
  };
}
