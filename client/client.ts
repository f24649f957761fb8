import type { Contract } from "../functions/src/core/index.js";
import type { floodGroupContract } from "../functions/src/flood/contract.js";
import type { floodScenarioContract } from "../functions/src/flood/library/contract.js";
import type { floodWorkshopContract } from "../functions/src/flood/workshop/contract.js";
import type { footballWorldContract } from "../functions/src/football/contract.js";
import type { marketGameContract } from "../functions/src/market/contract.js";
import type { marketExperimentContract } from "../functions/src/market/experiment/contract.js";
import { GameHandle, type Root } from "./gameHandle.js";
import { FloodTable, Market } from "./hostFields.js";
import { liveList, type Live } from "./live.js";
import { Outbox, type OutboxStorage } from "./outbox.js";
import type { Receipt } from "./receipt.js";
import type { Entry, Transport } from "./transport.js";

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
}

/** One signed-in user's way to every game. Leave an id out to get a fresh one, for `create`. */
export class Client {
  readonly outbox: Outbox;

  constructor(
    private readonly transport: Transport,
    storage?: OutboxStorage,
  ) {
    this.outbox = new Outbox(transport, storage);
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
  hosted<Name extends keyof Hosted>(collection: Name): Live<Entry<Root<Hosted[Name]>>[]> {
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

  /** Joins whatever a join or rejoin code opens. `details` are the rest of that game's `join` payload. */
  async join(
    code: string,
    details: object = {},
  ): Promise<Receipt<Destination & { readonly joined: unknown }>> {
    const destination = await this.lookUp(code);
    if (!destination)
      return { status: "refused", refusal: { code: "wrong-code", message: "No game has this code." } };
    const receipt = await this.game(destination.collection, destination.id).act("join", { ...details, code });
    return receipt.status === "applied"
      ? { ...receipt, result: { ...destination, joined: receipt.result } }
      : receipt;
  }
}
