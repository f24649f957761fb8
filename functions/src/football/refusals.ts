import { formatAmount, refuser, type commonRefusals, type Refused } from "../core/index.js";
import { FOOTBALL_LIMITS } from "./limits.js";

export const footballRefusals = {
  "not-ready": "The world is still creating its NPC clubs.",
  paused: "The world is paused: its clock and its transfer market stand still.",
  "not-paused": "The world is running already.",
  "not-halted": "No longer given: `retry` in a healthy world is applied, and changes nothing.",
  "limit-reached": "The move is past a limit on count, which the message names.",
  "bad-name": "The club's or manager's name is too short, too long or offensive.",
  "name-taken": "Another club has this name, or one that differs only in case, accents or punctuation.",
  "already-chairman": "A user has one club in a world, and an operator has none.",
  "no-such-club": "The world has no club with this id.",
  "club-unavailable": "A club's stored state cannot be read; the operators have to repair it.",
  "no-manager": "The club has yet to appoint a manager.",
  "already-npc": "The club has no chairman to take it from.",
  "already-reported": "A match with this id has been counted.",
  "no-such-player": "The player is not, or no longer, where the move expects him.",
  "no-such-offer": "The club has no such open offer.",
  "too-late": "The move names a week that is not the current one.",
  "window-closed": "Bids need an open transfer window.",
  "own-player": "A club cannot bid for its own player, nor take back one whom it let go.",
  "free-agent": "The player has no club to bid to: sign him with `signFreeAgent`.",
  "in-auction": "A player who has just left a person's club goes to the highest bidder: use `bid`.",
  "gift-limit": "The club has gained as much from people this season as it may.",
  "just-signed": "A signing cannot be resold in the same window.",
  "already-bid": "The club has an open bid for this player; withdraw it first.",
  "bid-too-low": "The amount is below the world's smallest bid.",
  "in-debt": "A club in debt cannot bid or sign.",
  "not-enough-cash": "The club does not have the money.",
  "squad-full": "The buyer has no room in its squad.",
  "position-full": "The buyer has no room in this position.",
  "squad-too-thin": "The club would be left with too few players, or too few in one line.",
  "salary-too-low": "The player expects more.",
  "cannot-renew": "The contract has too long to run, or the new one would not extend it or is too long.",
  "fee-out-of-range":
    "The fee is too far from the player's value, would pass the limit on gifts, or as a counter-price is not above the bid.",
  "already-countered": "An offer has one counter-price at a time.",
  "terms-changed": "The salary or price that the move names is not the one that would be paid.",
  "no-league": "The move needs a world with a league.",
  "league-started": "The world has a league already.",
  "no-such-match": "No fixture with this id awaits a result.",
} as const;

export const refuse = refuser<typeof footballRefusals & typeof commonRefusals>();

/** The refusal for one of `FOOTBALL_LIMITS`. */
export function limitReached(
  limit: keyof typeof FOOTBALL_LIMITS,
  wording: (most: string) => string,
): Refused {
  const most = FOOTBALL_LIMITS[limit];
  return refuse("limit-reached", wording(formatAmount(most)), { limit, most });
}

export const NOT_READY = refuse("not-ready", "The world is still being created. Try again in a moment.");

export const HALTED = refuse(
  "halted",
  "A tick has failed, and the clock stands still until an operator sends `retry`.",
);
