import { createHash } from "node:crypto";
import {
  fullOrder,
  isSame,
  matches,
  pathOf,
  valueAt,
  type Data,
  type Query,
} from "../../functions/src/core/index.js";
import { collectionOf, type Change, type Doc } from "../../functions/src/runtime/index.js";
import type { Read } from "./calls.js";
import { entryOf, textOf } from "./docText.js";
import type { GuardedStore, Visitor } from "./guardedStore.js";
import type { Turns } from "./turns.js";

/** After a flush, lists are read again for this long. The rest then wait for their turn, as a phone's own call does. */
const AT_ONCE_MS = 20;

/** Whoever a listener tells. */
export interface Audience {
  readonly visitor: Visitor;
  /** @param fields The answer's fields but its id, as JSON. */
  answer(id: number, fields: string): void;
  fail(id: number, error: unknown): void;
}

export interface Listener {
  readonly audience: Audience;
  readonly id: number;
  readonly request: Read;
  /** What it watches, and the documents that its right to do so depends on. */
  readonly places: readonly string[];
  /** A hash of the list that it was sent last, while nothing else has been sent since. */
  sent?: string;
  isWaiting?: boolean;
  isStopped?: boolean;
}

/** What changes mean for a list, or undefined if it has to be read again. */
function patchOf(query: Query, changes: readonly Change[]): string[] | undefined {
  const order = fullOrder(query);
  const listed = (doc: Doc | undefined): Doc | undefined =>
    doc && matches(doc.data, query) ? doc : undefined;
  const placeOf = (data: Data): unknown[] => order.map(([field]) => valueAt(data, field));
  const patch: string[] = [];
  for (const change of changes) {
    const [before, after] = [listed(change.before), listed(change.after)];
    if (!before && !after) continue;
    const keepsOrder =
      order.length === 0 || !after || (before && isSame(placeOf(before.data), placeOf(after.data)));
    if (query.limit !== undefined || !keepsOrder) return undefined;
    patch.push(entryOf(change.path, after));
  }
  return patch;
}

/** Tells phones of changes. It keeps no copy of what they watch, so its memory does not grow with their lists. */
export class Listeners {
  /** By the path of a document or a collection. */
  private readonly byPlace = new Map<string, Set<Listener>>();

  constructor(
    private readonly store: GuardedStore,
    private readonly turns: Turns,
  ) {}

  /** Sends the first value. Throws if the request is not allowed. */
  start(audience: Audience, id: number, request: Read): Listener {
    const places = [pathOf(request), ...this.store.admitRead(audience.visitor, request)];
    const listener: Listener = { audience, id, request, places };
    this.sendWhole(listener);
    for (const place of places) this.byPlace.set(place, (this.byPlace.get(place) ?? new Set()).add(listener));
    return listener;
  }

  stop(listener: Listener): void {
    listener.isStopped = true;
    for (const place of listener.places) {
      const listeners = this.byPlace.get(place);
      if (listeners?.delete(listener) && listeners.size === 0) this.byPlace.delete(place);
    }
  }

  tell(changes: readonly Change[]): void {
    const concerned = new Map<Listener, Change[]>();
    for (const change of changes) {
      for (const place of [change.path, collectionOf(change.path)]) {
        for (const listener of this.byPlace.get(place) ?? []) {
          const own = concerned.get(listener) ?? [];
          if (own.at(-1) !== change) own.push(change);
          concerned.set(listener, own);
        }
      }
    }
    const deadline = performance.now() + AT_ONCE_MS;
    for (const [listener, own] of concerned)
      this.guarded(listener, () => this.update(listener, own, deadline));
  }

  private update(listener: Listener, changes: readonly Change[], deadline: number): void {
    const { audience, id, request, places } = listener;
    const touchesRight = changes.some(({ path }) => places.includes(path, 1));
    if (touchesRight) this.store.admit(audience.visitor, request);
    if (request.op === "get") {
      const change = changes.findLast(({ path }) => path === request.path);
      if (change) audience.answer(id, `"data":${textOf(change.after)}`);
      return;
    }
    if (listener.isWaiting) return;
    const patch = patchOf(
      request.query,
      changes.filter(({ path }) => collectionOf(path) === places[0]),
    );
    if (patch?.length === 0) return;
    if (patch) {
      listener.sent = undefined;
      return audience.answer(id, `"changed":[${patch.join()}]`);
    }
    if (performance.now() < deadline) return this.sendWhole(listener);
    listener.isWaiting = true;
    void this.turns.take(audience.visitor, () => {
      listener.isWaiting = false;
      this.guarded(listener, () => this.sendWhole(listener));
    });
  }

  private sendWhole(listener: Listener): void {
    const { audience, id, request } = listener;
    const fields = this.store.read(audience.visitor, request);
    const hash = request.op === "list" ? createHash("sha1").update(fields).digest("base64") : undefined;
    if (hash === undefined || hash !== listener.sent) audience.answer(id, fields);
    listener.sent = hash;
  }

  private guarded(listener: Listener, work: () => void): void {
    try {
      if (!listener.isStopped) work();
    } catch (error) {
      listener.audience.fail(listener.id, error);
    }
  }
}
