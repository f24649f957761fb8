import type { Appearance, Showing } from "../fitness.js";
import type { MatchOutcome } from "./form.js";
import type { Tactics } from "../match/index.js";
import type { LeagueSettings } from "../settings/leagueSettings.js";
import type { Manager } from "../staff/clubManager.js";
import type { Coach, Scout } from "../staff/staff.js";
import type { ClubRef, Offer, OfferEnding } from "./offer.js";
import type { Club, Training } from "./club.js";
import type { Auction, PlayerContract, SquadPlayer } from "./squadPlayer.js";
import type { Result, Data } from "../../core/index.js";

/**
 * Something that happened to one club, as its log holds it. An event carries all that it needs of any other
 * club. What time alone does, such as recovery, wages and ageing, is no event: see catchUp.ts.
 */
export type ClubEvent =
  | { readonly type: "managerAppointed"; readonly manager: Manager }
  | { readonly type: "managerRenamed"; readonly name: string }
  | { readonly type: "seen" }
  | { readonly type: "trainingSet"; readonly focus: Training }
  | { readonly type: "renamed"; readonly name: string; readonly nameKey: string }
  | { readonly type: "handedToNpc"; readonly manager: Manager }
  | { readonly type: "matchPlayed"; readonly matchId: string; readonly appearances: readonly Appearance[] }
  | { readonly type: "searched" }
  | { readonly type: "offerOpened"; readonly offer: Offer }
  | {
      readonly type: "offerClosed";
      readonly offerId: string;
      readonly ending: OfferEnding;
      readonly reason: string;
    }
  | {
      readonly type: "sold";
      readonly playerId: string;
      readonly to: ClubRef;
      readonly fee: number;
      readonly gain?: number;
    }
  | {
      readonly type: "signed";
      readonly player: SquadPlayer;
      readonly from: ClubRef | null;
      readonly fee: number;
      readonly gain?: number;
    }
  | { readonly type: "freeAgentLeft"; readonly playerId: string }
  | { readonly type: "renewed"; readonly playerId: string; readonly contract: PlayerContract }
  | { readonly type: "released"; readonly playerId: string; readonly cost: number }
  | {
      readonly type: "listed";
      readonly playerId: string;
      readonly listed: boolean;
      readonly auction?: Auction;
    }
  | { readonly type: "auctionCalled"; readonly playerId: string }
  | { readonly type: "auctionFailed"; readonly playerId: string; readonly reason: string }
  | { readonly type: "counterWithdrawn"; readonly offerId: string }
  | { readonly type: "offerCountered"; readonly offerId: string; readonly amount: number }
  | { readonly type: "counterAccepted"; readonly offerId: string }
  | { readonly type: "otherClubRenamed"; readonly club: ClubRef }
  | { readonly type: "messagesRead"; readonly number: number }
  | { readonly type: "rejoinCodeChanged"; readonly code: string | null }
  | { readonly type: "chairmanRejoined"; readonly uid: string }
  | LeagueEvent;

type LeagueEvent =
  | { readonly type: "placed"; readonly division: number | null; readonly inPlaceOf?: string }
  | { readonly type: "tacticsSet"; readonly tactics: Tactics }
  | {
      readonly type: "fixturePlayed";
      readonly matchId: string;
      readonly outcome: MatchOutcome;
      readonly players: readonly Showing[];
      /** The following that its results so far deserve. */
      readonly deserved: number;
      /** At a home match. */
      readonly attendance?: number;
    }
  | {
      readonly type: "seasonFinished";
      readonly division: number;
      readonly place: number;
      readonly prize: number;
      readonly nextDivision: number;
    }
  | { readonly type: "coachHired"; readonly coach: Coach; readonly price: number }
  | { readonly type: "scoutHired"; readonly scout: Scout; readonly price: number }
  | { readonly type: "seatsBuilt"; readonly seats: number; readonly price: number };

/** How each of a club's commits begins. */
export interface CaughtUp {
  readonly type: "caughtUp";
  readonly tick: number;
  /** Where the commit lies within the tick: the time of a person's move, or a small number for a phase. */
  readonly order?: number;
  /** Given once, when the club's world has started a league. */
  readonly league?: LeagueSettings;
}

export type EventOf<Type extends ClubEvent["type"]> = Extract<ClubEvent, { type: Type }>;

/** A line of a club's log. Every entry but the first begins with `caughtUp`. */
export type LoggedClubEvent = { readonly type: "founded"; readonly club: Club } | CaughtUp | ClubEvent;

/** An event and the club that it is for. The postings that a rule returns take effect together or not at all. */
export interface Posting {
  readonly clubId: string;
  readonly event: ClubEvent;
}

export function post(club: { readonly id: string }, event: ClubEvent): Posting {
  return { clubId: club.id, event };
}

/** What a move does, and what its sender is told. The postings count even beside a refusal, as when a deal falls through. */
export interface Decision {
  readonly postings: readonly Posting[];
  readonly answer?: Result<Data>;
}
