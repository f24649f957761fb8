import { z } from "zod";
import { check, describeProblem } from "../core/problems.js";
import { canReplay, type Format, type UnitType } from "../core/unit.js";
import { sealOf } from "./seal.js";
import { getDoc, UnreadableState, type Doc, type Store } from "./store.js";

export const statePath = (unitPath: string): string => `${unitPath}/state/current`;

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** Every commit checks its state, which a compiled schema does several times faster. */
function compiled<State>({ schema }: Format<State>): z.ZodType<State> {
  if (!compiledSchemas.has(schema)) compiledSchemas.set(schema, z.compile(schema));
  return compiledSchemas.get(schema) as z.ZodType<State>;
}

/** Reads a state of any released version. */
export function decodeState<State>(format: Format<State>, doc: Pick<Doc, "path" | "data">): State {
  const fail = (cause: string, isNewer?: boolean): never => {
    throw new UnreadableState(`${doc.path} ${cause}. It was left untouched.`, isNewer);
  };
  const { formatVersion, body } = doc.data;
  if (typeof formatVersion !== "number" || typeof body !== "string") return fail("is not a state document");
  if (formatVersion > format.version) {
    fail(
      `has formatVersion ${formatVersion}, and this release reads up to ${format.version}: upgrade Roundkeeper`,
      true,
    );
  }
  let data: unknown;
  try {
    data = JSON.parse(body);
  } catch {
    fail("is damaged: its body is not JSON");
  }
  if (format.trustsSeal && formatVersion === format.version && doc.data.seal === sealOf(body))
    return data as State;
  for (let version = formatVersion; version < format.version; version++) {
    data = (format.migrations?.[version] ?? fail(`has formatVersion ${version}, which has no migration`))(
      data,
    );
  }
  const state = check(compiled(format), data);
  return state.ok
    ? state.value
    : fail(`is damaged, or needs a migration: ${state.problems.slice(0, 1).map(describeProblem).join()}`);
}

/**
 * The body is one JSON string, which Firestore moves several times faster than nested maps. Throws rather than
 * store a state that could not be read back.
 */
export function encodeState<State>(
  format: Format<State>,
  state: State,
  storedPart = state,
): { formatVersion: number; body: string } {
  const checked = check(compiled(format), state);
  if (checked.ok) return { formatVersion: format.version, body: JSON.stringify(storedPart) };
  throw new Error(
    `The rules made an invalid state: ${checked.problems.slice(0, 3).map(describeProblem).join("; ")}`,
  );
}

/** The number of a unit's last log entry. */
export function sequenceOf(state: Doc | undefined): number {
  return Number(state?.data.sequence ?? 0);
}

/** The version of the rules that saved a state last. The first release did not store it. */
export function rulesVersionOf(state: Doc): number {
  return Number(state.data.rulesVersion ?? 1);
}

/** Where a replay starts: after this log entry, under these rules. After entry 0 means from nothing. */
export function replayStartOf({ data }: Doc): { readonly sequence: number; readonly rulesVersion: number } {
  return { sequence: Number(data.replayAfter ?? 0), rulesVersion: Number(data.replayRules ?? 1) };
}

/** Whether a state was stored by an earlier release, and has yet to be upgraded. */
export function isOutdated(type: UnitType<unknown, never>, doc: Doc | undefined): boolean {
  if (!doc) return false;
  const isOlder =
    Number(doc.data.formatVersion) < type.format.version || rulesVersionOf(doc) < type.rulesVersion;
  return isOlder || !canReplay(type, replayStartOf(doc).rulesVersion);
}

/** Holds the state that newer rules took over, since they cannot replay the log before it. */
export const checkpointPath = (unitPath: string, sequence: number): string =>
  `${unitPath}/checkpoints/${sequence}`;

/** A unit's stored state, or undefined where there is no such unit. */
export async function readState<State>(
  store: Store,
  type: { readonly format: Format<State> },
  path: string,
): Promise<State | undefined> {
  const doc = await getDoc(store, statePath(path));
  return doc && decodeState(type.format, doc);
}
