// How clubs get their places, a step at a time, so that no commit grows with the world. Every division is full.

import { seasonNumber } from "../clock/calendar.js";
import type { Club } from "../club/club.js";
import { post, type Posting } from "../club/events.js";
import { foundNpcClub, type Birthplace } from "../club/founding.js";
import {
  faceOf,
  tableOf,
  entrantOf,
  hasBegun,
  type Division,
  type DivisionEvent,
  type LeagueMoment,
  type Programme,
  type Entrant,
} from "./division.js";
import { drawProgramme, exchangedBetween, sizeThatCounts } from "./programme.js";

/** Divisions that one step opens. A caller need never read more waiting clubs than they hold. */
export const DIVISIONS_PER_STEP = 3;
/** Each brings about 30 writes. */
export const CLUBS_MADE_TOGETHER = 5;

export interface Waiting {
  /** Both lists have the strongest first. */
  readonly people: readonly Club[];
  readonly npcs: readonly Club[];
  readonly lowest: Division | undefined;
  /** The highest division that has places left and has yet to play. Only earlier releases left any. */
  readonly unfilled: Division | undefined;
}

export interface DrawStep {
  readonly divisions: readonly { readonly number: number; readonly event: DivisionEvent }[];
  readonly postings: readonly Posting[];
  /** NPC clubs to found, which the next step then finds waiting. */
  readonly newNpcs: number;
}

const NOTHING: DrawStep = { divisions: [], postings: [], newNpcs: 0 };

const place = (club: { id: string }, division: number | null, inPlaceOf?: string): Posting =>
  post(club, { type: "placed", division, ...(inPlaceOf && { inPlaceOf }) });

const found = (missing: number): DrawStep => ({
  ...NOTHING,
  newNpcs: Math.min(missing, CLUBS_MADE_TOGETHER),
});

/** As many full divisions as these clubs make, from the top. */
function open(now: LeagueMoment, above: Division | undefined, clubs: readonly Club[]): DrawStep {
  const { league } = now.settings;
  const size = league.divisionSize;
  const count = Math.min(DIVISIONS_PER_STEP, Math.floor(clubs.length / size));
  if (count === 0) return found(size - clubs.length);
  const opened = Array.from({ length: count }, (_, index): Division => {
    const number = (above?.number ?? 0) + index + 1;
    const programme = drawProgramme(now, number, clubs.slice(index * size, (index + 1) * size).map(faceOf));
    const exchanged = exchangedBetween([sizeThatCounts(size, programme.isShort), size], league);
    return {
      worldId: now.id,
      number,
      season: seasonNumber(now),
      ...programme,
      promoted: number > 1 ? exchanged : 0,
      relegated: index < count - 1 ? exchanged : 0,
      scorers: [],
      lastMatchday: 0,
      closed: null,
      results: [],
      honours: null,
    };
  });
  return {
    ...NOTHING,
    divisions: opened.map((division) => ({ number: division.number, event: { type: "opened", division } })),
    postings: opened.flatMap(({ number, clubs }) => clubs.map((club) => place(club, number))),
  };
}

function redrawn({ number }: Division, programme: Programme, postings: readonly Posting[]): DrawStep {
  return { ...NOTHING, divisions: [{ number, event: { type: "redrawn", programme } }], postings };
}

function fill(now: LeagueMoment, division: Division, clubs: readonly Club[]): DrawStep {
  const room = now.settings.league.divisionSize - division.clubs.length;
  if (clubs.length < room) return found(room - clubs.length);
  const joining = clubs.slice(0, room);
  const programme = drawProgramme(now, division.number, [...division.clubs, ...joining.map(faceOf)]);
  return redrawn(
    division,
    programme,
    joining.map((club) => place(club, division.number)),
  );
}

/** Its clubs wait, and so find their places in the division above if they fit there. */
function dissolve(division: Division): DrawStep {
  const empty = { clubs: [], formerClubs: [], fixtures: [], isShort: false };
  return redrawn(
    division,
    empty,
    division.clubs.map((club) => place(club, null)),
  );
}

/** Newcomers get the remaining fixtures of the lowest NPC clubs, and none of their points. */
function takeOver(division: Division, people: readonly Club[]): DrawStep | undefined {
  const npcs = tableOf(division)
    .filter(({ npc }) => npc)
    .reverse();
  const swaps = npcs.flatMap(({ clubId: id, name }, index) =>
    people[index] ? [{ npc: { id, name }, newcomer: entrantOf(faceOf(people[index])) }] : [],
  );
  if (swaps.length === 0) return undefined;
  const successor = (id: string): Entrant | undefined => swaps.find(({ npc }) => npc.id === id)?.newcomer;
  const swapped = (id: string): string => successor(id)?.id ?? id;
  const programme = {
    clubs: division.clubs.map((club) => successor(club.id) ?? club),
    formerClubs: [...division.formerClubs, ...swaps.map(({ npc }) => npc)],
    fixtures: division.fixtures.map((fixture) =>
      fixture.score ? fixture : { ...fixture, home: swapped(fixture.home), away: swapped(fixture.away) },
    ),
    isShort: division.isShort,
  };
  const postings = swaps.flatMap(({ npc, newcomer }) => [
    place(newcomer, division.number, hasBegun(division) ? npc.name : undefined),
    place(npc, null),
  ]);
  return redrawn(division, programme, postings);
}

/** Undefined once every person's club has a place. */
export function nextStepOfDraw(
  now: LeagueMoment,
  { people, npcs, lowest, unfilled }: Waiting,
): DrawStep | undefined {
  const size = now.settings.league.divisionSize;
  if (lowest && lowest.number > 1 && !hasBegun(lowest) && 2 * lowest.clubs.length <= size)
    return dissolve(lowest);
  if (unfilled) return fill(now, unfilled, unfilled.number === lowest?.number ? [...people, ...npcs] : npcs);
  // Only the first draw opens divisions for NPC clubs. Later, those that wait have given their places to people.
  const isFirstDraw = !lowest || (lowest.lastMatchday === 0 && lowest.clubs.every(({ npc }) => npc));
  if (isFirstDraw && npcs.length >= size) return open(now, lowest, npcs);
  const newDivision = (): DrawStep =>
    open(now, lowest, people.length >= size ? people : [...people, ...npcs].slice(0, size));
  if (isFirstDraw && npcs.length > 0) return newDivision();
  return people.length > 0 ? ((lowest && takeOver(lowest, people)) ?? newDivision()) : undefined;
}

/** A club that is made to fill a division is no stronger than the newcomers who meet it there. */
export const foundFiller = (world: Birthplace, index: number): Club =>
  foundNpcClub(world, index, world.settings.players.squad.humanStrength);
