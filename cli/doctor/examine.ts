import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { Client, resultOf, type Transport } from "../../client/common.js";
import { required, type Role } from "../../functions/src/core/index.js";
import { allDocs, getDoc, type Store } from "../../functions/src/runtime/index.js";
import { poll } from "../backend/poll.js";
import { purgeUnit } from "../backend/purge.js";
import type { Target } from "../backend/target.js";
import { contracts } from "../games.js";
import { UserError } from "../userError.js";
import { checkAccess, type Users } from "./access.js";
import { Fault, findingOf, MEND_SERVER, mendFunction, type Finding } from "./findings.js";
import { indexedQueries } from "./queries.js";
import { TINY_GAMES, type Players, type TinyGame } from "./tinyGames.js";

export interface ExamineOptions {
  /** How long a trigger may take to answer. */
  readonly waitSeconds: number;
  /** Ends the checks early. What they made is still removed. */
  readonly signal: AbortSignal;
  readonly onFinding: (finding: Finding) => void;
}

/** One run of `roundkeeper doctor`. */
export class Examination {
  private readonly id = `doctor-${randomUUID().slice(0, 8)}`;
  private readonly made = new Set<string>();
  /** The games that hold an action for a sweep to find. */
  private readonly lost: string[] = [];
  /** The accounts that were made, the host's first. */
  private readonly uids: string[] = [];
  private readonly store: Store;

  constructor(
    private readonly target: Target,
    private readonly options: ExamineOptions,
  ) {
    this.store = target.store;
  }

  async run(): Promise<void> {
    try {
      // The server makes an index when a query first needs it.
      if (this.target.kind !== "server") await this.checkQueries();
      const sweeps = new Map(TINY_GAMES.map(({ sweep, collection }) => [sweep, collection]));
      const held = await Promise.all(
        [...sweeps].map(([name, collection]) => this.holdActionFor(name, collection)),
      );
      await this.playGames();
      await Promise.all(held.map((checkSweep) => checkSweep()));
    } finally {
      await this.removeGames();
      for (const path of this.lost) await purgeUnit(this.store, path);
      await this.target.users.remove(this.uids);
      await this.target.forget();
    }
  }

  /** Also those that the host was never told of, such as the table of a workshop whose receipt it could not read. */
  private async removeGames(): Promise<void> {
    const [host = this.id] = this.uids;
    for (const { collection } of contracts) {
      const hosted = await allDocs(this.store, { collection, where: [["hosts", "array-contains", host]] });
      for (const { path } of hosted) this.made.add(path);
    }
    for (const path of this.made) await purgeUnit(this.store, path);
    this.made.clear();
  }

  /** Gives the result of a check that passed. */
  private async check<T>(check: string, work: () => Promise<T>): Promise<{ value: T } | undefined> {
    const { signal, onFinding } = this.options;
    try {
      signal.throwIfAborted();
      const value = await work();
      onFinding({ check, problem: null, remedy: null });
      return { value };
    } catch (error) {
      if (signal.aborted) throw new UserError("The doctor was interrupted, and has removed what it made.");
      const finding = findingOf(check, error);
      onFinding(this.target.kind === "server" ? { ...finding, remedy: MEND_SERVER } : finding);
      return undefined;
    }
  }

  private async from<T>(name: string, answer: Promise<T>, seconds = this.options.waitSeconds): Promise<T> {
    const late = setTimeout(seconds * 1000, undefined, { ref: false, signal: this.options.signal }).then(
      () => {
        throw new Fault(`The function ${name} did not answer in ${seconds} seconds.`, mendFunction(name));
      },
    );
    return Promise.race([answer, late]);
  }

  private async checkQueries(): Promise<void> {
    const queries = indexedQueries(contracts, this.id);
    await this.check(`${queries.length} queries and their indexes`, async () => {
      const answers = await Promise.allSettled(queries.map((query) => this.store.query(query)));
      const failures = answers.flatMap((answer) =>
        answer.status === "rejected" ? [answer.reason as Error] : [],
      );
      if (failures[0]) throw new Error(`${failures.length} failed. The first: ${failures[0].message}`);
    });
  }

  private async playGames(): Promise<void> {
    const signIn = async (...roles: Role[]): Promise<Transport> => {
      const phone = await this.target.signIn(...roles);
      this.uids.push(phone.uid);
      return phone;
    };
    const signedIn = await this.check("Sign-in and roles", async () => ({
      host: await signIn("host", "operator"),
      player: await signIn(),
      rival: await signIn(),
      stranger: await signIn(),
    }));
    if (!signedIn) return;
    const { rival, ...users } = signedIn.value;
    const clients = {
      host: new Client(users.host),
      player: new Client(users.player),
      rival: new Client(rival),
    };
    for (const game of TINY_GAMES) await this.play(game, clients, users);
  }

  private async play(
    game: TinyGame,
    clients: Pick<Players, "host" | "player" | "rival">,
    users: Users,
  ): Promise<void> {
    const { id, store } = this;
    const paths: string[] = [];
    const made = (path: string): void => void (paths.push(path), this.made.add(path));
    made(`${game.collection}/${id}`);
    const played = await this.check(`${game.name}: play`, () =>
      game.play({ ...clients, id, made, from: (name, answer) => this.from(name, answer) }, (receipt) =>
        this.from(game.onAction, resultOf(receipt)),
      ),
    );
    // Left alone, a stuck game could be moved on by the sweep.
    if (!played) return this.removeGames();
    await this.check(`${game.name}: who reads and writes what`, async () => {
      for (const path of paths) {
        const contract = required(
          contracts.find(({ collection }) => path.startsWith(`${collection}/`)),
          "contract",
        );
        const isPlayerIn = (await getDoc(store, `${path}/members/${users.player.uid}`)) !== undefined;
        await checkAccess(contract, path, users, isPlayerIn);
      }
    });
    await this.check(`${game.name}: deletion`, () =>
      this.from(game.onAction, resultOf(clients.host.game(game.collection, id).delete())),
    );
  }

  /**
   * Writes an action that is not pending, so that its event passes unused. The returned check makes it pending,
   * which wakes no trigger: only the sweep can then answer it.
   */
  private async holdActionFor(sweep: string, collection: string): Promise<() => Promise<unknown>> {
    const { store, target } = this;
    const unit = `${collection}/${this.id}-lost`;
    const path = `${unit}/actions/lost`;
    this.lost.push(unit);
    const data = {
      uid: this.id,
      type: "join",
      payload: { code: "NONE" },
      status: "held",
      createdAt: new Date(),
    };
    await store.commit([{ op: "create", path, data }]);
    return () =>
      this.check(`${sweep} makes up for a lost event`, async () => {
        await store.commit([{ op: "update", path, data: { status: "pending" } }]);
        const isSettled = async (): Promise<boolean> =>
          (await getDoc(store, path))?.data.status !== "pending";
        if (target.kind !== "project") {
          await target.fire(sweep, Date.now()).catch(({ message }: Error) => {
            throw new Fault(`${message}.`, mendFunction(sweep));
          });
        }
        const nextMinute = target.kind === "project" ? 60 : 0;
        await this.from(sweep, poll(sweep, isSettled), nextMinute + this.options.waitSeconds);
      });
  }
}
