import {
  isAllowed,
  pathOf,
  typedCodeSchema,
  type Contract,
  type Data,
  type Request,
  type User,
} from "../../functions/src/core/index.js";
import type { Account } from "../../client/server/wire.js";
import { collectionOf, lastId, Unstorable, type Write } from "../../functions/src/runtime/index.js";
import { Allowance } from "../allowance.js";
import { Declined } from "../errors.js";
import type { Limits } from "../limits.js";
import type { SqliteStore } from "../storage/sqliteStore.js";
import { assertIndexed, type Read } from "./calls.js";
import { entryOf, textOf } from "./docText.js";

/** Someone at the other end of a connection. */
export interface Visitor extends Account {
  readonly address: string;
}

export const kindOf = ({ roles }: Account): "host" | "player" => (roles.length > 0 ? "host" : "player");

const userOf = ({ uid, email, roles }: Visitor): User => ({
  uid,
  isAnonymous: email === null,
  hasClaim: (claim) => roles.some((role) => role === claim),
});

/** The store as phones get to it: under the contracts' access rules, and within the rates. */
export class GuardedStore {
  private readonly writes: Allowance;
  private readonly strangerWrites: Allowance;
  private readonly wrongCodes: { readonly account: Allowance; readonly address: Allowance };

  constructor(
    private readonly store: SqliteStore,
    private readonly contracts: readonly Contract[],
    private readonly limits: Limits,
  ) {
    this.writes = new Allowance(limits.writesPerPlayer);
    this.strangerWrites = new Allowance(limits.strangerWritesPerAddress);
    this.wrongCodes = {
      account: new Allowance(limits.wrongCodesPerAccount),
      address: new Allowance(limits.wrongCodesPerAddress),
    };
  }

  /** Throws unless the request is allowed. Gives the paths of the documents that this depends on. */
  admit(visitor: Visitor, request: Request): string[] {
    const consulted: string[] = [];
    const peek = (path: string): Data | undefined => (consulted.push(path), this.store.peek(path)?.data);
    if (isAllowed(request, userOf(visitor), this.contractOf(pathOf(request)), peek)) return consulted;
    throw new Declined("permission-denied", `You have no access to ${pathOf(request)}.`);
  }

  /** For a read that begins. A listener's later values need `admit` alone. */
  admitRead(visitor: Visitor, request: Read): string[] {
    const consulted = this.admit(visitor, request);
    const [collection, code] = pathOf(request).split("/");
    if (collection === "joinCodes") this.countGuess(visitor, code);
    const contract = this.contractOf(pathOf(request));
    if (request.op === "list" && contract) {
      if (JSON.stringify(request.query).length > this.limits.queryBytes) {
        throw new Declined("too-large", `A query may have ${this.limits.queryBytes} bytes.`);
      }
      assertIndexed(request.query, contract);
    }
    return consulted;
  }

  /** The answer to a read that has been admitted: its fields but the id, as JSON. */
  read(visitor: Visitor, request: Read): string {
    if (request.op === "get") return `"data":${textOf(this.store.peek(request.path))}`;
    const { listedDocuments, listBytes } = this.limits;
    const kind = kindOf(visitor);
    const entries: string[] = [];
    let bytes = 0;
    for (const doc of this.store.find(
      request.query,
      undefined,
      kind === "host" ? Infinity : listedDocuments,
    )) {
      const entry = entryOf(doc.path, doc);
      if ((bytes += entry.length) > listBytes[kind])
        throw new Declined("too-large", `A list may have ${listBytes[kind]} bytes. Narrow it.`);
      entries.push(entry);
    }
    return `"docs":[${entries.join()}]`;
  }

  /** An action is mostly settled by the time it is on disk. Its sender, who may read it, is then spared a listener. */
  receipt({ op, path }: Request & { op: "create" | "merge" }): string {
    const doc = op === "create" && lastId(collectionOf(path)) === "actions" && this.store.peek(path);
    return doc && doc.data.status !== "pending" ? `"data":${textOf(doc)}` : "";
  }

  /** Resolves with the write's time, once it is on disk. */
  async write(
    visitor: Visitor,
    request: Request & { op: "create" | "merge" },
    bytes: number,
  ): Promise<number> {
    const { op, path, data } = request;
    this.countWrite(visitor, path, bytes);
    if (op === "create") this.countGuess(visitor, (data.payload as Data | null | undefined)?.code);

    this.admit(visitor, request);
    let writtenAt = 0;
    const plan = (time: number): Write[] => {
      writtenAt = time;
      if (op === "create") return [{ op, path, data: { ...data, createdAt: new Date(time) } }];
      return [{ op: this.store.peek(path) ? "update" : "create", path, data }];
    };
    await this.store.commitAt(plan).catch((error: unknown) => {
      throw error instanceof Unstorable ? new Declined("malformed-action", `${error.message}.`) : error;
    });
    return writtenAt;
  }

  private contractOf(path: string): Contract | undefined {
    return this.contracts.find(({ collection }) => collection === path.split("/", 1)[0]);
  }

  private countWrite(visitor: Visitor, path: string, bytes: number): void {
    if (kindOf(visitor) === "host") return;
    const amount = Math.ceil(bytes / 1000);
    const isMember = this.store.peek(`${path.split("/", 2).join("/")}/members/${visitor.uid}`) !== undefined;
    if (
      this.writes.take(visitor.uid, amount) &&
      (isMember || this.strangerWrites.take(visitor.address, amount))
    )
      return;
    throw new Declined("too-fast", "Too many moves at once. Wait a moment.");
  }

  /** Past the limit a right code is refused too, or the answer would tell it from a wrong one. */
  private countGuess({ uid, address }: Visitor, typed: unknown): void {
    const code = typeof typed === "string" && typedCodeSchema.safeParse(typed).data;
    if (!code) return;
    const { account: own, address: shared } = this.wrongCodes;
    if (!own.has(uid) || !shared.has(address))
      throw new Declined("too-fast", "Too many wrong codes. Wait a minute.");
    if (this.store.peek(`joinCodes/${code}`)) return;
    own.take(uid);
    shared.take(address);
  }
}
