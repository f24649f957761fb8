import { randomFor, type Random } from "../../core/index.js";
import { seasonNumber } from "../clock/calendar.js";
import { file, isNpc, type Club } from "../club/club.js";
import { seasonsLeft } from "../club/contracts.js";
import { message } from "../club/paperwork.js";
import { outOfContract, type SquadPlayer } from "../club/squadPlayer.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { withDividendPaid } from "../npc/budget.js";
import { npcRenewals } from "../npc/renewal.js";
import { developPlayer } from "../players/development.js";
import { retires } from "../players/retirement.js";
import { scoutedPotential } from "../players/scoutedPotential.js";
import { coachingFor } from "../staff/coach.js";
import { withOldOffersEnded } from "../transfers/openOffers.js";
import { withYouthIntake } from "./youthIntake.js";

/** The turn of the season at one club, whose tick is the one that opens the new season. */
export function endSeason(before: Club): Club {
  const random = randomFor(before.seed, "season", before.id, seasonNumber(before));
  const closed = withOldOffersEnded(before, "lapsed", "The season is over.");
  const settled = isNpc(closed) ? withDividendPaid(closed) : closed;
  const club = withContractsEnded(withRetirements(random, aYearOlder(random, settled)));
  const refilled = withYouthIntake(random, club);
  const youth = refilled.players.slice(club.players.length);
  return announce({ ...refilled, signingsThisSeason: 0 }, "Up from the youth team", youth);
}

function announce(club: Club, heading: string, players: readonly SquadPlayer[]): Club {
  if (players.length === 0) return club;
  return file(club, message("season", `${heading}: ${players.map(({ name }) => name).join(", ")}.`));
}

function aYearOlder(random: Random, club: Club): Club {
  const settings = club.settings.players;
  const players = club.players.map((player) => {
    const older = developPlayer(random, player, coachingFor(club.coaches, player), settings);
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
  const renewed = isNpc(club) ? npcRenewals(club, ended) : [];
  const leaving = ended.filter((player) => renewed.every(({ id }) => id !== player.id));
  const players = [...club.players.filter((player) => !ended.includes(player)), ...renewed];
  const freeAgents = leaving.map(outOfContract).slice(-FOOTBALL_LIMITS.freeAgentsPerClub);
  return announce({ ...club, players, freeAgents }, "Left at the end of their contracts", leaving);
}
