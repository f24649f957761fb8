import { onCreated, onTimer } from "../runtime/index.js";
import { SHARDS_AT_ONCE } from "./limits.js";

/** Every time zone's offset is a whole number of quarter hours, so each world's slots can begin on time. */
export const onFootballTick = onTimer({
  everyMinutes: 15,
  run: async (env, scheduleTime) => (await import("./handlers/clock.js")).tickWorlds(env, scheduleTime),
  afterOutage: async (env, until) => (await import("./handlers/clock.js")).giveDaysBack(env, until),
});

export const onFootballJob = onCreated({
  document: "footballWorlds/{worldId}/jobs/{jobId}",
  concurrency: SHARDS_AT_ONCE,
  run: async (env, path) => (await import("./handlers/jobs.js")).runFootballJob(env, path),
});

export const onFootballAction = onCreated({
  document: "footballWorlds/{worldId}/actions/{actionId}",
  contract: async () => (await import("./contract.js")).footballWorldContract,
  run: async (env, path) => (await import("./handlers/game.js")).settleFootballAction(env, path),
});

export const sweepFootball = onTimer({
  everyMinutes: 1,
  run: async (env) => (await import("./handlers/game.js")).sweepWorlds(env),
  afterOutage: async (env) => (await import("./handlers/game.js")).upgradeWorlds(env),
});
