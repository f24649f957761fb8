import { ok, required, show, type Result } from "../../core/index.js";
import {
  Conflict,
  describeError,
  loaded,
  statePath,
  transact,
  UnreadableState,
  type Loaded,
  type Transaction,
  type Verdict,
} from "../../runtime/index.js";
import type { Club } from "../club/club.js";
import type { ClubEvent, Decision, LoggedClubEvent, Posting } from "../club/events.js";
import { clubUnit } from "../clubUnit/unit.js";
import { clubPath } from "../paths.js";
import { refuse } from "../refusals.js";
import { caughtUp, isBehind, tickClub, type WorldAt } from "./clubStore.js";

/** A club has had a later tick than the one that this transaction took for the world's. Reading again mends that. */
export class StaleTick extends Conflict {}

const MAY_BE_MISSED: readonly ClubEvent["type"][] = [
  "offerClosed",
  "counterWithdrawn",
  "otherClubRenamed",
  "placed",
  "seasonFinished",
];

/** Catching up can rewrite a club's whole player index, so only this many clubs do it in the batch's own commit. */
const CATCHING_UP_TOGETHER = 3;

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
  private catchingUp = 0;

  /** @param order Where this commit lies within the tick, which orders its news. */
  constructor(
    private readonly tx: Transaction,
    private readonly world: WorldAt,
    private readonly order = 0,
  ) {}

  /** The club as this transaction has left it so far; undefined if it is missing or damaged. */
  async open(clubId: string): Promise<Club | undefined> {
    await this.load([clubId]);
    return this.opened.get(clubId)?.club;
  }

  /** Those of these clubs that can be read, in one request. */
  async openAll(clubIds: readonly string[]): Promise<Club[]> {
    await this.load(clubIds);
    return clubIds.flatMap((id) => this.opened.get(id)?.club ?? []);
  }

  get damagedClubs(): string[] {
    return [...this.damaged];
  }

  isDamaged(clubId: string): boolean {
    return this.damaged.has(clubId);
  }

  /** A damaged club misses its posting. Rules name one only where it can do without, such as to end an offer. */
  async post(postings: readonly Posting[]): Promise<void> {
    await this.load(postings.map(({ clubId }) => clubId));
    for (const { clubId, event } of postings) {
      const open = this.opened.get(clubId);
      if (!open && MAY_BE_MISSED.includes(event.type)) continue;
      this.record(required(open, `club ${clubId}`), event);
    }
  }

  /** Writes every club that has had a posting. Call it once. */
  save(): void {
    for (const open of this.opened.values()) {
      if (open && open.events.length > 1) this.tx.save(open.stored, open.club, open.events);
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
        this.opened.set(id, await this.upToDate(loaded(clubUnit, clubPath(this.world.id, id), docs[index])));
      } catch (error) {
        if (!(error instanceof UnreadableState)) throw error;
        this.tx.env.log("error", "club-unreadable", describeError(error));
        this.opened.set(id, undefined);
        this.damaged.add(id);
      }
    }
  }

  private async upToDate(read: OpenClub["stored"]): Promise<OpenClub | undefined> {
    let stored = read;
    if (isBehind(read, this.world) && ++this.catchingUp > CATCHING_UP_TOGETHER) {
      await transact(this.tx.env, async (tx) => tickClub(tx, await tx.load(clubUnit, read.path), this.world));
      stored = await this.tx.load(clubUnit, read.path);
    }
    if (!stored.state) return undefined;
    if (stored.state.tick > this.world.tick)
      throw new StaleTick(`${stored.path} is past tick ${this.world.tick}`);
    const open = { stored, club: stored.state, events: [] };
    this.record(open, caughtUp(stored.state, this.world, this.order));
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
        "A club that this move needs cannot be read at the moment. Tell the world's operator.",
        { clubId },
      )
    : refuse("no-such-club", `There is no club ${show(clubId)}.`, { clubId });
}

/** Posts what a rule has decided, saves the clubs, and gives the sender's answer. */
export async function carryOut(
  batch: ClubBatch,
  decision: Result<Decision | readonly Posting[]>,
): Promise<Verdict> {
  if (!decision.ok) return decision;
  const { postings, answer } = "postings" in decision.value ? decision.value : { postings: decision.value };
  await batch.post(postings);
  batch.save();
  return answer ?? ok(undefined);
}
