import type { Data } from "../core/input.js";
import { eachDoc, UnreadableState, type Store, type Write } from "./store.js";

export interface LogEntry<Event> {
  readonly sequence: number;
  readonly at: number;
  readonly rulesVersion: number;
  readonly inputs: readonly Event[];
  /** The seal of each history view that this commit wrote, by key; null for one that it deleted. */
  readonly seals?: Readonly<Record<string, string | null>>;
}

/** An entry lists its inputs' subjects, so that an erasure can find it. */
export function inputFields(inputs: readonly unknown[]): Data {
  const subjects = new Set(inputs.flatMap((input) => (input as { subject?: string } | null)?.subject ?? []));
  return { inputs: JSON.stringify(inputs), ...(subjects.size > 0 && { subjects: [...subjects] }) };
}

/** Created, never set: two commits from one state cannot both be logged. */
export function logWrite<Event>(unitPath: string, entry: LogEntry<Event>): Write {
  const { sequence, at, rulesVersion, inputs, seals = {} } = entry;
  return {
    op: "create",
    path: `${unitPath}/log/${String(sequence).padStart(10, "0")}`,
    data: {
      sequence,
      at: new Date(at),
      rulesVersion,
      ...inputFields(inputs),
      ...(Object.keys(seals).length > 0 && { seals: JSON.stringify(seals) }),
    },
  };
}

function parsed(path: string, field: string, stored: unknown): unknown {
  try {
    return JSON.parse(String(stored));
  } catch {
    throw new UnreadableState(`${path} is damaged: its ${field} are not JSON.`);
  }
}

/** A unit's log, oldest first. */
export async function* readLog<Event>(store: Store, unitPath: string): AsyncGenerator<LogEntry<Event>> {
  for await (const { path, data } of eachDoc(store, { collection: `${unitPath}/log` })) {
    yield {
      sequence: Number(data.sequence),
      at: Number(data.at),
      rulesVersion: Number(data.rulesVersion),
      inputs: parsed(path, "inputs", data.inputs) as Event[],
      seals: parsed(path, "seals", data.seals ?? "{}") as LogEntry<Event>["seals"],
    };
  }
}
