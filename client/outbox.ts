import type { Data } from "../functions/src/core/index.js";
import { Live } from "./live.js";
import { RefusedError, type Receipt } from "./receipt.js";
import type { ServerClock } from "./serverClock.js";
import { readItem, writeItem, type OutboxStorage } from "./storage.js";
import { PermissionDenied, type Stop, type Transport } from "./transport.js";

export interface Outgoing {
  /** The action document's path. Its id is chosen once, which is what makes a resend safe. */
  readonly path: string;
  readonly type: string;
  readonly payload: unknown;
  /** Milliseconds on the phone's clock. */
  readonly queuedAt: number;
}

export interface OutboxEvent {
  /** The actions that have no receipt yet. */
  readonly waiting: readonly Outgoing[];
  readonly settled?: { readonly action: Outgoing; readonly receipt: Receipt };
}

const DENIED: Receipt = {
  status: "refused",
  refusal: { code: "not-allowed", message: "You are not allowed to do this in this game." },
};

const DELETED: Receipt = {
  status: "refused",
  refusal: { code: "no-such-game", message: "This game has been deleted." },
};

/** The server deletes a receipt after 30 days. Its id is then free again, and a resend would count twice. */
const RESEND_DAYS = 28;
const EXPIRED: Receipt = {
  status: "refused",
  refusal: { code: "expired", message: "This move is too old to be sent again." },
};

/** Keeps each action until it has a receipt, across restarts. */
export class Outbox {
  private readonly key: string;
  private readonly listeners = new Set<(event: OutboxEvent) => void>();
  private waiting: readonly Outgoing[] = [];
  /** What storage would not take: an action to add, or null for one to remove. */
  private readonly unsaved = new Map<string, Outgoing | null>();
  /** Storage may be asynchronous; chaining keeps its writes, and so the sends, in order. */
  private lastWrite: Promise<unknown> = Promise.resolve();
  /** The receipts of the actions that an earlier run left unsettled. They are resent at once. */
  readonly resumed: Promise<Receipt[]>;

  constructor(
    private readonly transport: Transport,
    private readonly storage?: OutboxStorage,
    private readonly clock?: ServerClock,
  ) {
    this.key = `roundkeeper-outbox:${transport.uid}`;
    const stored = this.change();
    this.resumed = stored.then((actions) => Promise.all(actions.map((action) => this.deliver(action))));
    this.resumed.catch(console.error);
  }

  async send(move: Omit<Outgoing, "queuedAt">): Promise<Receipt> {
    const action = { ...move, queuedAt: Date.now() };
    await this.change([action.path, action]);
    return this.deliver(action);
  }

  watch(listener: (event: OutboxEvent) => void): Stop {
    this.listeners.add(listener);
    listener({ waiting: this.waiting });
    return () => this.listeners.delete(listener);
  }

  private async deliver(action: Outgoing): Promise<Receipt> {
    const forget = (settled?: OutboxEvent["settled"]): Promise<unknown> =>
      this.change([action.path, null], settled);
    try {
      const receipt = await this.receiptFor(action);
      await forget({ action, receipt });
      return receipt;
    } catch (error) {
      // The SDK rides out a lost connection by itself. A payload that it cannot even write never will go.
      if ((error as { code?: unknown }).code === "invalid-argument") await forget();
      throw error;
    }
  }

  /** Writes the action. Gives its receipt, or the answer to give unless it has one, or neither. */
  private async write({
    path,
    type,
    payload,
    queuedAt,
  }: Outgoing): Promise<{ settled?: Data | void; fallback?: Receipt }> {
    if (Date.now() - queuedAt > RESEND_DAYS * 86_400_000) return { fallback: EXPIRED };
    try {
      return {
        settled: await this.transport.create(path, {
          uid: this.transport.uid,
          type,
          payload,
          status: "pending",
        }),
      };
    } catch (error) {
      // The rules allow create only, so a resend is denied too. The receipt tells the two apart.
      if (error instanceof PermissionDenied) return { fallback: DENIED };
      if (error instanceof RefusedError) return { fallback: { status: "refused", refusal: error.refusal } };
      throw error;
    }
  }

  private async receiptFor(action: Outgoing): Promise<Receipt> {
    const { transport } = this;
    const { path } = action;
    const { settled, fallback } = await this.write(action);
    const receipt = new Live<Data | undefined>(
      path,
      () => transport.get(path),
      (observer) =>
        transport.watch(path, {
          ...observer,
          next(data) {
            if (data ?? fallback) return observer.next(data ?? fallback);
            // It was written, so only the deletion of its game can have removed it. A direct read makes sure.
            transport.get(path).then(
              (stored) => observer.next(stored ?? DELETED),
              () => undefined,
            );
          },
        }),
    );
    const { status, result, refusal, createdAt } =
      settled ?? (await receipt.until((data) => data.status !== "pending"));
    this.clock?.note(Number(createdAt), action.queuedAt, Date.now());
    return (status === "applied" ? { status, result } : { status, refusal }) as Receipt;
  }

  /** Reads storage afresh each time, because another tab may share it. If it is full, the outbox goes on in memory. */
  private change(
    edit?: [string, Outgoing | null],
    settled?: OutboxEvent["settled"],
  ): Promise<readonly Outgoing[]> {
    const { storage, unsaved } = this;
    const write = this.lastWrite.then(async () => {
      if (edit) unsaved.set(...edit);
      const stored = storage ? parse(await readItem(storage, this.key)) : this.waiting;
      const actions = new Map([...stored.map((action) => [action.path, action] as const), ...unsaved]);
      const waiting = [...actions.values()].filter((action) => action !== null);
      if (!storage || (await writeItem(storage, this.key, JSON.stringify(waiting)))) unsaved.clear();
      this.waiting = waiting;
      for (const listener of this.listeners) listener({ waiting, settled });
      return waiting;
    });
    this.lastWrite = write.catch(() => undefined);
    return write;
  }
}

/** Damaged storage must not keep a phone from playing. */
function parse(stored: string | null): Outgoing[] {
  try {
    const actions: unknown = JSON.parse(stored ?? "[]");
    const entries = Array.isArray(actions) ? (actions as (Outgoing | null)[]) : [];
    return entries.filter((entry): entry is Outgoing => typeof entry?.path === "string");
  } catch {
    return [];
  }
}
