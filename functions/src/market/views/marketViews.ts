import type { Data, Views } from "../../core/index.js";
import type { MarketMonitor, MarketRoot, MarketSummary } from "../documents.js";
import { playersOf, type Market } from "../market.js";
import { deadlineOf, isPaused } from "../rules/clock.js";
import { isFree } from "../rules/turns.js";
import { lastRoundOf } from "../settings.js";
import { stageAfter } from "../stage.js";
import { consumerView, monitoredSeat, producerView } from "./playerView.js";
import { consumerRound, listingsOf, producerRound, shownRound } from "./roundViews.js";

function clockView(market: Market) {
  const deadline = deadlineOf(market);
  const stageEndsAt = deadline === null ? null : new Date(deadline);
  return { openStage: market.stage, stageEndsAt, paused: isPaused(market) };
}

/** No move changes it, so neither its fields nor its update time say who has acted. */
export function rootView(market: Market): MarketRoot {
  const { name, hosts, stage, settings, hostPaced } = market;
  return {
    name,
    hosts,
    stage,
    ...clockView(market),
    nextStage: stageAfter(stage, lastRoundOf(settings)),
    hostPaced,
    freeSeats: playersOf(market).filter(isFree).length,
    settings,
    experimentId: market.experiment?.id ?? null,
  };
}

export function monitorView(market: Market): MarketMonitor {
  return {
    ...clockView(market),
    joinCode: market.joinCode,
    experiment: market.experiment,
    plannedRounds: market.plannedRounds,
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
    people: players.filter(({ uid }) => uid !== null).length,
    bots: players.filter(({ bot }) => bot !== null).length,
    away: players.filter(({ presence }) => presence !== "present").map(({ seat }) => seat),
  };
  return { [`/marketExperiments/${id}/markets/${market.id}`]: summary };
}

function roundViews(market: Market): Record<string, Data> {
  const shown = shownRound(market);
  if (!shown) return {};
  const { round, producers, consumers } = shown;
  const views: Record<string, Data> = { [`listings/${round}`]: { round, listings: listingsOf(shown) } };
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
  for (const player of playersOf(market)) {
    const { seat } = player;
    views[`players/${seat}`] =
      player.role === "producer" ? producerView(market, player) : consumerView(market, player);
  }
  return views;
}
