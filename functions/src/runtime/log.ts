import { UnreadableState } from "./stateDocument.js";
import { eachDoc, type Store, type Write } from "./store.js";

export interface LogEntry<Event> {
  readonly sequence: number;
  readonly at: number;
  readonly rulesVersion: number;
  readonly inputs: readonly Event[];
}

/** Created, never set: two steps from one state cannot both be logged. */
export function logWrite<Event>(unitPath: string, entry: LogEntry<Event>): Write {
  const { sequence, at, rulesVersion, inputs } = entry;
  return {
    op: "create",
    path: `${unitPath}/log/${String(sequence).padStart(10, "0")}`,
    data: { sequence, at: new Date(at), rulesVersion, inputs: JSON.stringify(inputs) },
  };
}

function inputsOf(path: string, stored: unknown): unknown {
  try {
    return JSON.parse(String(stored));
  } catch {
    throw new UnreadableState(`${path} is damaged: its inputs are not JSON.`);
  }
}

/** A unit's log, oldest first. */
export async function* readLog<Event>(store: Store, unitPath: string): AsyncGenerator<LogEntry<Event>> {
  for await (const { path, data } of eachDoc(store, { collection: `${unitPath}/log` })) {
    yield {
      sequence: Number(data.sequence),
      at: Number(data.at),
      rulesVersion: Number(data.rulesVersion),
      inputs: inputsOf(path, data.inputs) as Event[],
    };
  }
}
