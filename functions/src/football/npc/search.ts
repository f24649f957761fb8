import { randomFor, type Random } from "../../core/index.js";
import { weeksPassed } from "../clock/calendar.js";
import type { Club } from "../club/club.js";
import { drawSpot } from "../club/spot.js";
import { countAt, whyNoRoom } from "../club/squadRules.js";
import { gradeOf } from "../club/views/playerViews.js";
import { POSITIONS, type Position } from "../players/position.js";
import { teamRating } from "../players/rating.js";
import { bidsOf } from "../transfers/openOffers.js";

/** Up to `size` players of one position and grade, in order of spot from `fromSpot`, going round if need be. */
export interface Search {
  readonly position: Position;
  readonly grade: number;
  readonly fromSpot: number;
  readonly size: number;
}

/** The draws of the search that a club is on. */
export function randomOfSearch(club: Club, purpose: string): Random {
  return randomFor(club.seed, purpose, club.id, weeksPassed(club), club.searchesLeft);
}

/** How far a position's best player must be below the team rating to double the need. */
const WEAK_SPOT = 5;

/** Each player short of the ideal doubles the need, and a weak best player adds to it. */
export function needFor(club: Club, position: Position): number {
  const missing = club.settings.squad.ideal[position] - countAt(club, position);
  const overalls = club.players
    .filter((player) => player.position === position)
    .map(({ overall }) => overall);
  const weakness = overalls.length === 0 ? WEAK_SPOT : teamRating(club.players) - Math.max(...overalls);
  return 2 ** missing * (1 + Math.max(0, weakness) / WEAK_SPOT);
}

/** Where an NPC club looks next, or undefined when it has as many players, signed or bid for, as it wants. */
export function nextSearch(club: Club): Search | undefined {
  const { npc } = club.settings;
  const open = POSITIONS.filter((position) => !whyNoRoom(club, position));
  if (open.length === 0 || club.players.length + bidsOf(club).length >= npc.wants) return undefined;
  const random = randomOfSearch(club, "search");
  return {
    position: random.weighted(open, (position) => needFor(club, position)),
    grade: gradeOf(random.normal(teamRating(club.players) - npc.aimBelowRating, npc.aimSpread)),
    fromSpot: drawSpot(random),
    size: npc.searchSize,
  };
}
