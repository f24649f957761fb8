import type { Random } from "../../core/index.js";
import type { Club } from "../club/club.js";
import { newContract } from "../club/contracts.js";
import { playerIdAt } from "../club/founding.js";
import { newcomer } from "../club/squadPlayer.js";
import { countAt, linesWithoutCover, whyNoRoom } from "../club/squadRules.js";
import { lineOf, POSITIONS, type Position } from "../players/position.js";
import { generateYouthPlayer } from "../players/youth.js";
import { scoutingCapacity } from "../staff/scout.js";

/**
 * The season's youth players: the usual few, and as many more as it takes to refill the squad and cover every line.
 * Lines come first, and always fit, since each gap in one was left by a player who has just gone.
 */
export function withYouthIntake(random: Random, before: Club): Club {
  const { youthIntake, refillTo, fewest } = before.settings.squad;
  const size = Math.max(before.players.length + youthIntake, refillTo, fewest);
  let club = before;
  for (let open = vacancies(club, size); open.length > 0; open = vacancies(club, size)) {
    const shortage = (position: Position): number =>
      club.settings.squad.ideal[position] - countAt(club, position);
    club = withYouthPlayer(
      random,
      club,
      random.weighted(open, (position) => 2 ** shortage(position)),
    );
  }
  return club;
}

function vacancies(club: Club, size: number): readonly Position[] {
  const [uncovered] = linesWithoutCover(club);
  if (uncovered) return POSITIONS.filter((position) => lineOf(position) === uncovered);
  if (club.players.length >= size) return [];
  const open = POSITIONS.filter((position) => !whyNoRoom(club, position));
  return open.length === 0 && club.players.length < club.settings.squad.fewest ? POSITIONS : open;
}

function withYouthPlayer(random: Random, club: Club, position: Position): Club {
  const { nation } = club;
  // Clubs keep their best and let their worst go. Intake of the founding standard would lift the world year by year.
  const strength = club.strength - club.settings.squad.youthHandicap;
  const playersRaised = club.playersRaised + 1;
  const id = playerIdAt(club.id, playersRaised);
  const request = { id, nation, strength, position, scoutingCapacity: scoutingCapacity(club.scouts) };
  const player = generateYouthPlayer(random, request, club.settings.players);
  const signed = newcomer(player, newContract(club, player), club);
  return { ...club, players: [...club.players, signed], playersRaised };
}
