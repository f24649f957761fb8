import {
  check,
  describeProblem,
  ok,
  required,
  show,
  type FieldChange,
  type Message,
  type Outcome,
  type Result,
} from "../../core/index.js";
import { playersOf, type Market } from "../market.js";
import { isPerson } from "../player.js";
import { refuse } from "../refusals.js";
import { lastRoundOf } from "../settings.js";
import { compareStages, describeStage, stageAfter, stageSchema, type StageName } from "../stage.js";
import { endConsumerChoice } from "./cart.js";
import { startClock } from "./clock.js";
import { endFeedback } from "./feedback.js";
import { endProducerChoice } from "./offer.js";
import { endResults, startAnew } from "./results.js";
import { closeTurns } from "./turns.js";

const ENDINGS: Record<StageName, (market: Market) => Market> = {
  SelectRole: startAnew,
  ProducerChoice: endProducerChoice,
  ConsumerChoice: endConsumerChoice,
  Feedback: endFeedback,
  Results: endResults,
  Finished: (market) => market,
};

function finalReport(market: Market): Message[] {
  if (market.stage.name !== "Finished" || !market.experiment) return [];
  const { id, group } = market.experiment;
  const players = playersOf(market).map((player) => ({
    seat: player.seat,
    totalScore: player.totalScore,
    presence: player.presence,
    isBot: !isPerson(player),
    turnShare: player.decisions.made / Math.max(player.decisions.asked, 1),
  }));
  return [{ to: `marketExperiments/${id}`, type: "marketFinished", payload: { group, players } }];
}

/** Settles the open stage and opens the next: the same whether the host, the clock or the last move ended it. */
export function endStage(market: Market, now: number): Outcome<Market> {
  const stage = required(stageAfter(market.stage, lastRoundOf(market.settings)), "stage to open");
  const settled = ENDINGS[market.stage.name](closeTurns(market));
  const state = startClock({ ...settled, stage }, now);
  return { state, messages: finalReport(state) };
}

/** A host's write to `stage`. Only the successor of the open stage ends it. */
export function changeStage(market: Market, { values, now }: FieldChange): Result<Outcome<Market>> {
  const written = check(stageSchema, values.stage);
  if (!written.ok) {
    const cause = written.problems.slice(0, 1).map(describeProblem).join();
    return refuse("unknown-stage", `${show(values.stage)} is not a stage: ${cause}.`);
  }
  if (compareStages(written.value, market.stage) === 0) return ok({ state: market });
  const next = stageAfter(market.stage, lastRoundOf(market.settings));
  if (next && compareStages(written.value, next) === 0) return ok(endStage(market, now));
  const cause = next
    ? `${describeStage(market.stage)} is open, and only ${describeStage(next)} can follow it`
    : "the game has finished";
  return refuse("wrong-stage", `Cannot go to ${describeStage(written.value)}: ${cause}.`, {
    open: market.stage,
    next,
  });
}
