import type { Data, Views } from "../../core/index.js";
import { blockAt } from "../blocks.js";
import type { MarketMonitor, MarketRoot, MarketSummary } from "../documents.js";
import { playersOf, type Market } from "../market.js";
import { isPerson } from "../player.js";
import { deadlineOf, isPaused } from "../rules/clock.js";
import { isFree } from "../rules/turns.js";
import { lastRoundOf } from "../settings.js";
import { stageAfter } from "../stage.js";
import { monitoredSeat, playerView } from "./playerView.js";
import { consumerRound, listingsOf, producerRound, shownRound } from "./roundViews.js";

function clockView(market: Market) {
  const deadline = deadlineOf(market);
  const stageEndsAt = deadline === null ? null : new Date(deadline);
  return { openStage: market.stage, stageEndsAt, paused: isPaused(market) };
}

/** A block's name is the researcher's, and could give the study's purpose away. */
function blockView(market: Market): Pick<MarketRoot, "block"> {
  const { blocks = [], stage } = market;
  const block = blockAt(market, stage.round);
  if (!block) return {};
  const { firstRound, textsId } = block;
  return {
    block: { number: blocks.indexOf(block) + 1, of: blocks.length, firstRound, ...(textsId && { textsId }) },
  };
}

/** No move changes it, so neither its fields nor its update time say who has acted. */
export function rootView(market: Market): MarketRoot {
  const { name, hosts, stage, settings, hostPaced, experiment } = market;
  return {
    name,
    hosts,
    stage,
    ...clockView(market),
    nextStage: stageAfter(stage, lastRoundOf(settings)),
    hostPaced,
    freeSeats: playersOf(market).filter(isFree).length,
    settings,
    ...blockView(market),
    mayHaveBots: experiment ? !!market.tellsOfBots : !playersOf(market).every(isPerson),
    experimentId: experiment?.id ?? null,
  };
}

export function monitorView(market: Market): MarketMonitor {
  return {
    ...clockView(market),
    joinCode: market.joinCode,
    experiment: market.experiment,
    plannedRounds: market.plannedRounds,
    ...(market.blocks && { blocks: market.blocks }),
    players: playersOf(market).map((player) => monitoredSeat(market, player)),
  };
}

/** Written by the market itself, so that its progress never passes through the experiment's one state. */
function summaryViews(market: Market): Views {
  if (!market.experiment) return {};
  const { id, group, treatment } = market.experiment;
  const players = playersOf(market);
  const summary: MarketSummary = {
    marketId: market.id,
    group,
    treatment,
    ...clockView(market),
    rounds: market.settings.rounds,
    ...(market.settings.practiceRounds && { practiceRounds: market.settings.practiceRounds }),
    people: players.filter(({ uid, agent }) => uid !== null && !agent).length,
    bots: players.filter((player) => !isPerson(player)).length,
    away: players.filter(({ presence }) => presence !== "present").map(({ seat }) => seat),
  };
  return { [`/marketExperiments/${id}/markets/${market.id}`]: summary };
}

function roundViews(market: Market): Record<string, Data> {
  const shown = shownRound(market);
  if (!shown) return {};
  const { round, producers, consumers } = shown;
  const views: Record<string, Data> = {};
  if (consumers[0]?.subMarket === undefined)
    views[`listings/${round}`] = { round, listings: listingsOf(shown) };
  for (const producer of producers) {
    views[`producerRounds/${round}_${producer.seat}`] = producerRound(shown, producer);
  }
  for (const consumer of consumers) {
    views[`consumerRounds/${round}_${consumer.seat}`] = consumerRound(shown, consumer);
  }
  return views;
}

export function marketViews(market: Market): Views {
  const views = Object.assign(roundViews(market), summaryViews(market));
  views[""] = rootView(market);
  views["monitor/current"] = monitorView(market);
  for (const player of playersOf(market)) views[`players/${player.seat}`] = playerView(market, player);
  return views;
}
