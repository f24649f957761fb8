import { joinCodeFor, ok, show, type Outcome, type Result } from "../../core/index.js";
import type { MoveOf } from "../actions.js";
import { findPlayer, playersOf, withPlayer, type Market } from "../market.js";
import { consumerSchema, producerSchema, type Player } from "../player.js";
import { refuse } from "../refusals.js";
import { startClock } from "./clock.js";
import { comeBack, isFillingSeats, isFree } from "./turns.js";

export const REMOVED = refuse("removed", "The host has removed you from this game.");

/** An experiment seats its own people, so its markets have no code. */
export function joinCodeOf(market: Market): string | null {
  return market.experiment ? null : joinCodeFor(market.secret);
}

export function playerIn(market: Market, seat: string): Result<Player> {
  const player = findPlayer(market, (other) => other.seat === seat);
  return player && player.uid !== null
    ? ok(player)
    : refuse("unknown-seat", `No person sits in ${show(seat)}.`);
}

/** Whoever takes the last free seat starts SelectRole's clock. */
function seated(market: Market, player: Player, now: number): Market {
  const next = withPlayer(market, player);
  return isFillingSeats(market) && !isFillingSeats(next) ? startClock(next, now) : next;
}

function freeSeatFor(market: Market, { role, seat }: MoveOf<"join">["payload"]): Result<Player> {
  if (market.stage.name === "Finished") return refuse("too-late", "The game has finished.");
  const suits = (player: Player): boolean =>
    isFree(player) && player.role === (role ?? player.role) && player.seat === (seat ?? player.seat);
  const free = playersOf(market).find(suits);
  if (free) return ok(free);
  const wanted = seat === undefined ? "" : ` named ${show(seat)}`;
  return refuse("no-free-seat", `This market has no free ${role ? `${role}'s ` : ""}seat${wanted}.`);
}

export function join(market: Market, { uid, payload, now }: MoveOf<"join">): Result<Outcome<Market>> {
  const rejoin = market.rejoinCodes.find(({ code }) => code === payload.code);
  if (!rejoin && payload.code !== joinCodeOf(market)) {
    return refuse("wrong-code", "This code does not open this market.");
  }
  if (market.hosts.includes(uid)) return refuse("not-allowed", "A host sees everything, and so cannot play.");
  const own = findPlayer(market, (player) => player.uid === uid);
  if (own && rejoin && own.seat !== rejoin.seat) {
    return refuse("already-seated", `You already sit in ${show(own.seat)}.`);
  }
  const found = own ? ok(own) : rejoin ? playerIn(market, rejoin.seat) : freeSeatFor(market, payload);
  if (!found.ok) return found;
  const player = found.value;
  if (player.presence === "removed") return REMOVED;
  const rejoinCodes = market.rejoinCodes.filter((other) => other !== rejoin);
  const state = seated({ ...market, rejoinCodes }, comeBack({ ...player, uid }), now);
  return ok({ state, result: { role: player.role, seat: player.seat } });
}

/** A seat has one rejoin code at a time. */
export function issueRejoinCode(market: Market, seat: string): Result<Outcome<Market>> {
  if (market.experiment) return refuse("not-allowed", "Ask this market's experiment for the rejoin code.");
  const player = playerIn(market, seat);
  if (!player.ok) return player;
  const code = joinCodeFor(market.secret, "rejoin", market.codesIssued);
  const rejoinCodes = [...market.rejoinCodes.filter((other) => other.seat !== seat), { seat, code }];
  return ok({ state: { ...market, rejoinCodes, codesIssued: market.codesIssued + 1 }, result: { code } });
}

export function seatBot(market: Market, { payload, now }: MoveOf<"seatBot">): Result<Market> {
  const { seat, bot } = payload;
  const free = findPlayer(market, (player) => player.seat === seat && isFree(player));
  if (!free) return refuse("no-free-seat", `This market has no free seat named ${show(seat)}.`);
  const player = (free.role === "producer" ? producerSchema : consumerSchema).safeParse({ ...free, bot });
  if (!player.success) return refuse("not-allowed", `${show(bot)} is not a bot for a ${free.role}'s seat.`);
  return ok(seated(market, player.data, now));
}

/** The experiment has checked who this is. */
export function admit(market: Market, { uid, seat }: MoveOf<"admit">["payload"]): Result<Market> {
  if (seat === null) return ok({ ...market, hosts: [...new Set([...market.hosts, uid])] });
  const player = playerIn(market, seat);
  if (!player.ok) return player;
  return player.value.presence === "removed"
    ? REMOVED
    : ok(withPlayer(market, comeBack({ ...player.value, uid })));
}
