import { required } from "../../core/index.js";
import { fitnessAfterMatch } from "../fitness.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { withOfferClosed, withOfferOpened } from "../transfers/openOffers.js";
import { withPlayerSigned, withPlayerSold } from "../transfers/signing.js";
import { file, playerOf, withoutPlayer, withPlayerChanged, type Club } from "./club.js";
import type { ClubEvent, EventOf } from "./events.js";
import { book } from "./finances.js";
import { story } from "./paperwork.js";
import { outOfContract } from "./squadPlayer.js";

/** The club after an event. Every check was made by the rule that decided on the event. */
export function applyEvent(club: Club, event: ClubEvent): Club {
  switch (event.type) {
    case "managerAppointed":
      return withManager(club, event);
    case "renamed":
      return renamed(club, event);
    case "handedToNpc":
      return handedToNpc(club, event);
    case "matchPlayed":
      return afterMatch(club, event);
    case "searched":
      return { ...club, searchesLeft: Math.max(0, club.searchesLeft - 1) };
    case "offerOpened":
      return withOfferOpened(club, event.offer);
    case "offerClosed":
      return withOfferClosed(club, event);
    case "sold":
      return withPlayerSold(club, event);
    case "signed":
      return withPlayerSigned(club, event);
    case "freeAgentLeft":
      return { ...club, freeAgents: club.freeAgents.filter(({ id }) => id !== event.playerId) };
    case "renewed":
      return withPlayerChanged(club, event.playerId, { contract: event.contract });
    case "released":
      return withPlayerReleased(club, event);
    case "listed":
      return withPlayerChanged(club, event.playerId, { listed: event.listed });
  }
}

function withManager(club: Club, { manager }: EventOf<"managerAppointed">): Club {
  const headline = `${club.name} appoint ${manager.name}`;
  const text = `${manager.name} takes charge at ${club.stadium.name}, and promises ${manager.style} football.`;
  return file({ ...club, manager }, story({ topic: "manager", headline, text, clubIds: [club.id] }));
}

function renamed(club: Club, { name, nameKey }: EventOf<"renamed">): Club {
  // The old name is left out, since it may be the reason for the new one.
  const text = `The club that plays at ${club.stadium.name} is now called ${name}.`;
  const news = story({ topic: "club", headline: `A new name: ${name}`, text, clubIds: [club.id] });
  return file({ ...club, name, nameKey }, news);
}

function handedToNpc(club: Club, { manager }: EventOf<"handedToNpc">): Club {
  const players = club.players.map((player) => ({ ...player, listed: false, resaleCap: null }));
  const text = `The chairman has left. The new board puts its trust in ${manager.name}.`;
  const news = story({ topic: "club", headline: `New owners at ${club.name}`, text, clubIds: [club.id] });
  return file({ ...club, chairman: null, manager, players }, news);
}

function afterMatch(club: Club, { appearances }: EventOf<"matchPlayed">): Club {
  const players = club.players.map((player) => {
    const minutes = appearances.find(({ playerId }) => playerId === player.id)?.minutes ?? 0;
    return { ...player, fitness: fitnessAfterMatch(player, minutes, club.settings.fitness) };
  });
  return { ...club, players };
}

function withPlayerReleased(club: Club, { playerId, cost }: EventOf<"released">): Club {
  const player = required(playerOf(club, playerId), `player ${playerId}`);
  const freeAgents = [...club.freeAgents, outOfContract(player)].slice(-FOOTBALL_LIMITS.freeAgentsPerClub);
  const payOff = { kind: "release", about: `Pay-off for ${player.name}`, amount: 0 - cost } as const;
  return book({ ...withoutPlayer(club, playerId), freeAgents }, payOff);
}
