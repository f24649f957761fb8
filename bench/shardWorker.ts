// Stands in for one function instance: fires a world's tick, runs its jobs, and prints their count and its peak memory.
import { onFootballJob, onFootballTick } from "../functions/src/index.js";
import { runLive, type DocumentWakeup, type ScheduleWakeup } from "../functions/src/runtime/index.js";

const [worldPath, tickTime] = process.argv.slice(2);

await runLive(async (env) => {
  await (onFootballTick.wakeup as ScheduleWakeup).run(env, Number(tickTime));
  for (let jobs = 0; ; jobs++) {
    const { docs } = await env.store.query({
      collection: `${worldPath}/jobs`,
      where: [["status", "==", "pending"]],
      limit: 1,
    });
    if (!docs[0]) return console.log(`${jobs} ${process.resourceUsage().maxRSS}`);
    await (onFootballJob.wakeup as DocumentWakeup).run(env, docs[0].path);
  }
});
