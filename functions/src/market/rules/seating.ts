import { ok, SERVER, show, type Result, type Seats } from "../../core/index.js";
import type { MoveOf } from "../actions.js";
import { findPlayer, playersOf, withPlayer, type Market } from "../market.js";
import { consumerSchema, producerSchema, type Player } from "../player.js";
import { refuse } from "../refusals.js";
import { startClock } from "./clock.js";
import { comeBack, dropOut, isFillingSeats, isFree } from "./turns.js";

export const REMOVED = refuse("removed", "The host has removed you from this game.");

/** So that taking a seat and leaving it, over and over, cannot grow the state. */
const FORMER_PLAYERS_KEPT = 200;

function playerIn(market: Market, seat: string): Result<Player> {
  const player = findPlayer(market, (other) => other.seat === seat);
  return player && player.uid !== null
    ? ok(player)
    : refuse("unknown-seat", `No person sits in ${show(seat)}.`, { seat });
}

/** Before round 1 a seat has no past, so it can go to someone else. In an experiment a leaver may still return. */
function isGivenUp({ stage, experiment }: Market, { presence }: Player): boolean {
  return stage.name === "SelectRole" && (presence === "removed" || (presence === "left" && !experiment));
}

function emptied<P extends Player>(player: P): P {
  return {
    ...comeBack(player),
    uid: null,
    agent: undefined,
    rejoinCode: undefined,
    droppedOut: false,
    erased: false,
    choseAfterMs: null,
  };
}

/** Empties a seat. Whoever sat there stays a member, so that their phone can tell them. */
function vacate(market: Market, player: Player): Market {
  const { uid, presence } = player;
  if (uid === null) return market;
  const formerPlayers = [...market.formerPlayers, { uid, removed: presence === "removed" }].slice(
    -FORMER_PLAYERS_KEPT,
  );
  return withPlayer({ ...market, formerPlayers }, emptied(player));
}

/** Whoever takes the last free seat starts SelectRole's clock. */
function seated(market: Market, player: Player, now: number): Market {
  const formerPlayers = market.formerPlayers.filter(({ uid }) => uid !== player.uid);
  const next = withPlayer({ ...market, formerPlayers }, player);
  return isFillingSeats(market) && !isFillingSeats(next) ? startClock(next, now) : next;
}

/** An empty seat if there is one, and otherwise one that was given up. */
function seatToFill(market: Market, { role, seat }: Omit<MoveOf<"join">["payload"], "code">): Result<Player> {
  const suitable = playersOf(market).filter(
    (player) => player.role === (role ?? player.role) && player.seat === (seat ?? player.seat),
  );
  const found = suitable.find(isFree) ?? suitable.find((player) => isGivenUp(market, player));
  if (found) return ok(found);
  const wanted = seat === undefined ? "" : ` named ${show(seat)}`;
  const message = `This market has no free ${role ? `${role}'s ` : ""}seat${wanted}.`;
  return refuse("no-free-seat", message, { role: role ?? null, seat: seat ?? null });
}

export const marketSeats: Seats<Market, Player, MoveOf<"join">> = {
  all: playersOf,
  find: playerIn,
  replace: withPlayer,
  title: ({ name }) => name,
  onlookers: ({ formerPlayers }) =>
    formerPlayers.map(({ uid, removed }) => ({ uid, role: "former", seat: null, removed })),
  whyKeptOut({ hosts, formerPlayers }, { uid }) {
    if (hosts.includes(uid))
      return refuse("not-allowed", "A host sees everything, and so cannot play.", { role: "host" });
    return formerPlayers.some((former) => former.uid === uid && former.removed) ? REMOVED : undefined;
  },
  admit(market, { uid, payload, now }) {
    if (market.stage.name === "Finished")
      return refuse("too-late", "The game has finished.", { finished: true });
    const free = seatToFill(market, payload);
    return free.ok
      ? ok({ state: seated(vacate(market, free.value), { ...emptied(free.value), uid }, now) })
      : free;
  },
  readmit: (market, { after }, { now }) =>
    after.presence === "removed" ? REMOVED : ok({ state: seated(market, comeBack(after), now) }),
};

export function seatBot(market: Market, { payload: { seat, bot }, now }: MoveOf<"seatBot">): Result<Market> {
  const free = seatToFill(market, { seat });
  if (!free.ok) return free;
  const { role } = free.value;
  const player = (role === "producer" ? producerSchema : consumerSchema).safeParse({
    ...emptied(free.value),
    bot,
  });
  if (!player.success)
    return refuse("not-allowed", `${show(bot)} is not a bot for a ${role}'s seat.`, { bot, role });
  return ok(seated(vacate(market, free.value), player.data, now));
}

export function remove(market: Market, { uid, payload, now }: MoveOf<"remove">): Result<Market> {
  // The experiment decides pay, so it must know of a removal even after the last round.
  if (market.experiment && uid !== SERVER) {
    return refuse("not-allowed", "Ask this market's experiment to remove the participant.");
  }
  const player = playerIn(market, payload.seat);
  if (!player.ok) return player;
  const removed = dropOut(player.value, "removed");
  if (!payload.keepOpen) return ok(withPlayer(market, { ...removed, rejoinCode: undefined }));
  if (market.stage.name === "SelectRole") return ok(startClock(vacate(market, removed), now));
  return refuse("too-late", "A seat can be filled again only before round 1.", {
    stage: "SelectRole",
    round: 0,
  });
}

/** A market that has finished stays as it ended, but for the mark. */
export function markErased(market: Market, seat: string): Result<Market> {
  const player = playerIn(market, seat);
  if (!player.ok) return player;
  const erased = { ...player.value, erased: true };
  return ok(withPlayer(market, market.stage.name === "Finished" ? erased : dropOut(erased, "removed")));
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
