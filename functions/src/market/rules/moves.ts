import { ok, SERVER, type Outcome, type Result } from "../../core/index.js";
import type { ChoiceType, MarketMove, MoveOf } from "../actions.js";
import { findPlayer, withPlayer, type Market } from "../market.js";
import { refuse } from "../refusals.js";
import { choose, wrongMoment } from "./choice.js";
import { extend, pause, resume } from "./clock.js";
import { admit, issueRejoinCode, join, playerIn, REMOVED, seatBot } from "./seating.js";
import { comeBack, dropOut } from "./turns.js";

type PlayerMove = MoveOf<ChoiceType | "leave" | "comeBack">;
type HostMove = Exclude<MarketMove, PlayerMove | MoveOf<"create" | "join" | "timeUp">>;

const changed = (market: Result<Market>): Result<Outcome<Market>> =>
  market.ok ? ok({ state: market.value }) : market;

export const isHost = (market: Market, uid: string): boolean => market.hosts.includes(uid);

function playerMove(market: Market, move: PlayerMove): Result<Market> {
  const player = findPlayer(market, ({ uid }) => uid === move.uid);
  if (!player) return refuse("not-a-member", "You have no seat in this market.");
  if (player.presence === "removed") return REMOVED;
  if (move.type !== "leave" && move.type !== "comeBack") return choose(market, player, move, move.at);
  // Closing the page after the last round must not make a dropout of anyone.
  if (market.stage.name === "Finished") return ok(market);
  return ok(withPlayer(market, move.type === "leave" ? dropOut(player, "left") : comeBack(player)));
}

function remove(market: Market, seat: string): Result<Market> {
  const player = playerIn(market, seat);
  if (!player.ok) return player;
  const rejoinCodes = market.rejoinCodes.filter((rejoin) => rejoin.seat !== seat);
  return ok(withPlayer({ ...market, rejoinCodes }, dropOut(player.value, "removed")));
}

function endEarly(market: Market): Market {
  return { ...market, settings: { ...market.settings, rounds: Math.max(market.stage.round, 1) } };
}

function hostMove(market: Market, move: HostMove): Result<Outcome<Market>> {
  if (move.uid !== SERVER && !isHost(market, move.uid)) {
    return refuse("not-allowed", `Only a host can send "${move.type}".`);
  }
  switch (move.type) {
    case "pause":
      return ok({ state: pause(market, move) });
    case "resume":
      return ok({ state: resume(market, move) });
    case "extend":
      return changed(wrongMoment(market, move.payload) ?? extend(market, move.payload.seconds));
    case "endEarly":
      return ok({ state: endEarly(market) });
    case "remove":
      // The experiment decides pay, so it must know of a removal even after the last round.
      if (market.experiment && move.uid !== SERVER) {
        return refuse("not-allowed", "Ask this market's experiment to remove the participant.");
      }
      return changed(remove(market, move.payload.seat));
    case "seatBot":
      return changed(seatBot(market, move));
    case "issueRejoinCode":
      return issueRejoinCode(market, move.payload.seat);
    case "admit":
      return changed(admit(market, move.payload));
  }
}

export function act(market: Market, move: Exclude<MarketMove, { type: "create" }>): Result<Outcome<Market>> {
  switch (move.type) {
    case "ready":
    case "offer":
    case "cart":
    case "feedback":
    case "rebrand":
    case "leave":
    case "comeBack":
      return changed(playerMove(market, move));
    case "join":
      return join(market, move);
    case "timeUp":
      // It has done its work by waking the server, which looks at the clock before every move.
      return ok({ state: market });
    default:
      return hostMove(market, move);
  }
}
