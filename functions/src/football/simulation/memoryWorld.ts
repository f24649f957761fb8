import { required } from "../../core/index.js";
import { applyEvent } from "../club/applyEvent.js";
import { beginStep } from "../club/catchUp.js";
import type { Club } from "../club/club.js";
import { post, type Posting } from "../club/events.js";
import type { Footballer } from "../club/squadPlayer.js";
import { gradeOf, listingOf } from "../club/views/playerViews.js";
import type { Listing } from "../club/views/schemas.js";
import { approach, nextSearch, pickTarget, type Search } from "../npc/buying.js";
import { answerOffer, nextToAnswer } from "../npc/selling.js";

const everyoneAt = (club: Club): Footballer[] => [...club.players, ...club.freeAgents];

/** The player index for one round of bids, in which players may change clubs but not position or grade. */
class MemoryIndex {
  private readonly shelves = new Map<string, Footballer[]>();
  private readonly holders = new Map<string, string>();

  constructor(
    clubs: readonly Club[],
    private readonly clubById: (id: string) => Club,
  ) {
    for (const club of clubs) {
      for (const player of everyoneAt(club)) {
        this.shelf(player.position, gradeOf(player.overall)).push(player);
        this.holders.set(player.id, club.id);
      }
    }
    for (const shelf of this.shelves.values()) shelf.sort((a, b) => a.spot - b.spot);
  }

  search({ position, grade, fromKey, size }: Search): Listing[] {
    const shelf = this.shelf(position, grade);
    const start = Math.max(
      0,
      shelf.findIndex(({ spot }) => spot >= fromKey),
    );
    const found = [...shelf.slice(start, start + size), ...shelf.slice(0, Math.min(start, size))].slice(
      0,
      size,
    );
    return found.map(({ id }) => {
      const holder = this.clubById(required(this.holders.get(id), `holder of ${id}`));
      return listingOf(
        holder,
        required(
          everyoneAt(holder).find((player) => player.id === id),
          `player ${id}`,
        ),
      );
    });
  }

  follow(postings: readonly Posting[]): void {
    for (const { clubId, event } of postings)
      if (event.type === "signed") this.holders.set(event.player.id, clubId);
  }

  private shelf(position: string, grade: number): Footballer[] {
    const key = `${position}${grade}`;
    const shelf = this.shelves.get(key) ?? [];
    this.shelves.set(key, shelf);
    return shelf;
  }
}

/** A world without a store: the same rules, in the order in which a backend with one shard would run them. */
export class MemoryWorld {
  private readonly byId: Map<string, Club>;

  constructor(clubs: readonly Club[]) {
    this.byId = new Map(clubs.toSorted((a, b) => a.spot - b.spot).map((club) => [club.id, club]));
  }

  get clubs(): Club[] {
    return [...this.byId.values()];
  }

  club(id: string): Club {
    return required(this.byId.get(id), `club ${id}`);
  }

  post(postings: readonly Posting[]): void {
    for (const { clubId, event } of postings) this.byId.set(clubId, applyEvent(this.club(clubId), event));
  }

  /** Afterwards each club's `papers` are those filed since this call began. */
  tickClubs(tick: number): void {
    for (const club of this.clubs) this.byId.set(club.id, beginStep(club, tick));
  }

  makeBids(): void {
    const index = new MemoryIndex(this.clubs, (id) => this.club(id));
    for (const id of this.byId.keys()) {
      for (let buyer = this.club(id); buyer.searchesLeft > 0; buyer = this.club(id)) {
        const search = nextSearch(buyer);
        const target = search && pickTarget(buyer, index.search(search));
        const postings = target ? approach(buyer, this.club(target.holderId), target.id) : [];
        this.post([...postings, post(buyer, { type: "searched" })]);
        index.follow(postings);
      }
    }
  }

  answerOffers(): void {
    for (const id of this.byId.keys()) {
      for (let offer = nextToAnswer(this.club(id)); offer; offer = nextToAnswer(this.club(id))) {
        this.post(answerOffer(this.club(id), this.club(offer.buyer.id), offer));
      }
    }
  }
}
