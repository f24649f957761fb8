import { expect, test } from "vitest";
import { contracts } from "../../cli/games.js";
import { runUnderFaults } from "../../testing/index.js";
import { deployment, workloads } from "../faults/workloads.js";
import { firstDifference } from "../../functions/src/core/difference.js";
import { commonRefusals } from "../../functions/src/core/result.js";

const SERVER_ONLY =
  /^roundkeeperUpgrades|\/(state|log|records|checkpoints|jobs|rates|matches|pools)\/[^/]+$|^joinCodes\//;

/** What is wrong with a value, a field that its schema leaves out included. */
function misfit(schema, value) {
  const parsed = schema.safeParse(value);
  return parsed.success ? firstDifference(value, parsed.data) : parsed.error.issues;
}

function misfitOf({ path, data }) {
  const [collection, , view] = path.split("/");
  const contract = contracts.find((one) => one.collection === collection)!;
  if (view === "actions") {
    if (data.refusal)
      return data.refusal.code in { ...commonRefusals, ...contract.refusals } ? undefined : data.refusal;
    const { result } = contract.actions[data.type] ?? {};
    return result ? misfit(result, data.result) : (data.result ?? undefined);
  }
  const { refusal, halted, ...fields } = data;
  const described = view === undefined ? contract.root : contract.views[view];
  return described ? misfit(described.schema, fields) : "it is not in the contract";
}

test.each(workloads)(
  "all that $name games write for apps is as the contract describes it",
  async (workload) => {
    let seen = 0;
    for (const seed of ["1", "2", "3", "4", "5", "6"]) {
      const docs = (await runUnderFaults(workload, seed, deployment)).store
        .everything()
        .filter(({ path }) => !SERVER_ONLY.test(path));
      seen += docs.length;
      expect(docs.map((doc) => [doc.path, misfitOf(doc)]).filter(([, problem]) => problem)).toEqual([]);
    }
    // Counted over all runs, since one of them may delete its game.
    expect(seen).toBeGreaterThan(200);
  },
);
