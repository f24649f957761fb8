import type { Appearance } from "../fitness.js";
import type { Manager } from "../staff/clubManager.js";
import type { ClubRef, Offer, OfferEnding } from "../transfers/offer.js";
import type { Club } from "./club.js";
import type { PlayerContract, SquadPlayer } from "./squadPlayer.js";

/**
 * Something that happened to one club, as its log holds it. An event carries all that it needs of any other
 * club. What time alone does, such as recovery, wages and ageing, is no event: see catchUp.ts.
 */
export type ClubEvent =
  | { readonly type: "managerAppointed"; readonly manager: Manager }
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
  | { readonly type: "sold"; readonly playerId: string; readonly to: ClubRef; readonly fee: number }
  | {
      readonly type: "signed";
      readonly player: SquadPlayer;
      readonly from: ClubRef | null;
      readonly fee: number;
    }
  | { readonly type: "freeAgentLeft"; readonly playerId: string }
  | { readonly type: "renewed"; readonly playerId: string; readonly contract: PlayerContract }
  | { readonly type: "released"; readonly playerId: string; readonly cost: number }
  | { readonly type: "listed"; readonly playerId: string; readonly listed: boolean };

export type EventOf<Type extends ClubEvent["type"]> = Extract<ClubEvent, { type: Type }>;

/** A line of a club's log. Every entry but the first begins with `caughtUp`. */
export type LoggedClubEvent =
  | { readonly type: "founded"; readonly club: Club }
  | { readonly type: "caughtUp"; readonly tick: number }
  | ClubEvent;

/** An event and the club that it is for. The postings that a rule returns take effect together or not at all. */
export interface Posting {
  readonly clubId: string;
  readonly event: ClubEvent;
}

export function post(club: { readonly id: string }, event: ClubEvent): Posting {
  return { clubId: club.id, event };
}
