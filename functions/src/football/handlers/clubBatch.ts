import { ok, required, show, type Result } from "../../core/index.js";
import {
  describeError,
  loaded,
  statePath,
  type Transaction,
  UnreadableState,
  type Loaded,
} from "../../runtime/index.js";
import type { Club } from "../club/club.js";
import type { LoggedClubEvent, Posting } from "../club/events.js";
import { clubUnit } from "../club/unit.js";
import { clubPath } from "../paths.js";
import { refuse } from "../refusals.js";
import { saveClub } from "./clubStore.js";

/** A club has had a later tick than the one that this transaction took for the world's. */
export class StaleTick extends Error {}

interface OpenClub {
  readonly stored: Loaded<Club, LoggedClubEvent>;
  club: Club;
  readonly events: LoggedClubEvent[];
}

/**
 * The clubs of one transaction. Each is brought up to the world's tick as it is opened, so a player who moves
 * between a ticked club and an unticked one has that tick once.
 */
export class ClubBatch {
  /** Undefined for a club that is missing or damaged. */
  private readonly opened = new Map<string, OpenClub | undefined>();
  private readonly damaged = new Set<string>();

  constructor(
    private readonly tx: Transaction,
    private readonly world: { readonly id: string; readonly tick: number },
  ) {}

  /** The club as this transaction has left it so far; undefined if it is missing or damaged. */
  async open(clubId: string): Promise<Club | undefined> {
    await this.load([clubId]);
    return this.opened.get(clubId)?.club;
  }

  isDamaged(clubId: string): boolean {
    return this.damaged.has(clubId);
  }

  /** A damaged club misses its posting. Rules name one only to end an offer, which it will let expire by itself. */
  async post(postings: readonly Posting[]): Promise<void> {
    await this.load(postings.map(({ clubId }) => clubId));
    for (const { clubId, event } of postings) {
      const open = this.opened.get(clubId);
      if (!open && event.type === "offerClosed") continue;
      this.record(required(open, `club ${clubId}`), event);
    }
  }

  /** Writes every club that has had a posting. Call it once. */
  save(): void {
    for (const open of this.opened.values()) {
      if (open && open.events.length > 1) saveClub(this.tx, open.stored, open.club, open.events);
    }
  }

  private record(open: OpenClub, event: LoggedClubEvent): void {
    open.club = clubUnit.evolve(open.club, event);
    open.events.push(event);
  }

  private async load(clubIds: readonly string[]): Promise<void> {
    const wanted = [...new Set(clubIds)].filter((id) => !this.opened.has(id));
    if (wanted.length === 0) return;
    const docs = await this.tx.getAll(wanted.map((id) => statePath(clubPath(this.world.id, id))));
    for (const [index, id] of wanted.entries()) {
      try {
        this.opened.set(id, this.caughtUp(loaded(clubUnit, clubPath(this.world.id, id), docs[index])));
      } catch (error) {
        if (!(error instanceof UnreadableState)) throw error;
        this.tx.env.log("error", "club-unreadable", describeError(error));
        this.opened.set(id, undefined);
        this.damaged.add(id);
      }
    }
  }

  private caughtUp(stored: OpenClub["stored"]): OpenClub | undefined {
    if (!stored.state) return undefined;
    if (stored.state.tick > this.world.tick)
      throw new StaleTick(`${stored.path} is past tick ${this.world.tick}`);
    const open = { stored, club: stored.state, events: [] };
    this.record(open, { type: "caughtUp", tick: this.world.tick });
    return open;
  }
}

/** A club that a move cannot do without. */
export async function needClub(batch: ClubBatch, clubId: string): Promise<Result<Club>> {
  const club = await batch.open(clubId);
  if (club) return ok(club);
  return batch.isDamaged(clubId)
    ? refuse(
        "club-unavailable",
        `Club ${show(clubId)} cannot be read at the moment. Tell the world's operator.`,
      )
    : refuse("no-such-club", `There is no club ${show(clubId)}.`);
}
