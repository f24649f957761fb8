import * as functions from "../functions/src/index.js";
import type { DocumentWakeup, ScheduleWakeup, Trigger } from "../functions/src/runtime/index.js";
import type { Change } from "./store/memoryStore.js";

export type Triggers = Readonly<Record<string, Trigger>>;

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
