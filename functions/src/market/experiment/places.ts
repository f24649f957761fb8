import type { Refused } from "../../core/index.js";
import { MARKET_LIMITS } from "../limits.js";
import { marketsFinished, marketsStarted, type Experiment } from "./experiment.js";
import { budgetOf, mostOwed } from "./pay.js";
import { refuse } from "./refusals.js";
import { countOf } from "./roster.js";

/**
 * The budget less what is owed, and less the most that everyone under way can still earn, in the smallest unit.
 * Someone who has been erased may have been paid already, so their part does not come back.
 */
export function budgetLeft(experiment: Experiment): number | null {
  const budget = budgetOf(experiment);
  if (budget === undefined) return null;
  const owed = countOf(experiment, "owed") + countOf(experiment, "owedToErased");
  return budget - owed - countOf(experiment, "underWay") * mostOwed(experiment);
}

export const peopleInLobby = (experiment: Experiment): number =>
  countOf(experiment, "waiting") + countOf(experiment, "not-ready");

/** Why nobody else can be given a place. Those who go without being seated give theirs back. */
export function noPlace(experiment: Experiment): Refused | undefined {
  const { maxParticipants } = experiment.design;
  if (!experiment.open) return refuse("closed", "This study is no longer taking participants.");
  if (countOf(experiment, "places") >= maxParticipants) {
    const message = `This study already has its ${maxParticipants} participants.`;
    return refuse("full", message, { cause: "places", limit: maxParticipants });
  }
  const left = budgetLeft(experiment);
  if (left === null || left >= mostOwed(experiment)) return undefined;
  return refuse("full", "This study has no place free at the moment.", { cause: "budget" });
}

export function tooCrowded(experiment: Experiment): Refused | undefined {
  const inPlay = marketsStarted(experiment) - marketsFinished(experiment);
  if (peopleInLobby(experiment) < MARKET_LIMITS.peopleInLobby && inPlay < MARKET_LIMITS.marketsInPlay) return;
  return refuse("full", "This study is too busy at the moment. Try again in a few minutes.", {
    cause: "busy",
  });
}
