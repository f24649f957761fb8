import { opensBlock } from "../blocks.js";
import type { Task } from "../documents.js";
import { findPlayer, playersOf, withEachPlayer, type Market } from "../market.js";
import { canMeet, isPerson, type Consumer, type Player, type Turn } from "../player.js";
import { isPractice, lastRoundOf } from "../settings.js";
import { compareStages } from "../stage.js";
import { offerUnder } from "./trade.js";

/** After this many timeouts in a row, a player is no longer waited for. */
const TIMEOUTS_TO_DROP_OUT = 2;

const hasChoiceOfGoods = ({ producers }: Market, consumer: Player): boolean =>
  producers.some((one) => one.offer && canMeet(one, consumer));

function hasItemToJudge(market: Market, consumer: Consumer): boolean {
  const canRate = market.settings.ratings !== false;
  return consumer.purchasedFrom.some((brandId) => canRate || offerUnder(market, consumer, brandId)?.warrant);
}

function mayRebrand(market: Market): boolean {
  const { settings, stage } = market;
  const isKept = stage.round < lastRoundOf(settings) && !opensBlock(market, stage.round + 1);
  return isKept && settings.rebranding !== false;
}

/** What the open stage asks of a seat. Someone with nothing to decide is not waited for, and cannot time out. */
export function taskOf(market: Market, player: Player): Task | null {
  switch (market.stage.name) {
    case "SelectRole":
      return "ready";
    case "ProducerChoice":
      return player.role === "producer" ? "offer" : null;
    case "ConsumerChoice":
      return player.role === "consumer" && hasChoiceOfGoods(market, player) ? "cart" : null;
    case "Feedback":
      return player.role === "consumer" && hasItemToJudge(market, player) ? "feedback" : null;
    case "Results":
      return player.role === "producer" && mayRebrand(market) ? "rebrand" : "ready";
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
  return market.stage.name === "SelectRole" && !market.endsEarly && findPlayer(market, isFree) !== undefined;
}

/**
 * With every person away, stages run their full time, so that there is still a game to come back to. Not so in
 * an experiment that someone has left, or that all were removed from: they are waiting for their pay.
 */
function awaitsAReturn(market: Market): boolean {
  if (findPlayer(market, (player) => isPerson(player) && isHere(player))) return false;
  const away = playersOf(market)
    .filter(isPerson)
    .map(({ presence }) => presence);
  const isOver = market.experiment !== null && (away.includes("left") || !away.includes("timed-out"));
  return away.length > 0 && !isOver;
}

/**
 * Without anyone else on their side, or any other person, a market would race to its end. So for one round after
 * timing out, their turns still run their time, in which they can come back.
 */
function isGivenTime(market: Market, player: Player): boolean {
  const { presence, graceUntil, role } = player;
  if (presence !== "timed-out" || !graceUntil || compareStages(market.stage, graceUntil) > 0) return false;
  const here = playersOf(market).filter(isHere);
  return taskOf(market, player) !== null && !(here.some(isPerson) && here.some((one) => one.role === role));
}

export function haveAllActed(market: Market): boolean {
  if (findPlayer(market, (player) => isAwaited(market, player) || isGivenTime(market, player))) return false;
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
  if (decided === undefined) return decisions;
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
  if (turn.absent || timeoutsRunning < TIMEOUTS_TO_DROP_OUT) return closed;
  const { stage, experiment } = market;
  const graceUntil = experiment && isPerson(player) ? { ...stage, round: stage.round + 1 } : undefined;
  return dropOut({ ...closed, graceUntil }, "timed-out");
}

/** Records who chose in the stage that is ending, and who did not. */
export function closeTurns(market: Market): Market {
  return withEachPlayer(market, (player) => closeTurn(market, player));
}
