import { ok, seatActions, type Outcome, type Result } from "../../core/index.js";
import type { ChoiceType, MarketMove, MoveOf } from "../actions.js";
import { findPlayer, withPlayer, type Market } from "../market.js";
import { refuse } from "../refusals.js";
import { isPractice } from "../settings.js";
import { choose, wrongMoment } from "./choice.js";
import { extend, pause, resume, startClock } from "./clock.js";
import { admit, markErased, remove, REMOVED, seatBot } from "./seating.js";
import { comeBack, dropOut, isFillingSeats } from "./turns.js";

const changed = (market: Result<Market>): Result<Outcome<Market>> =>
  market.ok ? ok({ state: market.value }) : market;

function playerMove(market: Market, move: MoveOf<ChoiceType | "leave" | "comeBack">): Result<Market> {
  const player = findPlayer(market, ({ uid }) => uid === move.uid);
  if (!player) return refuse("not-a-member", "You have no seat in this market.");
  if (player.presence === "removed") return REMOVED;
  if (move.type !== "leave" && move.type !== "comeBack") return choose(market, player, move, move.at);
  // Closing the page after the last round must not make a dropout of anyone.
  if (market.stage.name === "Finished") return ok(market);
  return ok(withPlayer(market, move.type === "leave" ? dropOut(player, "left") : comeBack(player)));
}

/** One round that counts is played in any case, with no further practice before it, and no wait for free seats. */
function endEarly(market: Market, move: MoveOf<"endEarly">): Market {
  const { round } = market.stage;
  const { practiceRounds } = market.settings;
  const settings =
    practiceRounds && (round === 0 || isPractice(round, market.settings))
      ? { ...market.settings, practiceRounds: round, rounds: 1 }
      : { ...market.settings, rounds: Math.max(round - (practiceRounds ?? 0), 1) };
  const shortened: Market = { ...resume(market, move), settings, endsEarly: true };
  return isFillingSeats(market) ? startClock(shortened, move.now) : shortened;
}

export function act(
  market: Market,
  move: Exclude<MarketMove, { type: "create" | keyof typeof seatActions }>,
): Result<Outcome<Market>> {
  switch (move.type) {
    case "timeUp":
      // It has done its work by waking the server, which looks at the clock before every move.
      return ok({ state: market });
    case "pause":
      return ok({ state: pause(market, move) });
    case "resume":
      return ok({ state: resume(market, move) });
    case "extend":
      return changed(wrongMoment(market, move.payload) ?? extend(market, move.payload.seconds));
    case "endEarly":
      return ok({ state: endEarly(market, move) });
    case "remove":
      return changed(remove(market, move));
    case "seatBot":
      return changed(seatBot(market, move));
    case "erase":
      return changed(markErased(market, move.payload.seat));
    case "admit":
      return changed(admit(market, move.payload));
    default:
      return changed(playerMove(market, move));
  }
}
