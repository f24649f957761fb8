// The one case in which a log entry or a receipt is written again: to take a person's data out of it.
import type { Erasure, Redaction } from "../core/game.js";
import type { Data, Input } from "../core/input.js";
import { inputFields } from "./log.js";
import { CHUNK_BYTES, roughSizeOf } from "./storable.js";
import { allDocs, type Doc, type Store, type Write } from "./store.js";

/** Inputs without the erased people's data, and the fields that their receipts get, by action id. */
export function redactInputs(
  inputs: readonly Input[],
  erasures: readonly Erasure[],
): { inputs: Input[]; receipts: Map<string, Data> } {
  const receipts = new Map<string, Data>();
  const redacted = inputs.map((input): Input => {
    if (input.kind !== "action" || input.erased) return input;
    const { subject, ...action } = input;
    const erasure = erasures.find((one) => one.subject === subject);
    if (!erasure) return input;
    const { erased = {}, ...fields }: Redaction = erasure.redact(action);
    receipts.set(action.id, { ...fields, erased: true });
    return { ...action, payload: fields.payload, erased };
  });
  return { inputs: redacted, receipts };
}

/** Newest first: an input may name its subject by what an earlier one gave, so a log that is half done replays. */
async function entriesAbout(store: Store, path: string, erasures: readonly Erasure[]): Promise<Doc[]> {
  const collection = `${path}/log`;
  const found = await Promise.all(
    erasures.map(({ subject }) =>
      allDocs(store, { collection, where: [["subjects", "array-contains", subject]] }),
    ),
  );
  const entries = new Map(found.flat().map((doc) => [doc.id, doc]));
  return [...entries.values()].sort((a, b) => Number(b.data.sequence) - Number(a.data.sequence));
}

/**
 * The writes that take these people out of a unit's stored log and receipts, for the commit that
 * erases them. Where they are too many for that, the first are committed here; the action that asks for the
 * erasure is pending until that last commit, so any handler can carry on after a crash.
 */
export async function erasureWrites(
  store: Store,
  path: string,
  erasures: readonly Erasure[],
): Promise<Write[]> {
  let writes: Write[] = [];
  for (const entry of await entriesAbout(store, path, erasures)) {
    const { inputs, receipts } = redactInputs(JSON.parse(String(entry.data.inputs)) as Input[], erasures);
    if (roughSizeOf(writes) > CHUNK_BYTES) {
      await store.commit(writes);
      writes = [];
    }
    const data = { subjects: undefined, ...inputFields(inputs), erased: true };
    writes.push({ op: "update", path: entry.path, data, ifVersion: entry.version });
    // A receipt may have expired.
    const { docs } = await store.get([...receipts.keys()].map((id) => `${path}/actions/${id}`));
    for (const doc of docs.filter((one) => one !== undefined))
      writes.push({ op: "update", path: doc.path, data: receipts.get(doc.id) ?? {}, ifVersion: doc.version });
  }
  return writes;
}
