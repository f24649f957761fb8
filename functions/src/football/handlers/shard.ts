import {
  describeError,
  isPermanent,
  loaded,
  parentOf,
  transact,
  Transaction,
  UnreadableState,
  type Doc,
  type Env,
  type Loaded,
} from "../../runtime/index.js";
import type { Club } from "../club/club.js";
import type { LoggedClubEvent } from "../club/events.js";
import { clubUnit } from "../clubUnit/unit.js";
import type { Job, Tally } from "../world/phases.js";
import { ClubBatch, StaleTick } from "./clubBatch.js";
import { shardQuery, type WorldAt } from "./clubStore.js";

export type StoredClub = Loaded<Club, LoggedClubEvent> & { readonly state: Club };

/** Clubs in memory at a time, whatever the size of the shard. */
const PAGE_SIZE = 50;

/** Fewer crashes than this cannot show whether the fault lies in the clubs or in the code. */
const CRASHES_TO_HALT = 2;

/** One job's walk through its clubs. A club that is damaged is noted and left out, and catches up once repaired. */
export class Shard {
  private clubs = 0;
  private readonly damaged = new Set<string>();
  private readonly crashes: unknown[] = [];

  constructor(
    readonly env: Env,
    readonly world: WorldAt,
    /** Where its phase lies within the tick. */
    private readonly order: number,
  ) {}

  async *pages({ shard, shards }: Job): AsyncGenerator<StoredClub[]> {
    const query = { ...shardQuery(this.world.id, shard, shards), limit: PAGE_SIZE };
    for (let after: Doc | undefined; ;) {
      const docs = await new Transaction(this.env).query(query, after);
      this.clubs += docs.length;
      yield docs.flatMap((doc) => this.read(doc));
      if (docs.length < PAGE_SIZE) return;
      after = docs.at(-1);
    }
  }

  /** Does one club's part, which may take several transactions. */
  async serve(clubId: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      // The world has moved on, so this is a late second run of a job that is done.
      if (error instanceof StaleTick) return;
      if (!isPermanent(error)) throw error;
      this.leaveOut(clubId, error);
    }
  }

  /** Repeats a transaction over a club, and whichever others it names, for as long as it has something to do. */
  async repeat(
    clubId: string,
    step: (club: Club, batch: ClubBatch, tx: Transaction) => Promise<boolean>,
  ): Promise<void> {
    const once = async (tx: Transaction): Promise<boolean> => {
      const batch = new ClubBatch(tx, this.world, this.order);
      const club = await batch.open(clubId);
      const hasMore = club !== undefined && (await step(club, batch, tx));
      batch.save();
      return hasMore;
    };
    await this.serve(clubId, async () => {
      for (let hasMore = true; hasMore;) hasMore = await transact(this.env, once);
    });
  }

  /** Throws if the rules crashed at most clubs: that is no damaged club but a failed tick, which halts the world. */
  tally(): Tally {
    if (this.crashes.length >= CRASHES_TO_HALT && this.crashes.length * 2 > this.clubs) throw this.crashes[0];
    return { clubs: this.clubs, damagedClubs: [...this.damaged] };
  }

  private read(doc: Doc): StoredClub[] {
    const path = parentOf(doc.path);
    try {
      return [loaded(clubUnit, path, doc) as StoredClub];
    } catch (error) {
      this.leaveOut(path.slice(path.lastIndexOf("/") + 1), error);
      return [];
    }
  }

  private leaveOut(clubId: string, error: unknown): void {
    this.env.log("error", "club-left-out", { worldId: this.world.id, clubId, ...describeError(error) });
    this.damaged.add(clubId);
    if (!(error instanceof UnreadableState)) this.crashes.push(error);
  }
}
