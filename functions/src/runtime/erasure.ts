// The one case in which a log entry or a receipt is written again: to take a person's data out of it.
import type { Erasure, Redaction, StoredAction } from "../core/game.js";
import type { Data, Input } from "../core/input.js";
import type { Refusal } from "../core/result.js";
import { inputFields } from "./log.js";
import { roughSizeOf } from "./storable.js";
import { allDocs, eachDoc, type Doc, type Store, type Write } from "./store.js";

/** Of one commit, well within Firestore's 10 MiB. */
const COMMIT_BYTES = 2_000_000;
const ERASED_MESSAGE = "This was refused. The message has been erased.";

/** Inputs without the erased people's data, and the fields that their receipts get, by action id. */
export function redactInputs(
  inputs: readonly Input[],
  erasures: readonly Erasure[],
): { inputs: Input[]; receipts: Map<string, Data> } {
  const receipts = new Map<string, Data>();
  const redacted = inputs.map((input): Input => {
    if (input.kind !== "action" || input.erased) return input;
    const { subject, ...action } = input;
    const erasure = erasures.find((one) =>
      subject === undefined ? one.mentions?.(action) : one.subject === subject,
    );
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
  const found = erasures.some(({ mentions }) => mentions)
    ? [await allDocs(store, { collection })]
    : await Promise.all(
        erasures.map(({ subject }) =>
          allDocs(store, { collection, where: [["subjects", "array-contains", subject]] }),
        ),
      );
  const entries = new Map(found.flat().map((doc) => [doc.id, doc]));
  return [...entries.values()].sort((a, b) => Number(b.data.sequence) - Number(a.data.sequence));
}

/** The receipts that no log entry leads to: those of refused actions, and of inputs that named nobody. */
async function unmarkedReceipts(
  store: Store,
  path: string,
  erasures: readonly Erasure[],
): Promise<Map<string, Data>> {
  const receipts = new Map<string, Data>();
  if (!erasures.some(({ mentions }) => mentions)) return receipts;
  for await (const { id, data } of eachDoc(store, { collection: `${path}/actions` })) {
    const action = data as unknown as StoredAction;
    const erasure = data.status === "pending" ? undefined : erasures.find((one) => one.mentions?.(action));
    if (!erasure) continue;
    const refusal: Refusal | undefined = action.refusal && {
      code: action.refusal.code,
      message: ERASED_MESSAGE,
    };
    const { erased, ...fields } = refusal ? { erased: {}, payload: null, refusal } : erasure.redact(action);
    receipts.set(id, { ...fields, erased: true });
  }
  return receipts;
}

/**
 * The writes that take these people out of a unit's stored log and receipts, for the commit of the step that
 * erases them. Where they are too many for that, the first are committed here; the action that asks for the
 * erasure is pending until its step is saved, so any handler can carry on after a crash.
 */
export async function erasureWrites(
  store: Store,
  path: string,
  erasures: readonly Erasure[],
): Promise<Write[]> {
  if (erasures.length === 0) return [];
  const unmarked = await unmarkedReceipts(store, path, erasures);
  let writes: Write[] = [];
  const add = async (entry: readonly Write[], receipts: ReadonlyMap<string, Data>): Promise<void> => {
    if (roughSizeOf(writes) > COMMIT_BYTES) {
      await store.commit(writes);
      writes = [];
    }
    // A receipt may have expired.
    const { docs } = await store.get([...receipts.keys()].map((id) => `${path}/actions/${id}`));
    writes.push(...entry);
    for (const doc of docs) {
      if (doc)
        writes.push({
          op: "update",
          path: doc.path,
          data: receipts.get(doc.id) ?? {},
          ifVersion: doc.version,
        });
    }
  };
  for (const entry of await entriesAbout(store, path, erasures)) {
    const { inputs, receipts } = redactInputs(JSON.parse(String(entry.data.inputs)) as Input[], erasures);
    if (receipts.size === 0) continue;
    for (const id of receipts.keys()) unmarked.delete(id);
    const data = { subjects: undefined, ...inputFields(inputs), erased: true };
    await add([{ op: "update", path: entry.path, data, ifVersion: entry.version }], receipts);
  }
  if (unmarked.size > 0) await add([], unmarked);
  return writes;
}
