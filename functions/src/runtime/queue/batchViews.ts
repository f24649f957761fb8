import { isSame } from "../../core/difference.js";
import type { Fields } from "../../core/game.js";
import type { Data } from "../../core/input.js";
import type { AnyGame } from "../../core/referee.js";
import type { Refusal } from "../../core/result.js";
import type { Views } from "../../core/unit.js";
import { replace, type Write } from "../store.js";
import { isHistory, viewPath, viewWrites } from "../views.js";
import type { Batch } from "./batch.js";
import type { Inbox } from "./inbox.js";

function project<State>(game: AnyGame<State>, state: State | undefined, halted: Refusal | null): Views {
  const views = state === undefined ? {} : game.views(state);
  return halted ? { ...views, "": { ...views[""], halted } } : views;
}

/** The new projection, on top of the final views of the rounds that ended on the way to it. */
function projectBatch<State>(game: AnyGame<State>, batch: Batch<State>): Views {
  const finished = batch.roundEnds
    .flatMap((state) => Object.entries(game.views(state)))
    .filter(([key]) => isHistory(key, game.history));
  return { ...Object.fromEntries(finished), ...project(game, batch.state, batch.halted) };
}

/**
 * Documents that a host writes too. Each write is conditional, so none can overwrite a change that came in
 * meanwhile; a refusal restores the accepted values, and stays until those next change.
 */
function fieldWrites<State>(
  fields: Fields<State>,
  inbox: Inbox<State>,
  batch: Batch<State>,
  views: { before: Views; after: Views },
): Map<string, Write | undefined> {
  const { state } = batch;
  const writes = new Map<string, Write | undefined>();
  if (state === undefined) return writes;
  const prefix = `${fields.collection}/`;
  const keyOf = (id: string): string => (fields.collection ? prefix + id : "");
  const projected = Object.keys(views.after).filter((key) =>
    fields.collection ? key.startsWith(prefix) : key === "",
  );

  for (const key of new Set([...projected, ...inbox.fieldDocs.map(({ id }) => keyOf(id))])) {
    const path = viewPath(inbox.path, key);
    const id = path.slice(path.lastIndexOf("/") + 1);
    const doc = inbox.fieldDocs.find((other) => other.id === id);
    const change = inbox.pending.find((item) => item.kind === "fields" && item.doc === doc);
    const verdict = change && batch.verdicts.get(change);
    const view = views.after[key];
    writes.set(path, undefined);
    if (!verdict && (!view || isSame(views.before[key], view))) continue;

    const settled = fields.settled(state, id);
    const stands =
      inbox.state !== undefined && key in views.before && isSame(settled, fields.settled(inbox.state, id));
    const refusal = verdict
      ? verdict.ok
        ? null
        : verdict.refusal
      : stands
        ? (doc?.data.refusal ?? null)
        : null;
    const waiting: Data = change?.kind === "fields" && !verdict ? change.values : {};
    writes.set(path, replace(path, doc, { ...(view ?? doc?.data), ...settled, ...waiting, refusal }));
  }
  return writes;
}

export function batchViewWrites<State>(
  game: AnyGame<State>,
  inbox: Inbox<State>,
  batch: Batch<State>,
): Write[] {
  const touched = [...batch.verdicts.keys()].some(({ kind }) => kind === "fields");
  if (!touched && batch.state === inbox.state && batch.halted === inbox.bookkeeping.halted) return [];
  const before = project(game, inbox.state, inbox.bookkeeping.halted);
  const after = projectBatch(game, batch);
  const shared = game.fields
    ? fieldWrites(game.fields, inbox, batch, { before, after })
    : new Map<string, Write>();
  const retracted = batch.state === undefined ? [] : (game.retracted?.(batch.state) ?? []);
  return [
    ...retracted
      .filter((key) => key in before)
      .map((key): Write => ({ op: "delete", path: viewPath(inbox.path, key) })),
    ...viewWrites(inbox.path, before, after, game.history).filter(({ path }) => !shared.has(path)),
    ...[...shared.values()].filter((write) => write !== undefined),
  ];
}
