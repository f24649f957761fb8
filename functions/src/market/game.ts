import { defineGame, ok, SERVER, type Game, type Timer } from "../core/index.js";
import { haveBotsToPlay, playBots } from "./bots/botTurns.js";
import { marketGameContract } from "./contract.js";
import { marketSchema, type Market } from "./market.js";
import { fromFirstFormat, fromSecondFormat } from "./migrations.js";
import { refuse } from "./refusals.js";
import { deadlineOf, isPaused, postpone } from "./rules/clock.js";
import { act } from "./rules/moves.js";
import { openMarket } from "./rules/opening.js";
import { marketSeats } from "./rules/seating.js";
import { changeStage, endStage } from "./rules/stageEnd.js";
import { haveAllActed } from "./rules/turns.js";
import { unsettledStages } from "./stage.js";
import { marketViews } from "./views/marketViews.js";
import { touchedViews } from "./views/touched.js";

const AT_ONCE = 0;

const inPlay = (market: Market): boolean => market.stage.name !== "Finished";

/** Bots choose as soon as a stage opens. It ends when nobody is awaited, or else at its deadline. */
const timer: Timer<Market> = {
  dueAt(market) {
    if (haveBotsToPlay(market)) return AT_ONCE;
    if (market.hostPaced || isPaused(market) || !inPlay(market)) return undefined;
    return haveAllActed(market) ? AT_ONCE : (deadlineOf(market) ?? undefined);
  },
  fire: (market, { now }) =>
    haveBotsToPlay(market) ? { state: playBots(market, now) } : endStage(market, now),
  postpone,
};

/** The rules of one market. */
export const marketGame: Game<Market, typeof marketGameContract> = defineGame(
  marketGameContract,
  marketSeats,
  {
    isProven: true,
    format: { version: 3, schema: marketSchema, migrations: { 1: fromFirstFormat, 2: fromSecondFormat } },
    rulesVersion: 3,
    open: openMarket,
    act,
    fields: {
      names: ["stage"],
      settled: ({ stage }) => ({ stage }),
      apply: changeStage,
      haltsOnFailure: true,
      unsettled: unsettledStages,
    },
    timer,
    onDelete: ({ experiment }, uid) =>
      experiment && uid !== SERVER
        ? refuse(
            "not-allowed",
            "This market is part of an experiment's data. Delete the experiment instead.",
            {
              experimentId: experiment.id,
            },
          )
        : ok({}),
    inPlay,
    views: marketViews,
    touched: touchedViews,
    history: ["listings", "producerRounds", "consumerRounds"],
    round: ({ lastRound, stage }) => lastRound?.round ?? stage.round,
  },
);
