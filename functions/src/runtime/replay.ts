import type { UnitType } from "../core/unit.js";
import { readLog } from "./log.js";
import { decodeState, statePath } from "./stateDocument.js";
import { getDoc, type Store } from "./store.js";

export interface ReplayStep<State, Event> {
  readonly sequence: number;
  readonly rulesVersion: number;
  readonly event: Event;
  readonly state: State;
}

/** A unit's stored state, or undefined where there is no such unit. */
export async function readState<State, Event>(
  store: Store,
  type: UnitType<State, Event>,
  path: string,
): Promise<State | undefined> {
  const doc = await getDoc(store, statePath(path));
  return doc && decodeState(type.format, doc);
}

/** Plays a unit's log from its start, and yields the state after each event. */
export async function* replay<State, Event>(
  store: Store,
  type: UnitType<State, Event>,
  path: string,
): AsyncGenerator<ReplayStep<State, Event>> {
  let state: State | undefined;
  for await (const { sequence, rulesVersion, inputs } of readLog<Event>(store, path)) {
    for (const event of inputs) {
      state = type.evolve(state, event);
      yield { sequence, rulesVersion, event, state };
    }
  }
}
