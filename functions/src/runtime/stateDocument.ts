import type { Data } from "../core/input.js";
import { check, describeProblem } from "../core/problems.js";
import type { Format } from "../core/unit.js";
import type { Doc } from "./store.js";

/** A state that this code must not touch: damaged, or written by a newer release. */
export class UnreadableState extends Error {}

export const statePath = (unitPath: string): string => `${unitPath}/state/current`;

/** The body is one JSON string, which Firestore moves several times faster than nested maps. */
export function encodeState<State>(format: Format<State>, state: State): Data {
  return { formatVersion: format.version, body: JSON.stringify(state) };
}

/** Reads a state of any released version. */
export function decodeState<State>(format: Format<State>, doc: Pick<Doc, "path" | "data">): State {
  const fail = (cause: string): never => {
    throw new UnreadableState(`${doc.path} ${cause}. It was left untouched.`);
  };
  const { formatVersion, body } = doc.data;
  if (typeof formatVersion !== "number" || typeof body !== "string") return fail("is not a state document");
  if (formatVersion > format.version) {
    fail(
      `has formatVersion ${formatVersion}, and this release reads up to ${format.version}: upgrade Roundkeeper`,
    );
  }
  let data: unknown;
  try {
    data = JSON.parse(body);
  } catch {
    fail("is damaged: its body is not JSON");
  }
  for (let version = formatVersion; version < format.version; version++) {
    data = (format.migrations?.[version] ?? fail(`has formatVersion ${version}, which has no migration`))(
      data,
    );
  }
  const state = check(format.schema, data);
  return state.ok
    ? state.value
    : fail(`is damaged: ${state.problems.slice(0, 1).map(describeProblem).join()}`);
}

/** Encodes a state, and throws rather than store one that could not be read back. */
export function encodeCheckedState<State>(format: Format<State>, state: State): Data {
  const checked = check(format.schema, state);
  if (checked.ok) return encodeState(format, state);
  throw new Error(
    `The rules made an invalid state: ${checked.problems.slice(0, 3).map(describeProblem).join("; ")}`,
  );
}

/** The number of a unit's last log entry. */
export function sequenceOf(state: Doc | undefined): number {
  return Number(state?.data.sequence ?? 0);
}
