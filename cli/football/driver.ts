import { resultOf, type FootballWorldContract, type GameHandle, type Payload } from "../../client/common.js";
import { required } from "../../functions/src/core/index.js";
import type { WorldView } from "../../functions/src/football/index.js";
import type { Backend } from "../backend/backend.js";
import { readWorld, worldSettledAt } from "./worldProgress.js";

export type WorldHandle = GameHandle<FootballWorldContract>;

export interface Chairman {
  readonly uid: string;
  readonly clubId: string;
  readonly phone: WorldHandle;
}

/** Runs one world on any backend, as its operator and the scheduler would. */
export class WorldDriver {
  private constructor(
    readonly backend: Backend,
    /** The world on its operator's phone. */
    readonly operator: WorldHandle,
    readonly joinCode: string,
  ) {}

  /** Resolves once every NPC club is there. */
  static async create(
    backend: Backend,
    plan: Payload<FootballWorldContract, "create">,
    id?: string,
  ): Promise<WorldDriver> {
    const operator = (await backend.phone("operator")).footballWorld(id);
    const { joinCode } = await resultOf(operator.act("create", plan));
    const driver = new WorldDriver(backend, operator, joinCode);
    await driver.settledAt(0);
    return driver;
  }

  get path(): string {
    return this.operator.path;
  }

  read(): Promise<WorldView> {
    return readWorld(this.backend.store, this.path);
  }

  /** A new user founds a club. */
  async found(club: Payload<FootballWorldContract, "foundClub">): Promise<Chairman> {
    const client = await this.backend.phone();
    const phone = client.footballWorld(this.operator.id);
    const { clubId } = await resultOf(phone.act("foundClub", club));
    return { uid: client.uid, clubId, phone };
  }

  /** Runs `onFootballTick` for the time of the world's next slot, and waits until every club has had it. */
  async fireNextTick(): Promise<WorldView> {
    const { tick, nextTickAt } = await this.read();
    await this.backend.fire("onFootballTick", required(nextTickAt, "next tick of a paused world"));
    return this.settledAt(tick + 1);
  }

  /** The same by the operator's action, which leaves the backend's other worlds alone. */
  async advance(by: "slot" | "week", count = 1): Promise<WorldView> {
    const { tick } = await resultOf(this.operator.act("advance", { by, count }));
    return this.settledAt(tick);
  }

  settledAt(tick: number): Promise<WorldView> {
    return this.backend.until(`tick ${tick} of ${this.path}`, () =>
      worldSettledAt(this.backend.store, this.path, tick),
    );
  }
}
