import { parseMove, randomFor, required } from "../../core/index.js";
import { marketActions, type Choice } from "../actions.js";
import { findPlayer, playersOf, type Market } from "../market.js";
import type { Consumer, Player, Producer } from "../player.js";
import { choose } from "../rules/choice.js";
import { isAwaited } from "../rules/turns.js";
import { consumerView, producerView } from "../views/playerView.js";
import { consumerRound, listingsOf, producerRound, shownRound, type Round } from "../views/roundViews.js";
import { adaptiveOffer, producerOutcomes } from "./adaptiveProducer.js";
import { cartOf, consumerOutcomes, feedbackOf } from "./consumerBots.js";
import { Learner } from "./learning.js";
import { learnFrom, scriptedOffer, wantsNewBrand } from "./producerBots.js";
import type { ProducerSight, ConsumerSight } from "./sight.js";

const isAwaitedBot = (market: Market, player: Player): boolean =>
  player.bot !== null && isAwaited(market, player);

export function haveBotsToPlay(market: Market): boolean {
  return findPlayer(market, (player) => isAwaitedBot(market, player)) !== undefined;
}

/** Decides in a bot's place, or gives undefined to leave the decision to it. */
export type Override = (sight: ProducerSight | ConsumerSight) => object | undefined;

interface Thought {
  readonly sight: ProducerSight | ConsumerSight;
  readonly decision: object | undefined;
  /** The bot, with whatever it has learned. */
  readonly player: Player;
}

type Known = Pick<ProducerSight, "settings" | "round" | "random">;

const learnerOf = ({ learning, settings }: Market, { corrections = {} }: Player): Learner =>
  new Learner(corrections, learning, settings.highValue);

function asProducer(market: Market, player: Producer, known: Known, shown: Round | undefined): Thought {
  const { lessons } = player;
  const bot = required(player.bot, "bot");
  const learner = learnerOf(market, player);
  const sight = {
    ...known,
    me: producerView(market, player),
    myRound: shown && producerRound(shown, player),
  };
  if (sight.me.task === "offer") {
    const decision = bot === "adaptive" ? adaptiveOffer(learner, sight) : scriptedOffer(bot, lessons, sight);
    return { sight, decision, player };
  }
  const decision = sight.me.task === "rebrand" ? { changedBrand: wantsNewBrand(bot, sight.me) } : undefined;
  const learned = {
    ...(bot === "learning" && sight.myRound && { lessons: learnFrom(sight.myRound, lessons) }),
    ...(bot === "adaptive" && { corrections: learner.after(producerOutcomes(sight)) }),
  };
  return { sight, decision, player: { ...player, ...learned } };
}

function asConsumer(market: Market, player: Consumer, known: Known, shown: Round | undefined): Thought {
  const bot = required(player.bot, "bot");
  const learner = learnerOf(market, player);
  const sight = {
    ...known,
    me: consumerView(market, player),
    myRound: shown && consumerRound(shown, player),
    listings: shown ? listingsOf(shown, player) : [],
  };
  if (sight.me.task === "cart") return { sight, decision: cartOf(bot, learner, sight), player };
  if (sight.me.task === "feedback") return { sight, decision: feedbackOf(bot, sight), player };
  const learned = bot === "adaptive" && { corrections: learner.after(consumerOutcomes(sight)) };
  return { sight, decision: undefined, player: { ...player, ...learned } };
}

export class IllegalBotMove extends Error {}

/** Every bot that is awaited chooses, under the same rules as a person. */
export function playBots(market: Market, now: number, override?: Override): Market {
  const { settings, seed, stage } = market;
  const { round } = stage;
  const shown = market.lastRound ? undefined : shownRound(market);
  function play(current: Market, bot: Player): Market {
    const known = { settings, round, random: randomFor(seed, "bot", round, stage.name, bot.seat) };
    const { sight, decision, player } =
      bot.role === "producer" ? asProducer(market, bot, known, shown) : asConsumer(market, bot, known, shown);
    const type = required(sight.me.task, "task");
    const payload = { ...(override?.(sight) ?? decision), round, stage: stage.name };
    const move = parseMove(marketActions, { id: "bot", uid: bot.seat, type, payload, at: now, now });
    const chosen = move.ok ? choose(current, player, move.value as Choice, now) : move;
    if (chosen.ok) return chosen.value;
    throw new IllegalBotMove(
      `The ${type} of the bot in ${bot.seat}, in round ${round}, is refused: ${chosen.refusal.message}`,
    );
  }
  return playersOf(market)
    .filter((player) => isAwaitedBot(market, player))
    .reduce(play, market);
}
