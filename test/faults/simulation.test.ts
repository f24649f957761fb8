import { describe, expect, test } from "vitest";
import { deployed, runUnderFaults } from "../../testing/index.js";
import { deployment, workloads } from "../../faults/workloads.js";
import type { Store, Write } from "../../functions/src/runtime/index.js";

const SEEDS = Array.from({ length: 12 }, (_, i) => `fixed.${i}`);

function unconditional(write: Write): Write {
  return write.op === "update" || write.op === "delete"
    ? { ...write, ifVersion: undefined }
    : { ...write, op: "set" };
}

const withoutPreconditions = (store: Store): Store => ({
  get: (paths) => store.get(paths),
  query: (query, after) => store.query(query, after),
  commit: (writes) => store.commit(writes.map(unconditional)),
});

const withoutSweeps = Object.fromEntries(
  Object.entries(deployed).filter(([name]) => !name.startsWith("sweep")),
);

async function firstViolations(workload, options) {
  for (const seed of SEEDS) {
    const { violations } = await runUnderFaults(workload, seed, { ...deployment, ...options });
    if (violations.length > 0) return violations.join("\n");
  }
  return "";
}

describe.each(workloads)("$name under faults", (workload) => {
  test.each(SEEDS)("keeps every promise with the seed %s", async (seed) => {
    const { faults, violations } = await runUnderFaults(workload, seed, deployment);
    expect(violations).toEqual([]);
    expect(faults).not.toEqual({});
  });

  test("one seed always gives the same run", async () => {
    const [first, second] = [
      await runUnderFaults(workload, "twice", deployment),
      await runUnderFaults(workload, "twice", deployment),
    ];
    expect(second.faults).toEqual(first.faults);
    expect(second.store.everything()).toEqual(first.store.everything());
  });

  test("a runtime without its preconditions is caught", async () => {
    expect(await firstViolations(workload, { intercept: withoutPreconditions })).toMatch(/twice|rewritten/);
  });

  test("a runtime without its sweep is caught", async () => {
    expect(await firstViolations(workload, { triggers: withoutSweeps })).toMatch(/never comes|is pending/);
  });
});
