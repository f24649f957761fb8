import * as functions from "../functions/src/index.js";
import type { Contract } from "../functions/src/core/index.js";
import type { DocumentWakeup, ScheduleWakeup, Trigger } from "../functions/src/runtime/index.js";
import type { Change } from "./store/memoryStore.js";

export type Triggers = Readonly<Record<string, Trigger>>;

/** Functions as a module exports them: by name, or in named groups such as `gameTriggers` makes. */
export type ExportedTriggers = Readonly<Record<string, Trigger | object>>;

/** A group's members are named as Firebase names them: "duel-onAction". Any other export is left out. */
export function flattened(exported: ExportedTriggers, prefix = ""): Triggers {
  const named = Object.entries(exported).flatMap(([name, value]): [string, Trigger][] => {
    if ("wakeup" in value) return [[prefix + name, value]];
    return typeof value === "object" ? Object.entries(flattened({ ...value }, `${prefix}${name}-`)) : [];
  });
  return Object.fromEntries(named);
}

/** The contract of the game that these triggers serve in a collection. */
export async function contractOf(triggers: Triggers, collection: string): Promise<Contract | undefined> {
  for (const { wakeup } of Object.values(triggers)) {
    const serves = wakeup.on !== "schedule" && wakeup.document.startsWith(`${collection}/`);
    if (serves && wakeup.contract) return wakeup.contract();
  }
  return undefined;
}

/** Every function that a deploy would create, by name. */
export const deployed: Triggers = functions;

/** One delivery of one change to one function. */
export interface TriggerEvent {
  readonly name: string;
  readonly wakeup: DocumentWakeup;
  readonly path: string;
}

/** Whether a change calls for a wake-up, as Firestore and the trigger would decide. */
function wakeTest(wakeup: DocumentWakeup): (change: Change) => boolean {
  const pattern = new RegExp(`^${wakeup.document.replace(/\{\w+\}/g, "[^/]+")}$`);
  return ({ path, before, after }) => {
    if (!pattern.test(path) || (wakeup.on === "created" && before)) return false;
    return wakeup.when?.(after?.data ?? {}) ?? true;
  };
}

export function eventsFor(triggers: Triggers, changes: readonly Change[]): TriggerEvent[] {
  const listeners = Object.entries(triggers).flatMap(([name, { wakeup }]) =>
    wakeup.on === "schedule" ? [] : [{ name, wakeup, wakes: wakeTest(wakeup) }],
  );
  return changes.flatMap((change) =>
    listeners
      .filter(({ wakes }) => wakes(change))
      .map(({ name, wakeup }) => ({ name, wakeup, path: change.path })),
  );
}

export function schedulesOf(triggers: Triggers): Map<string, ScheduleWakeup> {
  return new Map(
    Object.entries(triggers).flatMap(([name, { wakeup }]) =>
      wakeup.on === "schedule" ? [[name, wakeup]] : [],
    ),
  );
}
