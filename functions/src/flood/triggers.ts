import { onCreated, onTimer, onWritten } from "../runtime/index.js";
import { hasUnappliedDice } from "./table/unappliedDice.js";

export const onDiceRolled = onWritten({
  document: "floodGroups/{groupId}/groupRounds/{round}",
  when: hasUnappliedDice,
  run: async (env, path) => (await import("./handlers.js")).settleDice(env, path),
});

export const onFloodAction = onCreated({
  document: "floodGroups/{groupId}/actions/{actionId}",
  run: async (env, path) => (await import("./handlers.js")).settleTableAction(env, path),
});

export const onFloodWorkshopAction = onCreated({
  document: "floodWorkshops/{workshopId}/actions/{actionId}",
  run: async (env, path) => (await import("./handlers.js")).settleWorkshopAction(env, path),
});

export const onFloodScenarioAction = onCreated({
  document: "floodScenarios/{scenarioId}/actions/{actionId}",
  run: async (env, path) => (await import("./handlers.js")).settleScenarioAction(env, path),
});

export const sweepFlood = onTimer({
  everyMinutes: 1,
  run: async (env) => (await import("./handlers.js")).sweepAll(env),
});
