import { randomFor, required } from "../../core/index.js";
import type { Choice } from "../actions.js";
import { findPlayer, playersOf, type Market } from "../market.js";
import type { Player } from "../player.js";
import { choose } from "../rules/choice.js";
import { isAwaited, taskOf } from "../rules/turns.js";
import { consumerView, producerView } from "../views/playerView.js";
import { consumerRound, listingsOf, producerRound, shownRound } from "../views/roundViews.js";
import { consumerChoice } from "./consumerBots.js";
import { learnFrom, producerChoice } from "./producerBots.js";

const isAwaitedBot = (market: Market, player: Player): boolean =>
  player.bot !== null && isAwaited(market, player);

export function haveBotsToPlay(market: Market): boolean {
  return findPlayer(market, (player) => isAwaitedBot(market, player)) !== undefined;
}

/** A bot's choice, and the bot with whatever it has learned. */
function think(market: Market, player: Player): { player: Player; choice: Choice } {
  const { settings, stage } = market;
  const { round } = stage;
  if (taskOf(market, player) === "ready") {
    return {
      player,
      choice: { type: "ready", payload: { round, stage: round === 0 ? "SelectRole" : "Results" } },
    };
  }
  const known = { settings, round, random: randomFor(market.secret, "bot", round, stage.name, player.seat) };
  const shown = shownRound(market);
  if (player.role === "consumer") {
    const sight = {
      ...known,
      me: consumerView(market, player),
      myRound: shown && consumerRound(shown, player),
      listings: listingsOf(market),
    };
    return { player, choice: consumerChoice(required(player.bot, "bot"), sight) };
  }
  const result =
    stage.name === "Results" && shown && player.bot === "learning" && producerRound(shown, player);
  const lessons = result ? learnFrom(result, player.lessons) : player.lessons;
  const choice = producerChoice(required(player.bot, "bot"), lessons, {
    ...known,
    me: producerView(market, player),
  });
  return { player: { ...player, lessons }, choice };
}

/** Every bot that is awaited chooses, under the same rules as a person. */
export function playBots(market: Market, now: number): Market {
  return playersOf(market)
    .filter((player) => isAwaitedBot(market, player))
    .reduce((current, bot) => {
      const { player, choice } = think(market, bot);
      const chosen = choose(current, player, choice, now);
      if (!chosen.ok)
        throw new Error(`The bot in ${bot.seat} made an illegal move: ${chosen.refusal.message}`);
      return chosen.value;
    }, market);
}
