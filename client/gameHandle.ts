import type { z } from "zod";
import type { Contract, Data, Query, Refusal } from "../functions/src/core/index.js";
import { liveDocument, liveList, type Live } from "./live.js";
import type { Outbox } from "./outbox.js";
import type { Receipt } from "./receipt.js";
import type { Entry, Transport } from "./transport.js";

export type ActionType<C extends Contract> = keyof C["actions"] & string;
export type Payload<C extends Contract, T extends ActionType<C>> = z.input<C["actions"][T]["payload"]>;
export type ActionResult<C extends Contract, T extends ActionType<C>> = C["actions"][T] extends {
  result: infer R;
}
  ? z.output<R>
  : null;
export type ViewName<C extends Contract> = keyof C["views"] & string;

/** What the runtime adds to a document: why a host's field write was refused, and why the game has stopped. */
export interface Notices {
  readonly refusal?: Refusal | null;
  readonly halted?: Refusal;
}
export type View<C extends Contract, N extends ViewName<C>> = z.output<C["views"][N]["schema"]> & Notices;
export type Root<C extends Contract> = z.output<C["root"]["schema"]> & Notices;

/** Keeps an id from reaching into another path. */
export function segment(id: string | number): string {
  if (/^\.{0,2}$|\//.test(String(id))) throw new Error(`"${id}" cannot be an id.`);
  return String(id);
}

/** One table, market, world or other unit, typed by its contract. */
export class GameHandle<C extends Contract> {
  readonly path: string;

  constructor(
    protected readonly transport: Transport,
    private readonly outbox: Outbox,
    collection: C["collection"],
    readonly id: string,
  ) {
    this.path = `${collection}/${segment(id)}`;
  }

  /** Sends an action, and resolves with its receipt however long the phone is offline. */
  act<T extends ActionType<C>>(type: T, payload: Payload<C, T>): Promise<Receipt<ActionResult<C, T>>> {
    return this.send(type, payload) as Promise<Receipt<ActionResult<C, T>>>;
  }

  /** For a host: lets a halted game try again. */
  retry(): Promise<Receipt> {
    return this.send("retry", {});
  }

  /** For a host: deletes the game and all that belongs to it, for good. */
  delete(): Promise<Receipt> {
    return this.send("delete", {});
  }

  root(): Live<Root<C> | undefined> {
    return liveDocument(this.transport, this.path);
  }

  view<N extends ViewName<C>>(name: N, id: string | number): Live<View<C, N> | undefined> {
    return liveDocument(this.transport, `${this.path}/${name}/${segment(id)}`);
  }

  views<N extends ViewName<C>>(
    name: N,
    filter: Omit<Query, "collection" | "group"> = {},
  ): Live<Entry<View<C, N>>[]> {
    return liveList(this.transport, { ...filter, collection: `${this.path}/${name}` });
  }

  /**
   * Writes input fields, and waits until the server has accepted them or put the accepted ones back. They skip
   * the outbox: the latest value counts, so a stale one must not be resent after a restart.
   */
  protected async writeFields(
    path: string,
    values: Data,
    tests: { isSettled(data: Data): boolean; isAccepted(data: Data): boolean },
  ): Promise<Receipt<null>> {
    await this.transport.merge(path, values);
    const data = await liveDocument<Data & Notices>(this.transport, path).until(
      (current) => tests.isSettled(current) || current.refusal?.code === "unreadable",
    );
    if (!data.refusal || tests.isAccepted(data)) return { status: "applied", result: null };
    return { status: data.refusal.code === "failed" ? "failed" : "refused", refusal: data.refusal };
  }

  private send(type: string, payload: unknown): Promise<Receipt> {
    return this.outbox.send({ path: `${this.path}/actions/${this.transport.newId()}`, type, payload });
  }
}
