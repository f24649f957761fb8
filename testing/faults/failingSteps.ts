import type { Input } from "../../functions/src/core/index.js";
import { parentOf, Unstorable, type Write } from "../../functions/src/runtime/index.js";
import type { FaultInjector } from "./injector.js";
import type { Platform } from "./invocation.js";
import type { Timeline } from "./timeline.js";

export const INJECTED_FAILURE = "This step was made to fail.";

/** Long enough for the runtime to try again and give up. */
const FAILS_FOR_MS = 10_000;
/** A phase of several jobs ends only when none of them fails, which without a limit might never happen. */
const MOST_FAILURES = 10;

/** Whether a write belongs to a step whose failure may halt a game: a deadline, a host's fields, or a job. */
function mayHalt(write: Write): boolean {
  if (write.op === "delete") return false;
  if (/\/jobs\/[^/]+$/.test(write.path)) return write.data.status === "done";
  // An update of the log is an erasure, not a step.
  if (write.op === "update" || !/\/log\/[^/]+$/.test(write.path)) return false;
  const inputs = JSON.parse(String(write.data.inputs)) as Partial<Input>[];
  return inputs.some(({ kind }) => kind === "timer" || kind === "fields");
}

/** A store that at times refuses such a step, as it would an oversized one. This reaches halts in any game. */
export function failingSteps(
  store: Platform["store"],
  faults: FaultInjector,
  timeline: Timeline,
): Platform["store"] {
  const failures = new Map<string, { until: number; times: number }>();
  function fails(unit: string): boolean {
    const { until, times } = failures.get(unit) ?? { until: 0, times: 0 };
    if (timeline.now < until) return true;
    if (times === MOST_FAILURES || !faults.strikes("step unsaveable")) return false;
    failures.set(unit, { until: timeline.now + FAILS_FOR_MS, times: times + 1 });
    return true;
  }
  return {
    get: (paths) => store.get(paths),
    query: (query, after) => store.query(query, after),
    commit(writes) {
      const step = writes.find(mayHalt);
      return step && fails(parentOf(step.path))
        ? Promise.reject(new Unstorable(INJECTED_FAILURE))
        : store.commit(writes);
    },
  };
}
