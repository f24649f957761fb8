// Nearly every move is a choice, which stays private until its stage ends. So it touches few views.
import type { Data, Views } from "../../core/index.js";
import type { Market } from "../market.js";
import type { Player } from "../player.js";
import { hasActed } from "../rules/turns.js";
import { monitorView } from "./marketViews.js";
import { playerView } from "./playerView.js";

/** In each stage, the fields of a player that only their own view shows. */
const PENDING: Partial<Record<Market["stage"]["name"], readonly string[]>> = {
  ProducerChoice: ["offer"],
  ConsumerChoice: ["cart"],
  Feedback: ["consumerReviews", "challenged"],
};

function differsOnlyIn(before: object, after: object, fields: readonly string[]): boolean {
  const differs = (field: string): boolean =>
    (before as Data)[field] !== (after as Data)[field] && !fields.includes(field);
  return !Object.keys(after).some(differs) && !Object.keys(before).some(differs);
}

export function touchedViews(before: Market, after: Market): { before: Views; after: Views } | undefined {
  if (!differsOnlyIn(before, after, ["producers", "consumers"])) return undefined;
  const pending = ["choseAfterMs", "timeoutsRunning", ...(PENDING[after.stage.name] ?? [])];
  const choosers: ["producers" | "consumers", number][] = [];
  let isFirstChoice = false;
  for (const side of ["producers", "consumers"] as const) {
    if (before[side].length !== after[side].length) return undefined;
    for (const [i, player] of after[side].entries()) {
      const earlier = before[side][i] as Player;
      if (player === earlier) continue;
      if (!differsOnlyIn(earlier, player, pending)) return undefined;
      choosers.push([side, i]);
      isFirstChoice ||= hasActed(earlier) !== hasActed(player);
    }
  }
  const project = (market: Market): Views => {
    // The monitor shows who has chosen, and not what.
    const views: Record<string, Data> = isFirstChoice ? { "monitor/current": monitorView(market) } : {};
    for (const [side, i] of choosers) {
      const player = market[side][i] as Player;
      views[`players/${player.seat}`] = playerView(market, player);
    }
    return views;
  };
  return { before: project(before), after: project(after) };
}
