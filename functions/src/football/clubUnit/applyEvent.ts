import { required } from "../../core/index.js";
import {
  withCounterAccepted,
  withCounterWithdrawn,
  withNameInOffers,
  withOfferClosed,
  withOfferCountered,
  withOfferOpened,
} from "../club/openOffers.js";
import { withPlayerSigned, withPlayerSold } from "../transfers/signing.js";
import { file, playerOf, refOf, withPlayerChanged, type Club } from "../club/club.js";
import type { ClubEvent, EventOf } from "../club/events.js";
import { book } from "../club/finances.js";
import { withInvestment } from "../club/shop.js";
import { story } from "../club/paperwork.js";
import { afterFixture, fitnessAfter, placed, withSeasonFinished } from "../club/team.js";
import { weeksPassed } from "../clock/calendar.js";
import { withListing, withAuctionCalled, withAuctionFailed, withFreeAgentsAdded } from "../club/auction.js";

/** The club after an event. Every check was made by the rule that decided on the event. */
export function applyEvent(club: Club, event: ClubEvent): Club {
  switch (event.type) {
    case "managerAppointed":
      return withManager(club, event);
    case "managerRenamed":
      return { ...club, manager: { ...required(club.manager, "manager"), name: event.name } };
    case "seen":
      return { ...club, seenTick: club.tick };
    case "trainingSet":
      return { ...club, training: { focus: event.focus, week: weeksPassed(club) + 1 } };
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
      return withListing(club, event);
    case "auctionCalled":
      return withAuctionCalled(club, event.playerId);
    case "auctionFailed":
      return withAuctionFailed(club, event);
    case "counterWithdrawn":
      return withCounterWithdrawn(club, event.offerId);
    case "offerCountered":
      return withOfferCountered(club, event);
    case "counterAccepted":
      return withCounterAccepted(club, event.offerId);
    case "otherClubRenamed":
      return withNameInOffers(club, event.club);
    case "messagesRead":
      return withMessagesRead(club, event.number);
    case "rejoinCodeChanged":
      return { ...club, rejoinCode: event.code };
    case "chairmanRejoined":
      return { ...club, chairman: event.uid, rejoinCode: null, seenTick: club.tick };
    case "placed":
      return placed(club, event);
    case "tacticsSet":
      return { ...club, tactics: event.tactics };
    case "fixturePlayed":
      return afterFixture(club, event);
    case "seasonFinished":
      return withSeasonFinished(club, event);
    case "coachHired":
    case "scoutHired":
    case "seatsBuilt":
      return withInvestment(club, event);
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
  const changed = file({ ...club, name, nameKey }, news);
  return withNameInOffers(changed, refOf(changed));
}

function handedToNpc(club: Club, { manager }: EventOf<"handedToNpc">): Club {
  const players = club.players.map(({ auction, ...player }) => ({
    ...player,
    listed: false,
    resaleCap: null,
  }));
  const text = `The chairman has left. The new board puts its trust in ${manager.name}.`;
  const news = story({ topic: "club", headline: `New owners at ${club.name}`, text, clubIds: [club.id] });
  return file(
    { ...club, chairman: null, tactics: null, rejoinCode: null, unread: [], manager, players },
    news,
  );
}

function afterMatch(club: Club, { appearances }: EventOf<"matchPlayed">): Club {
  const players = club.players.map((player) => {
    const minutes = appearances.find(({ playerId }) => playerId === player.id)?.minutes ?? 0;
    return { ...player, fitness: fitnessAfter(club, player, minutes) };
  });
  return { ...club, players };
}

function withMessagesRead(club: Club, number: number): Club {
  const readUpTo = Math.max(club.readUpTo, Math.min(number, club.papersFiled));
  return { ...club, readUpTo, unread: club.unread.filter((other) => other > readUpTo) };
}

function withPlayerReleased(club: Club, { playerId, cost }: EventOf<"released">): Club {
  const player = required(playerOf(club, playerId), `player ${playerId}`);
  const payOff = { kind: "release", about: `Pay-off for ${player.name}`, amount: 0 - cost } as const;
  return book(withFreeAgentsAdded(club, [player]), payOff);
}
