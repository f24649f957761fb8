import { beforeAll, describe, expect, test } from "vitest";
import { onSqlite } from "./onSqlite.js";
import { contractsOf, deployment, workloads } from "./workloads.js";
import { Findings, runUnderFaults } from "../../testing/index.js";

/** Runs go on until all has been covered, so that a change which shifts every draw does not fail by chance. */
const [FEWEST_RUNS, MOST_RUNS] = [10, 120];

/** Neither game has deadlines. A world takes its actions one at a time, and no failure halts a flood table. */
const CANNOT_REACH = {
  football: ["deadline passed", "full page", "outage"],
  flood: ["deadline passed", "outage", "halt", "restart after a halt"],
};

describe.each(workloads)("$name under faults", (workload) => {
  const findings = new Findings();
  const neverApplied = () => findings.neverApplied(contractsOf(workload));
  const neverReached = () =>
    findings.neverReached().filter((name) => !CANNOT_REACH[workload.name]?.includes(name));

  beforeAll(async () => {
    const isCovered = () => neverApplied().length + neverReached().length === 0;
    for (let n = 0; n < FEWEST_RUNS || (n < MOST_RUNS && !isCovered()); n++) {
      findings.add(await runUnderFaults(workload, `1.${n + 1}`, deployment));
    }
  }, 180_000);

  test("keeps every guarantee", () => expect(findings.violations).toEqual([]));

  test("applies every action of its contracts", () => expect(neverApplied()).toEqual([]));

  test("reaches every rare situation", () => expect(neverReached()).toEqual([]));

  test("a run on the server's store leaves what it leaves in memory", async () => {
    for (const seed of ["1.1", "1.2"]) {
      const { store, ...inMemory } = await runUnderFaults(workload, seed, deployment);
      const { store: sqlite, ...onServer } = await runUnderFaults(workload, seed, {
        ...deployment,
        store: onSqlite,
      });
      expect(onServer).toEqual(inMemory);
      expect(
        sqlite
          .everything()
          .map(({ path }) => path)
          .sort(),
      ).toEqual(
        store
          .everything()
          .map(({ path }) => path)
          .sort(),
      );
    }
  });

  test("one seed always gives the same run", async () => {
    const first = await runUnderFaults(workload, "twice", deployment);
    const second = await runUnderFaults(workload, "twice", deployment);
    expect(second.faults).toEqual(first.faults);
    expect(second.store.everything()).toEqual(first.store.everything());
  });
});
