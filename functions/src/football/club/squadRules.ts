import { show, type Refused } from "../../core/index.js";
import type { Player } from "../players/player.js";
import { lineOf, LINES, type Line, type Position } from "../players/position.js";
import { refuse } from "../refusals.js";
import { isNpc, type Club } from "./club.js";
import { isInDebt } from "./finances.js";

const PLAYERS_OF: Record<Line, string> = {
  goal: "keepers",
  defence: "defenders",
  midfield: "midfielders",
  attack: "attackers",
};

export function countAt(club: Club, position: Position): number {
  return club.players.filter((player) => player.position === position).length;
}

function countIn(club: Club, line: Line): number {
  return club.players.filter((player) => lineOf(player.position) === line).length;
}

export function linesWithoutCover(club: Club): Line[] {
  return LINES.filter((line) => countIn(club, line) < club.settings.squad.cover[line]);
}

export function noSuchPlayer(club: Club, playerId: string): Refused {
  return refuse("no-such-player", `${club.name} have no player ${show(playerId)}.`, {
    club: club.name,
    playerId,
  });
}

/** Why a club could not take on one more player in this position, or in any. */
export function whyNoRoom(club: Club, position?: Position): Refused | undefined {
  const { most, caps } = club.settings.squad;
  if (club.players.length >= most) {
    return refuse("squad-full", `${club.name} already have ${most} players, the most that a club may.`, {
      club: club.name,
      most,
    });
  }
  if (position && countAt(club, position) >= caps[position]) {
    return refuse(
      "position-full",
      `${club.name} have no room for more than ${caps[position]} at ${position}.`,
      { club: club.name, most: caps[position], position },
    );
  }
  return undefined;
}

/** Why a club could not do without this player. */
export function whyNeeded(club: Club, player: Player): Refused | undefined {
  const { cover } = club.settings.squad;
  const keeps = isNpc(club) && !isInDebt(club) ? club.settings.npc.keeps : 0;
  const fewest = Math.max(club.settings.squad.fewest, keeps);
  const line = lineOf(player.position);
  if (club.players.length <= fewest)
    return refuse("squad-too-thin", `${club.name} must keep ${fewest} players.`, { club: club.name, fewest });
  if (countIn(club, line) <= cover[line]) {
    return refuse("squad-too-thin", `${club.name} must keep ${cover[line]} ${PLAYERS_OF[line]}.`, {
      club: club.name,
      fewest: cover[line],
      line,
    });
  }
  return undefined;
}
