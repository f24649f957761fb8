import * as functions from "../../functions/src/index.js";
import type { Trigger } from "../../functions/src/runtime/cloudFunctions.js";
import type { Change } from "../../functions/src/runtime/memoryStore.js";
import { wakes, type DocumentWakeup, type ScheduleWakeup } from "../../functions/src/runtime/wakeup.js";

export type Triggers = Readonly<Record<string, Trigger>>;

/** Every function that a deploy would create, by name. */
export const deployed: Triggers = functions;

/** One delivery of one change to one function. */
export interface TriggerEvent {
  readonly name: string;
  readonly wakeup: DocumentWakeup;
  readonly path: string;
}

export function eventsFor(triggers: Triggers, changes: readonly Change[]): TriggerEvent[] {
  return changes.flatMap(({ path, before, after }) =>
    Object.entries(triggers).flatMap(([name, { wakeup }]) =>
      wakeup.on !== "schedule" && wakes(wakeup, path, before !== undefined, after?.data)
        ? [{ name, wakeup, path }]
        : [],
    ),
  );
}

export function schedulesOf(triggers: Triggers): Map<string, ScheduleWakeup> {
  return new Map(
    Object.entries(triggers).flatMap(([name, { wakeup }]) =>
      wakeup.on === "schedule" ? [[name, wakeup]] : [],
    ),
  );
}
