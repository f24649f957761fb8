import { auditUnit, parentOf, readLog, statePath, UPGRADE_NOTES } from "../../functions/src/runtime/index.js";
import { INJECTED_FAILURE } from "./failingSteps.js";
import type { UnitKind } from "./workload.js";
import type { Input } from "../../functions/src/core/index.js";
import type { WatchedStore } from "../store/memoryStore.js";

const UNLOGGED = ["retry", "delete"];

function unsettled(store: WatchedStore): string[] {
  return ["actions", "jobs"]
    .flatMap((collection) => store.find({ collection, group: true }))
    .filter(
      ({ data }) =>
        data.status === "pending" || (data.status === "failed" && data.error !== INJECTED_FAILURE),
    )
    .map(({ path, data }) => `${path} is ${String(data.status)}`);
}

/** In a unit with a queue, an action is in the log once if it was applied, and otherwise not at all. */
async function miscounted(store: WatchedStore, path: string): Promise<string[]> {
  const logged: string[] = [];
  for await (const { inputs } of readLog<Input>(store, path)) {
    for (const input of inputs) if (input.kind === "action" || input.kind === "open") logged.push(input.id);
  }
  return store.find({ collection: `${path}/actions` }).flatMap(({ id, data }) => {
    const times = logged.filter((other) => other === id).length;
    const due = data.status === "applied" && !UNLOGGED.includes(String(data.type)) ? 1 : 0;
    return times === due
      ? []
      : [`${path}/actions/${id} is ${String(data.status)}, and took effect ${times} times`];
  });
}

/** A deleted game leaves nothing but the receipts of actions, and no step brings any of it back. */
function leftovers(store: WatchedStore): string[] {
  return store.everything().flatMap(({ path, data }) => {
    const [collection = "", id, name] = path.split("/");
    if (name === "actions" || collection === "playerAccounts" || collection === UPGRADE_NOTES) return [];
    const game =
      collection === "joinCodes" ? `${String(data.collection)}/${String(data.id)}` : `${collection}/${id}`;
    return store.peek(statePath(game)) ? [] : [`${path} is left of ${game}, which has no state`];
  });
}

/** What breaks the guarantees that every game gives, once the sweep has had its turn. */
export async function brokenGuarantees(store: WatchedStore, units: readonly UnitKind[]): Promise<string[]> {
  const violations = [...unsettled(store), ...leftovers(store)];
  for (const state of store.find({ collection: "state", group: true })) {
    const path = parentOf(state.path);
    const unit = units.find((one) => one.path.test(path));
    const audit = unit && (await auditUnit(store, unit.type, path));
    if (!audit) violations.push(`${path} cannot be audited`);
    if (audit?.difference) violations.push(audit.difference);
    if (audit?.unanswered) violations.push(`the host's write in ${audit.unanswered} is pending`);
    if (store.peek(path)?.data.halted) violations.push(`${path} is still halted`);
    if ("queue" in state.data) violations.push(...(await miscounted(store, path)));
  }
  return violations;
}
