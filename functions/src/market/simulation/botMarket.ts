import { codeFor, randomFor } from "../../core/index.js";
import { playBots } from "../bots/botTurns.js";
import { drawBots } from "../experiment/assignment.js";
import { chosenSettingsOf, type Design, type Treatment } from "../experiment/design.js";
import type { Market } from "../market.js";
import { NO_TIME, openOffline } from "../offline.js";
import { recordOf, roundsOf, type MarketRecord } from "../record.js";
import { endStage } from "../rules/stageEnd.js";
import { monitorView, rootView } from "../views/marketViews.js";

const NOBODY = { producers: 0, consumers: 0 };

/**
 * Lets bots play one market of a treatment. Markets with the same `number` draw the same bots and the same luck
 * in every treatment, so they can be compared in pairs.
 */
export function playBotMarket(
  design: Design,
  treatment: Treatment,
  seed: string,
  number: number,
): MarketRecord {
  const id = `${treatment.name}-${number}`;
  const creation = {
    name: design.name,
    settings: chosenSettingsOf(design, treatment),
    ...drawBots(design, treatment, NOBODY, randomFor(seed, "bots", number)),
    experiment: { id: "simulation", group: number, treatment: treatment.name, hosts: [] },
  };
  let market = openOffline(id, creation, codeFor(32, seed, "market", number));
  const roundEnds: Market[] = [];
  while (market.stage.name !== "Finished") {
    const endsRound = market.stage.name === "Results";
    market = endStage(playBots(market, NO_TIME.now), NO_TIME.now).state;
    if (endsRound) roundEnds.push(market);
  }
  return recordOf({ id, root: rootView(market), monitor: monitorView(market), ...roundsOf(roundEnds) });
}
