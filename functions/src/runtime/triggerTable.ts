// A deploy's functions, as a process reads them that runs them itself.
import type { Contract } from "../core/contract.js";
import type { AnyGame } from "../core/referee.js";
import type { Change } from "./changes.js";
import type { Trigger } from "./cloudFunctions.js";
import type { DocumentWakeup, ScheduleWakeup } from "./wakeup.js";

export type Triggers = Readonly<Record<string, Trigger>>;

/** Functions as a module exports them: by name, or in named groups such as `gameTriggers` makes. */
export type ExportedTriggers = Readonly<Record<string, Trigger | object>>;

/** A group's members are named as Firebase names them: "duel-onAction". Any other export is left out. */
export function flattened(exported: ExportedTriggers, prefix = ""): Triggers {
  const named = Object.entries(exported).flatMap(([name, value]): [string, Trigger][] => {
    if (Object.hasOwn(value ?? {}, "wakeup")) return [[prefix + name, value as Trigger]];
    return value?.constructor === Object || value?.constructor === undefined
      ? Object.entries(flattened({ ...value }, `${prefix}${name}-`))
      : [];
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

/** Loads all that these triggers serve. `queued` are the games whose inputs form one queue. */
export async function servedBy(
  triggers: Triggers,
): Promise<{ contracts: Contract[]; queued: AnyGame<unknown>[] }> {
  const wakeups = Object.values(triggers).flatMap(({ wakeup }) => (wakeup.on === "schedule" ? [] : [wakeup]));
  return {
    contracts: await Promise.all(wakeups.flatMap(({ contract }) => contract?.() ?? [])),
    queued: await Promise.all(wakeups.flatMap(({ game }) => game?.() ?? [])),
  };
}

/** One delivery of one change to one function. */
export interface TriggerEvent {
  readonly name: string;
  readonly wakeup: DocumentWakeup;
  readonly path: string;
}

const patterns = new WeakMap<DocumentWakeup, RegExp>();

/** Whether a change calls for a wake-up, as Firestore and the trigger would decide. */
function wakes(wakeup: DocumentWakeup, { path, before, after }: Change): boolean {
  if (wakeup.on === "created" && before) return false;
  let pattern = patterns.get(wakeup);
  if (!pattern)
    patterns.set(wakeup, (pattern = new RegExp(`^${wakeup.document.replace(/\{.*?\}/g, "[^/]+")}$`)));

  return pattern.test(path) && (wakeup.when?.(after?.data ?? {}) ?? true);
}

export function eventsFor(triggers: Triggers, changes: readonly Change[]): TriggerEvent[] {
  const named = Object.entries(triggers);
  const events: TriggerEvent[] = [];
  for (const change of changes) {
    for (const [name, { wakeup }] of named)
      if (wakeup.on !== "schedule" && wakes(wakeup, change)) events.push({ name, wakeup, path: change.path });
  }
  return events;
}

export function schedulesOf(triggers: Triggers): Map<string, ScheduleWakeup> {
  return new Map(
    Object.entries(triggers).flatMap(([name, { wakeup }]) =>
      wakeup.on === "schedule" ? [[name, wakeup]] : [],
    ),
  );
}
