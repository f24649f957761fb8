// Two kinds of view hold more than the rules project: the unit's own document, which shows a halt, and the
// documents in which a host writes dice or a stage. This file turns the plain writes of a save into theirs.
import { isSame } from "../../core/difference.js";
import type { Fields } from "../../core/game.js";
import type { Data } from "../../core/input.js";
import type { AnyGame } from "../../core/referee.js";
import { replace, type Write } from "../store.js";
import type { Saved } from "../storedUnit.js";
import type { Batch } from "./batch.js";
import type { Inbox } from "./inbox.js";

/** Whether a batch must write one of them, even if the rules' views are the same. */
export function writesSharedDocuments<State>({ bookkeeping }: Inbox<State>, batch: Batch<State>): boolean {
  const hasFields = [...batch.verdicts.keys()].some(({ kind }) => kind === "fields");
  return hasFields || batch.halted !== bookkeeping.halted || batch.hasRetried;
}

function withHalt<State>(
  { unit, bookkeeping }: Inbox<State>,
  { halted, hasRetried }: Batch<State>,
  saved: Saved,
): Write[] {
  const others = saved.writes.filter(({ path }) => path !== unit.path);
  const hasChanged = others.length < saved.writes.length || halted !== bookkeeping.halted || hasRetried;
  const data = { ...saved.views[""], ...(halted && { halted }) };
  return hasChanged ? [...others, { op: "set", path: unit.path, data }] : others;
}

/**
 * The write is conditional, so it cannot overwrite a host's change that came in meanwhile. It holds the accepted
 * values, and a refusal stays on it until those next change.
 * @param view What the rules now project there, if that has changed.
 * @param isNew Whether they projected nothing there before, as for a round that has just opened.
 */
function fieldDocumentWrite<State>(
  fields: Fields<State>,
  { unit, fieldDocs, pending }: Inbox<State>,
  { state, verdicts }: Batch<State> & { readonly state: State },
  path: string,
  view: Data | undefined,
  isNew: boolean,
): Write {
  const id = path.slice(path.lastIndexOf("/") + 1);
  const doc = fieldDocs.find((other) => other.path === path);
  const change = pending.find((item) => item.kind === "fields" && item.doc === doc);
  const verdict = change && verdicts.get(change);
  const settled = fields.settled(state, id);

  const wereSettled = !isNew && unit.state !== undefined && isSame(settled, fields.settled(unit.state, id));
  const standing = wereSettled ? (doc?.data.refusal ?? null) : null;
  const refusal = verdict === undefined ? standing : verdict.ok ? null : verdict.refusal;
  const write = replace(path, doc, { ...(view ?? doc?.data), ...settled, refusal });
  if (!change || verdict || write.op === "delete") return write;
  // The host's change waits for a later commit, so its fields are left as they are.
  const others = Object.entries(write.data).filter(([field]) => !fields.names.includes(field));
  return { ...write, data: Object.fromEntries(others) };
}

export function withSharedDocuments<State>(
  { fields }: AnyGame<State>,
  inbox: Inbox<State>,
  batch: Batch<State> & { readonly state: State },
  saved: Saved,
): Write[] {
  const writes = withHalt(inbox, batch, saved);
  if (!fields) return writes;
  const { path: unitPath } = inbox.unit;
  const keyOf = (path: string): string => path.slice(unitPath.length + 1);
  const holdsFields = (path: string): boolean =>
    fields.collection ? path.startsWith(`${unitPath}/${fields.collection}/`) : path === unitPath;

  // Each document that a host's write was judged in, and each whose view has changed.
  const views = new Map<string, Data | undefined>();
  for (const { kind, doc } of batch.verdicts.keys()) {
    const view = saved.views[keyOf(doc.path)];
    const halt = doc.path === unitPath && batch.halted && { halted: batch.halted };
    if (kind === "fields") views.set(doc.path, view && { ...view, ...halt });
  }
  for (const write of writes)
    if (write.op !== "delete" && holdsFields(write.path)) views.set(write.path, write.data);

  return [
    ...writes.filter(({ path }) => !views.has(path)),
    ...[...views].map(([path, view]) =>
      fieldDocumentWrite(fields, inbox, batch, path, view, !(keyOf(path) in saved.before)),
    ),
  ];
}
