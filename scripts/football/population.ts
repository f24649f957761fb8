import { randomFor, type Random } from "../../functions/src/core/index.js";
import { drawNation } from "../../functions/src/football/names/nation.js";
import { developPlayer, retires } from "../../functions/src/football/players/career.js";
import type { Player } from "../../functions/src/football/players/player.js";
import { generateSquad } from "../../functions/src/football/players/squad.js";
import { generateYouthPlayer } from "../../functions/src/football/players/generatePlayer.js";
import {
  coachingFor,
  generateCoaches,
  generateScouts,
  scoutingCapacity,
  type Coach,
  type Employer,
} from "../../functions/src/football/staff/staff.js";
import { strengthAt } from "../../functions/src/football/players/strength.js";

/** A club in a world without transfers or money, which shows what the players' own rules do. */
export interface PlainClub extends Employer {
  readonly players: readonly Player[];
  readonly coaches: readonly Coach[];
  readonly scoutingCapacity: number;
}

export function plainWorld(seed: string, clubs: number): PlainClub[] {
  return Array.from({ length: clubs }, (_, index) => {
    const random = randomFor(seed, "club", index);
    const club = { nation: drawNation(random), strength: strengthAt(random.normal(0, 1)) };
    return {
      ...club,
      players: generateSquad(random, { ...club, idOf: (place) => `${index}-${place}` }),
      coaches: generateCoaches(random, club),
      scoutingCapacity: scoutingCapacity(generateScouts(random, club)),
    };
  });
}

/** Everyone develops, and a youth player takes the place of each who retires. */
function afterSeason(random: Random, club: PlainClub): PlainClub {
  const players = club.players.map((player) => {
    const older = developPlayer(random, player, coachingFor(club.coaches, player));
    if (!retires(random, older)) return older;
    return generateYouthPlayer(random, { ...club, id: `${player.id}+`, position: player.position });
  });
  return { ...club, players };
}

export function afterSeasons(
  seed: string,
  world: readonly PlainClub[],
  seasons: number,
): readonly PlainClub[] {
  const random = randomFor(seed, "seasons");
  let clubs = world;
  for (let season = 0; season < seasons; season++) clubs = clubs.map((club) => afterSeason(random, club));
  return clubs;
}
