import { codeFor, randomFor } from "../../core/index.js";
import { playBots } from "../bots/botTurns.js";
import { drawBots, planOf } from "../experiment/assignment.js";
import type { Design, Treatment } from "../experiment/design.js";
import { NO_TIME, openOffline } from "../offline.js";
import { transcriptOf, roundsOf, type MarketTranscript, type Rounds } from "../transcript.js";
import { endStage } from "../rules/stageEnd.js";
import { monitorView, rootView } from "../views/marketViews.js";
import type { MonitoredSeat } from "../documents.js";
import { seatsIn, peopleSeatsOf, treatmentNamed, groupSizeOf } from "../experiment/treatments.js";
import { roleSchema } from "../player.js";
import { overrideBy, type OwnBot } from "./ownBot.js";

/** Where nobody waits, each arrival plays alone. */
export function peopleInMarket(design: Design, treatment: Treatment): number {
  return design.lobby.waitSeconds === 0 ? 1 : seatsIn(peopleSeatsOf(design, treatment));
}

/** The seats of a simulated market that people would have had. */
export function standIns(design: Design, { monitor }: MarketTranscript): MonitoredSeat[] {
  const { treatment: name = "", group = 0 } = monitor.experiment ?? {};
  const treatment = treatmentNamed(design, name);
  const size = peopleSeatsOf(design, treatment);
  const seats = roleSchema.options.flatMap((role) =>
    monitor.players.filter((player) => player.role === role).slice(0, size[`${role}s`]),
  );
  const alone = group % seats.length;
  return peopleInMarket(design, treatment) === 1 ? seats.slice(alone, alone + 1) : seats;
}

/**
 * Lets bots play one market of a treatment. Markets with the same `number` draw the same bots and the same luck
 * in every treatment, so they can be compared in pairs.
 */
export function playBotMarket(
  design: Design,
  treatment: Treatment,
  seed: string,
  number: number,
  bot: OwnBot = {},
): MarketTranscript {
  const id = `${treatment.name}-${number}`;
  const creation = {
    ...planOf(design, treatment, number - 1),
    ...drawBots(design, treatment, groupSizeOf(design, treatment), randomFor(seed, "bots", number)),
    experiment: { id: "simulation", group: number, treatment: treatment.name, hosts: [] },
  };
  let market = openOffline(id, creation, codeFor(32, seed, "market", number));
  const rounds: Rounds[] = [];
  const played = new Set<string>();
  const override = overrideBy(bot, rounds, played);
  while (market.stage.name !== "Finished") {
    const endsRound = market.stage.name === "Results";
    market = endStage(playBots(market, NO_TIME.now, override), NO_TIME.now).state;
    if (endsRound) rounds.push(roundsOf([market]));
  }
  const monitor = monitorView(market);
  const players = monitor.players.map((one): MonitoredSeat =>
    played.has(one.seat) ? { ...one, bot: "own" } : one,
  );
  return transcriptOf({
    id,
    root: rootView(market),
    monitor: { ...monitor, players },
    producerRounds: rounds.flatMap(({ producerRounds }) => producerRounds),
    consumerRounds: rounds.flatMap(({ consumerRounds }) => consumerRounds),
  });
}
