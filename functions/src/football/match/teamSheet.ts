import { z } from "zod";
import { sumOf } from "../../core/index.js";
import type { Player } from "../players/player.js";
import { playingStyleSchema, styleFit } from "../players/playingStyle.js";
import { LINES, POSITIONS, positionSchema, type Position } from "../players/position.js";
import type { MatchSettings } from "./settings.js";
import { FORMATION_NAMES, FORMATIONS, formationSchema, type Formation, type Tactics } from "./tactics.js";

export type Candidate = Pick<Player, "id" | "name" | "position" | "overall" | "stamina" | "attributes"> & {
  readonly fitness: number;
};

const sheetPlayerSchema = z.object({
  id: z.string(),
  name: z.string(),
  position: positionSchema,
  overall: z.int(),
  fitness: z.int(),
});
export type SheetPlayer = z.infer<typeof sheetPlayerSchema>;

/** All that a match needs to know of a side. It holds nothing secret. */
export const teamSheetSchema = z.object({
  formation: formationSchema,
  style: playingStyleSchema,
  styleFit: z.number().describe("From 0 to 1: how the eleven suit the style, where 0.5 is ordinary"),
  eleven: z.array(
    z.object({
      playsAs: positionSchema,
      player: sheetPlayerSchema.nullable().describe("Null if the club has run out of players"),
      chosen: z.boolean().describe("Named by the chairman, and not picked for him"),
      rating: z.number().describe("His overall, less what tiredness and a strange position cost him"),
    }),
  ),
  bench: z.array(sheetPlayerSchema),
  drilled: z
    .object({ line: z.enum(LINES), points: z.number() })
    .optional()
    .describe("In the week's training"),
});
export type TeamSheet = z.infer<typeof teamSheetSchema>;

const BENCH_SIZE = 7;
const FULL_FITNESS = 99;

/** What an empty place counts for. */
export const NOBODY = 20;

/** Steps from a player's own position (the row) to the one he plays in (the column). */
const STEPS: Record<Position, Record<Position, number>> = {
  GK: { GK: 0, CB: 10, FB: 10, DM: 10, CM: 10, AM: 10, W: 10, ST: 10 },
  CB: { GK: 10, CB: 0, FB: 1, DM: 1, CM: 3, AM: 4, W: 5, ST: 4 },
  FB: { GK: 10, CB: 1, FB: 0, DM: 2, CM: 2, AM: 3, W: 1, ST: 4 },
  DM: { GK: 10, CB: 1, FB: 2, DM: 0, CM: 0.5, AM: 2, W: 3, ST: 4 },
  CM: { GK: 10, CB: 3, FB: 2, DM: 0.5, CM: 0, AM: 0.5, W: 2, ST: 3 },
  AM: { GK: 10, CB: 5, FB: 4, DM: 2, CM: 0.5, AM: 0, W: 1, ST: 1 },
  W: { GK: 10, CB: 5, FB: 2, DM: 4, CM: 2, AM: 1, W: 0, ST: 1 },
  ST: { GK: 10, CB: 5, FB: 5, DM: 5, CM: 3, AM: 2, W: 1, ST: 0 },
};

export const tenths = (value: number): number => Math.round(value * 10) / 10 || 0;

export const positionCost = (player: SheetPlayer, playsAs: Position, settings: MatchSettings): number =>
  STEPS[player.position][playsAs] * settings.outOfPosition;

export const fitnessCost = (player: SheetPlayer, settings: MatchSettings): number =>
  Math.max(0, FULL_FITNESS - player.fitness) * settings.tiredness;

export const ratingAs = (player: SheetPlayer, playsAs: Position, settings: MatchSettings): number =>
  player.overall - positionCost(player, playsAs, settings) - fitnessCost(player, settings);

/** Who has each of a formation's places. */
type Filled = (SheetPlayer | undefined)[];

interface Claim {
  readonly player: SheetPlayer;
  readonly strength: number;
}

/**
 * The claims to each position, strongest first. A strange position counts double here, so that a star is moved only
 * when his own places are taken or the gain is clear.
 */
function claimsOf(squad: readonly SheetPlayer[], settings: MatchSettings): Map<Position, Claim[]> {
  const claimsTo = (playsAs: Position): Claim[] =>
    squad
      .map((player) => ({
        player,
        strength:
          player.overall - fitnessCost(player, settings) - 2 * positionCost(player, playsAs, settings),
      }))
      .sort((a, b) => b.strength - a.strength);
  return new Map(POSITIONS.map((playsAs) => [playsAs, claimsTo(playsAs)]));
}

/** Grants the strongest claim to an open place, until no place or no player is left. */
function fill(formation: Formation, named: Filled, claims: ReadonlyMap<Position, Claim[]>): Filled {
  const queues = FORMATIONS[formation].places.map((playsAs) => claims.get(playsAs) ?? []);
  const filled = queues.map((_, place) => named[place]);
  const taken = new Set(filled);
  const isFree = ({ player }: Claim): boolean => !taken.has(player);
  for (;;) {
    let best: Claim | undefined;
    let bestPlace = 0;
    for (let place = 0; place < queues.length; place++) {
      const claim = filled[place] ? undefined : queues[place]?.find(isFree);
      if (!claim || (best && claim.strength <= best.strength)) continue;
      best = claim;
      bestPlace = place;
    }
    if (!best) return filled;
    filled[bestPlace] = best.player;
    taken.add(best.player);
  }
}

/** The chairman's own choices that can be met: each player once, and only if he is there to play. */
function namedIn(squad: readonly SheetPlayer[], { formation, eleven }: Tactics): Filled {
  if (formation === null) return [];
  return eleven.map((playerId, place) =>
    eleven.indexOf(playerId) === place ? squad.find(({ id }) => id === playerId) : undefined,
  );
}

/** The best of the rest, with one keeper among them. */
function benchOf(rest: readonly SheetPlayer[], settings: MatchSettings): SheetPlayer[] {
  const today = (player: SheetPlayer): number => ratingAs(player, player.position, settings);
  const ranked = [...rest].sort((a, b) => today(b) - today(a));
  const keepers = ranked.filter(({ position }) => position === "GK").slice(0, 1);
  return [...keepers, ...ranked.filter(({ position }) => position !== "GK")].slice(0, BENCH_SIZE);
}

function listed({ id, name, position, overall, fitness }: Candidate): SheetPlayer {
  return { id, name, position, overall, fitness };
}

/**
 * The side that would play now. People's clubs and NPC clubs are picked alike, and no tactics are ever unusable:
 * a named player who is not available leaves his place to the best who is.
 *
 * @param available The squad without its injured and suspended players.
 */
export function pickTeam(
  available: readonly Candidate[],
  tactics: Tactics,
  settings: MatchSettings,
): TeamSheet {
  const squad = available.map(listed);
  const named = namedIn(squad, tactics);
  const claims = claimsOf(squad, settings);
  const { formation, eleven } = (tactics.formation ? [tactics.formation] : FORMATION_NAMES)
    .map((formation) => {
      const filled = fill(formation, named, claims);
      const eleven = FORMATIONS[formation].places.map((playsAs, place) => {
        const player = filled[place] ?? null;
        const rating = player ? tenths(ratingAs(player, playsAs, settings)) : NOBODY;
        return { playsAs, player, chosen: named[place] !== undefined, rating };
      });
      return { formation, eleven, total: sumOf(eleven, ({ rating }) => rating) };
    })
    .reduce((best, next) => (next.total > best.total ? next : best));

  const starters = new Set(eleven.map(({ player }) => player));
  const outfield = available.filter(({ position }, i) => starters.has(squad[i] ?? null) && position !== "GK");
  const fit = sumOf(outfield, (player) => styleFit(player, tactics.style)) / Math.max(outfield.length, 1);
  const rest = squad.filter((player) => !starters.has(player));
  return {
    formation,
    style: tactics.style,
    styleFit: Math.round(fit * 100) / 100,
    eleven,
    bench: benchOf(rest, settings),
  };
}
