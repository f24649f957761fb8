import { required } from "../../core/index.js";
import { POINTS } from "../club/form.js";
import { clamp } from "../players/rating.js";
import { strengthAtRank } from "../players/strength.js";
import type { LeagueMoment, Division } from "./division.js";

const USUAL_POINTS = 1.37;
/** Points a match between the results that count as the top of a division and as its foot. */
const POINTS_ACROSS = 0.8;
/** A season begins as if with this many usual matches, so that one win makes nobody famous. */
const MATCHES_ASSUMED = 5;
/** The few best of the whole league deserve the same, or the richest would stay champions for ever. */
const TOP_SHARE = 0.05;

/**
 * The following that a club's season so far deserves: the strength of a new NPC club that is as far up the world's
 * ladder. Half-way down the third of five divisions is the middle of the ladder, and deserves 70.
 */
export function deservedFollowing(now: LeagueMoment, division: Division, clubId: string): number {
  const { won, drawn, lost } = required(
    division.clubs.find(({ id }) => id === clubId),
    `entry of ${clubId}`,
  );
  const points = won * POINTS.W + drawn * POINTS.D + USUAL_POINTS * MATCHES_ASSUMED;
  const lead = points / (won + drawn + lost + MATCHES_ASSUMED) - USUAL_POINTS;
  const above = division.number - 1 + clamp(0.5 - lead / POINTS_ACROSS, 0, 1);
  const rank = 1 - above / Math.max(now.divisions, division.number);
  const deserved = strengthAtRank(clamp(rank, TOP_SHARE, 1 - TOP_SHARE), now.settings.players);
  return Math.round(deserved * 10) / 10;
}
