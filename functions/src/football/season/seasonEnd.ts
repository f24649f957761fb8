import { randomFor, type Random } from "../../core/index.js";
import { seasonNumber } from "../clock/calendar.js";
import { file, isAway, isNpc, type Club } from "../club/club.js";
import { newContract, seasonsLeft } from "../club/contracts.js";
import { playerIdAt } from "../club/founding.js";
import { message } from "../club/paperwork.js";
import { newcomer, type SquadPlayer } from "../club/squadPlayer.js";
import { countAt, linesWithoutCover, whyNoRoom } from "../club/squadRules.js";
import { nationSchema } from "../names/nation.js";
import { distinctPersonName } from "../names/personName.js";
import { npcRenewals, withDividendPaid } from "../npc/budget.js";
import { developPlayer, retires } from "../players/career.js";
import { generateYouthPlayer } from "../players/generatePlayer.js";
import type { Player } from "../players/player.js";
import { lineOf, POSITIONS, type Position } from "../players/position.js";
import { scoutedPotential } from "../players/potential.js";
import { generateCoaches, generateScouts, coachingFor, scoutingCapacity } from "../staff/staff.js";
import { withOldOffersEnded } from "../club/openOffers.js";
import { withFreeAgentsAdded } from "../club/auction.js";

/** The turn of the season at one club, whose tick is the one that opens the new season. */
export function endSeason(before: Club): Club {
  const random = randomFor(before.seed, "season", before.id, seasonNumber(before));
  const closed = withOldOffersEnded(before, "lapsed", "The season is over.");
  const settled = isNpc(closed) ? withStaffRenewed(withDividendPaid(closed)) : closed;
  const club = withContractsEnded(withRetirements(random, aYearOlder(random, settled)));
  const refilled = withYouthIntake(random, club);
  const youth = refilled.players.slice(club.players.length);
  return announce(
    { ...refilled, signingsThisSeason: 0, skillWeeks: 0, gained: 0 },
    "Up from the youth team",
    youth,
  );
}

function announce(club: Club, heading: string, players: readonly SquadPlayer[]): Club {
  if (players.length === 0) return club;
  return file(club, message("season", `${heading}: ${players.map(({ name }) => name).join(", ")}.`));
}

/** An NPC club has the staff that its following attracts, so that it keeps no edge that it no longer earns. */
function withStaffRenewed(club: Club): Club {
  if (club.following === club.strength) return club;
  const random = randomFor(club.seed, "staff", club.id, seasonNumber(club));
  const [employer, settings] = [{ nation: club.nation, strength: club.following }, club.settings.players];
  return {
    ...club,
    coaches: generateCoaches(random, employer, settings),
    scouts: generateScouts(random, employer, settings),
  };
}

function aYearOlder(random: Random, club: Club): Club {
  const settings = club.settings.players;
  const trained = (club.settings.training.skills * club.skillWeeks) / club.settings.calendar.weeksPerSeason;
  const players = club.players.map(({ tally, ...player }) => {
    const older = developPlayer(random, player, coachingFor(club.coaches, player) + trained, settings);
    return { ...older, scoutedPotential: scoutedPotential(club.seed, older, settings) };
  });
  return { ...club, players };
}

function withRetirements(random: Random, club: Club): Club {
  const retired = club.players.filter((player) => retires(random, player, club.settings.players));
  const players = club.players.filter((player) => !retired.includes(player));
  return announce({ ...club, players }, "Retired", retired);
}

/** Those who are not kept replace last season's free agents, who found no club and leave the game. */
function withContractsEnded(club: Club): Club {
  const ended = club.players.filter(({ contract }) => seasonsLeft(club, contract) <= 0);
  const renewed = isNpc(club) || isAway(club) ? npcRenewals(club, ended) : [];
  const leaving = ended.filter((player) => renewed.every(({ id }) => id !== player.id));
  const players = [...club.players.filter((player) => !ended.includes(player)), ...renewed];
  const freeAgents = club.freeAgents.filter(({ auction }) => auction);
  const after = withFreeAgentsAdded({ ...club, players, freeAgents }, leaving);
  const told = isNpc(club) ? after : announce(after, "Renewed by the caretaker", renewed);
  return announce(told, "Left at the end of their contracts", leaving);
}

function usualSize({ players, settings }: Club): number {
  const { youthIntake, refillTo, fewest } = settings.squad;
  return Math.max(players.length + youthIntake, refillTo, fewest);
}

/**
 * The season's youth players: the usual few, and as many more as it takes to refill the squad and cover every line.
 * Lines come first, and always fit, since each gap in one was left by a player who has just gone.
 */
export function withYouthIntake(random: Random, before: Club, size = usualSize(before)): Club {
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
  // Clubs keep their best and let their worst go. Intake of their own standard would lift the world year by year.
  const strength = club.following - club.settings.squad.youthHandicap;
  const playersRaised = club.playersRaised + 1;
  const id = playerIdAt(club.id, playersRaised);
  const request = { id, nation, strength, position, scoutingCapacity: scoutingCapacity(club.scouts) };
  const player = withOwnName(club, generateYouthPlayer(random, request, club.settings.players));
  const signed = newcomer(player, newContract(club, player), club);
  return { ...club, players: [...club.players, signed], playersRaised };
}

function withOwnName(club: Club, player: Player): Player {
  const taken = new Set(club.players.map(({ name }) => name));
  if (!taken.has(player.name)) return player;
  const random = randomFor(club.seed, "name", player.id);
  return { ...player, name: distinctPersonName(random, nationSchema.parse(player.nation), taken) };
}
