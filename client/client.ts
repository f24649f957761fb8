import type { Contract } from "../functions/src/core/index.js";
import type {
  floodGroupContract,
  floodScenarioContract,
  floodWorkshopContract,
} from "../functions/src/flood/index.js";
import type { footballWorldContract } from "../functions/src/football/index.js";
import type { marketExperimentContract, marketGameContract } from "../functions/src/market/index.js";
import { GameHandle, type ActionResult, type ActionType, type Root } from "./gameHandle.js";
import { FloodTable, Market } from "./hostFields.js";
import { liveList, type Live } from "./live.js";
import { Outbox } from "./outbox.js";
import { RefusedError, type Receipt } from "./receipt.js";
import { ServerClock } from "./serverClock.js";
import type { OutboxStorage } from "./storage.js";
import { NEVER_WRITTEN, SignedOut, type Entry, type Stop, type Transport } from "./transport.js";

export type FloodGroupContract = typeof floodGroupContract;
export type FloodWorkshopContract = typeof floodWorkshopContract;
export type FloodScenarioContract = typeof floodScenarioContract;
export type MarketGameContract = typeof marketGameContract;
export type MarketExperimentContract = typeof marketExperimentContract;
export type FootballWorldContract = typeof footballWorldContract;

/** The collections whose documents name their hosts. */
export interface Hosted {
  floodGroups: FloodGroupContract;
  floodWorkshops: FloodWorkshopContract;
  floodScenarios: FloodScenarioContract;
  marketGames: MarketGameContract;
  marketExperiments: MarketExperimentContract;
}

/** The game that a code opens. */
export interface Destination {
  readonly collection: string;
  readonly id: string;
  /** A new place, one given seat, or a host's powers. This and the next two are missing from an older game's codes. */
  readonly opens?: "join" | "rejoin" | "host";
  /** The game's name. */
  readonly title?: string;
  /** Whose seat a rejoin code opens. */
  readonly seatName?: string;
}

/** A game that has been joined, with the result of its `join` action. */
export interface JoinedGame<C extends Contract> extends Destination {
  readonly collection: C["collection"];
  readonly joined: ActionResult<C, "join" & ActionType<C>>;
}

/** Set when a workshop's code led to the table. */
interface ThroughWorkshop {
  readonly workshopId?: string;
  readonly joined: { readonly table?: ActionResult<FloodWorkshopContract, "join">["table"] };
}

/** Where `join` has led. Switch on `collection`. */
export type Joined =
  | (JoinedGame<FloodGroupContract> & ThroughWorkshop)
  | JoinedGame<FloodWorkshopContract>
  | JoinedGame<MarketGameContract>
  | JoinedGame<MarketExperimentContract>
  | JoinedGame<FootballWorldContract>;

export interface ConnectionState {
  /** A phone can have a network and still not reach the server. Only our own server ends a session. */
  readonly status: "connected" | "lost" | "signed-out";
  /** The moves that have no receipt yet. */
  readonly waiting: number;
}

/** One signed-in user's way to every game. Leave an id out to get a fresh one, for `create`. */
export class Client {
  readonly outbox: Outbox;

  constructor(
    private readonly transport: Transport,
    storage?: OutboxStorage,
    readonly clock = new ServerClock(),
  ) {
    this.outbox = new Outbox(transport, storage, clock);
  }

  watchConnection(listener: (state: ConnectionState) => void): Stop {
    let state: ConnectionState = { status: "connected", waiting: 0 };
    const tell = (change: Partial<ConnectionState>): void => listener((state = { ...state, ...change }));
    const stops = [
      this.outbox.watch(({ waiting }) => tell({ waiting: waiting.length })),
      this.transport.watch(NEVER_WRITTEN, {
        next: () => tell({ status: "connected" }),
        interrupted: () => tell({ status: "lost" }),
        error: (error) => tell({ status: error instanceof SignedOut ? "signed-out" : "lost" }),
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  get uid(): string {
    return this.transport.uid;
  }

  floodTable(id = this.transport.newId()): FloodTable<FloodGroupContract> {
    return new FloodTable(this.transport, this.outbox, "floodGroups", id);
  }

  floodWorkshop(id = this.transport.newId()): GameHandle<FloodWorkshopContract> {
    return this.game("floodWorkshops", id);
  }

  floodScenario(id = this.transport.newId()): GameHandle<FloodScenarioContract> {
    return this.game("floodScenarios", id);
  }

  market(id = this.transport.newId()): Market<MarketGameContract> {
    return new Market(this.transport, this.outbox, "marketGames", id);
  }

  marketExperiment(id = this.transport.newId()): GameHandle<MarketExperimentContract> {
    return this.game("marketExperiments", id);
  }

  footballWorld(id = this.transport.newId()): GameHandle<FootballWorldContract> {
    return this.game("footballWorlds", id);
  }

  game<C extends Contract>(collection: C["collection"], id = this.transport.newId()): GameHandle<C> {
    return new GameHandle(this.transport, this.outbox, collection, id);
  }

  /** For a host: the games in one collection that they host. */
  hosted<Name extends keyof Hosted>(collection: Name): Live<Entry<Root<Hosted[Name]>>[]>;
  hosted<C extends Contract>(collection: C["collection"]): Live<Entry<Root<C>>[]>;
  hosted(collection: string): Live<Entry<unknown>[]> {
    return liveList(this.transport, { collection, where: [["hosts", "array-contains", this.uid]] });
  }

  footballWorlds(): Live<Entry<Root<FootballWorldContract>>[]> {
    return liveList(this.transport, { collection: "footballWorlds" });
  }

  /** Letter case, spaces and hyphens in a code do not matter. */
  async lookUp(code: string): Promise<Destination | undefined> {
    const id = code.toUpperCase().replace(/[\s-]/g, "");
    return /^[A-Z0-9]{1,40}$/.test(id)
      ? ((await this.transport.get(`joinCodes/${id}`)) as Destination | undefined)
      : undefined;
  }

  /**
   * Joins whatever a join or rejoin code opens. A workshop's code for players leads on to a seat at the table that it
   * deals. `details` are the rest of that game's `join` payload.
   */
  join(code: string, details?: object): Promise<Receipt<Joined>>;
  /** For an app of your own game: `client.join<typeof contract>(code)`. */
  join<C extends Contract>(code: string, details?: object): Promise<Receipt<JoinedGame<C>>>;
  async join(
    code: string,
    details: object = {},
  ): Promise<Receipt<Destination & { readonly joined: unknown }>> {
    const destination = await this.lookUp(code).catch((error: Error) => error);
    if (destination instanceof RefusedError) return { status: "refused", refusal: destination.refusal };
    if (destination instanceof Error) throw destination;
    if (!destination)
      return { status: "refused", refusal: { code: "wrong-code", message: "No game has this code." } };
    const receipt = await this.game(destination.collection, destination.id).act("join", { ...details, code });
    if (receipt.status !== "applied") return receipt;
    const result = { ...destination, joined: receipt.result as unknown } as Joined;
    const table = result.collection === "floodWorkshops" ? result.joined.table : null;
    if (!table) return { status: "applied", result };

    const seated = await this.floodTable(table.groupId).act("join", { ...details, code: table.joinCode });
    if (seated.status !== "applied") return seated;
    const joined = { ...seated.result, table };
    const atTable: Joined = {
      ...destination,
      collection: "floodGroups",
      id: table.groupId,
      workshopId: result.id,
      joined,
    };
    return { status: "applied", result: atTable };
  }
}
