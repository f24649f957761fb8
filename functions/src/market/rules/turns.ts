import type { Task } from "../documents.js";
import { findPlayer, playersOf, withEachPlayer, type Market } from "../market.js";
import type { Player, Turn } from "../player.js";
import { isPractice, lastRoundOf } from "../settings.js";

/** After this many timeouts in a row, a player is no longer waited for. */
const TIMEOUTS_TO_DROP_OUT = 2;

/** What the open stage asks of a seat. Someone with nothing to decide is not waited for, and cannot time out. */
export function taskOf(market: Market, player: Player): Task | null {
  const { name, round } = market.stage;
  switch (name) {
    case "SelectRole":
      return "ready";
    case "ProducerChoice":
      return player.role === "producer" ? "offer" : null;
    case "ConsumerChoice":
      return player.role === "consumer" && market.producers.some(({ offer }) => offer) ? "cart" : null;
    case "Feedback":
      return player.role === "consumer" && player.purchasedFrom.length > 0 ? "feedback" : null;
    case "Results":
      return player.role === "producer" && round < lastRoundOf(market.settings) ? "rebrand" : "ready";
    case "Finished":
      return null;
  }
}

export const isFree = (player: Player): boolean => player.uid === null && player.bot === null;
const isHere = (player: Player): boolean => !isFree(player) && player.presence === "present";
export const hasActed = (player: Player): boolean => player.choseAfterMs !== null;

export function isAwaited(market: Market, player: Player): boolean {
  return !hasActed(player) && isHere(player) && taskOf(market, player) !== null;
}

export function isFillingSeats(market: Market): boolean {
  return market.stage.name === "SelectRole" && findPlayer(market, isFree) !== undefined;
}

/**
 * With every person away, stages run their full time, so that there is still a game to come back to. Not so in
 * an experiment that someone has left, or that all were removed from: they are waiting for their pay.
 */
function awaitsAReturn(market: Market): boolean {
  if (findPlayer(market, (player) => player.bot === null && isHere(player))) return false;
  const away = playersOf(market).flatMap(({ bot, presence }) => (bot === null ? [presence] : []));
  const isOver = market.experiment !== null && (away.includes("left") || !away.includes("timed-out"));
  return away.length > 0 && !isOver;
}

export function haveAllActed(market: Market): boolean {
  if (findPlayer(market, (player) => isAwaited(market, player))) return false;
  return !isFillingSeats(market) && !awaitsAReturn(market);
}

export function dropOut<P extends Player>(player: P, presence: Exclude<Player["presence"], "present">): P {
  return { ...player, presence, droppedOut: true };
}

export function comeBack<P extends Player>(player: P): P {
  return { ...player, presence: "present", timeoutsRunning: 0 };
}

/**
 * Whether they made the open stage's decision; undefined if it asks for none. With nothing on sale, a consumer
 * who is there has not missed their turn, and one who has gone has.
 */
function hasDecided(market: Market, player: Player): boolean | undefined {
  const task = taskOf(market, player);
  if (task === "offer" || task === "cart" || task === "feedback") return hasActed(player);
  const hadNoChoice = market.stage.name === "ConsumerChoice" && player.role === "consumer";
  return hadNoChoice ? isHere(player) && player.timeoutsRunning === 0 : undefined;
}

function decisionsAfter(market: Market, player: Player): Player["decisions"] {
  const { decisions } = player;
  const decided = isPractice(market.stage.round, market.settings) ? undefined : hasDecided(market, player);
  if (!decisions || decided === undefined) return decisions;
  return { asked: decisions.asked + 1, made: decisions.made + Number(decided) };
}

function closeTurn<P extends Player>(market: Market, player: P): P {
  const decisions = decisionsAfter(market, player);
  if (taskOf(market, player) === null) return { ...player, choseAfterMs: null, decisions };
  const turn: Turn = {
    stage: market.stage.name,
    timedOut: !hasActed(player),
    absent: !isHere(player),
    responseMs: player.bot ? null : player.choseAfterMs,
  };
  const timeoutsRunning = player.timeoutsRunning + (turn.timedOut && !turn.absent ? 1 : 0);
  const closed = {
    ...player,
    choseAfterMs: null,
    decisions,
    timeoutsRunning,
    turns: [...player.turns, turn],
  };
  return !turn.absent && timeoutsRunning >= TIMEOUTS_TO_DROP_OUT ? dropOut(closed, "timed-out") : closed;
}

/** Records who chose in the stage that is ending, and who did not. */
export function closeTurns(market: Market): Market {
  return withEachPlayer(market, (player) => closeTurn(market, player));
}
