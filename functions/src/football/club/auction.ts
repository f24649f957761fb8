// The auctions that a club holds: of the players whom its chairman lists, and of those who leave a person's club.

import { file, isNpc, withPlayerChanged, playerOf, type Club } from "./club.js";
import { activityLevel, dateAfter, weeksPassed } from "../clock/calendar.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import type { EventOf } from "./events.js";
import { message } from "./paperwork.js";
import { outOfContract, type SquadPlayer, type Auction, type Footballer } from "./squadPlayer.js";

/** NPC clubs are asked as the next week opens and as the one after does, which is the deadline. */
const AUCTION_WEEKS = 2;

/** A listed player's auction lies within the first window in which he can move. Undefined if there are no windows. */
export function auctionOf(club: Club, player: SquadPlayer, reserve: number): Auction | undefined {
  const { calendar } = club.settings;
  const isOpen = (weeks: number): boolean => activityLevel(dateAfter(weeks, calendar).week, calendar) > 0;
  if (calendar.windows.length === 0) return undefined;
  let callWeek = Math.max(weeksPassed(club) + 1, player.resaleWeek);
  while (!isOpen(callWeek)) callWeek++;
  const goesOn = isOpen(callWeek + 1) && (callWeek + 1) % calendar.weeksPerSeason !== 0;
  return { reserve, callWeek, closesWeek: callWeek + Number(goesOn) };
}

/** A person could let a player go for a friend to pick up, so everyone may bid for him first. */
export function withFreeAgentsAdded(club: Club, leaving: readonly SquadPlayer[]): Club {
  const now = weeksPassed(club);
  const auction = { reserve: 0, callWeek: now + 1, closesWeek: now + AUCTION_WEEKS };
  const freed = leaving.map((player) => ({ ...outOfContract(player), ...(!isNpc(club) && { auction }) }));
  return {
    ...club,
    players: club.players.filter((player) => !leaving.includes(player)),
    freeAgents: [...club.freeAgents, ...freed].slice(-FOOTBALL_LIMITS.freeAgentsPerClub),
  };
}

function withAuction(club: Club, playerId: string, next: (auction?: Auction) => Auction | undefined): Club {
  const changed = <P extends Footballer>(player: P): P => {
    if (player.id !== playerId) return player;
    const { auction: before, ...rest } = player;
    const auction = next(before);
    return { ...rest, ...(auction && { auction }) } as P;
  };
  return { ...club, players: club.players.map(changed), freeAgents: club.freeAgents.map(changed) };
}

export function withListing(
  club: Club,
  { playerId, listed, auction }: Omit<EventOf<"listed">, "type">,
): Club {
  return withAuction(withPlayerChanged(club, playerId, { listed }), playerId, () => auction);
}

export function withAuctionCalled(club: Club, playerId: string): Club {
  return withAuction(club, playerId, (auction) => auction && { ...auction, callWeek: auction.closesWeek });
}

export function withAuctionFailed(club: Club, { playerId, reason }: EventOf<"auctionFailed">): Club {
  const ended = withListing(club, { playerId, listed: false });
  const player = playerOf(club, playerId);
  return player ? file(ended, message("transfer", `${player.name} was not sold. ${reason}`)) : ended;
}
