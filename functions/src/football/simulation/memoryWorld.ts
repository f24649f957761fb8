import { required } from "../../core/index.js";
import { applyEvent } from "../club/applyEvent.js";
import { beginStep } from "../club/catchUp.js";
import type { Club } from "../club/club.js";
import { post, type Posting } from "../club/events.js";
import { answerOffer, nextToAnswer } from "../npc/answer.js";
import { approach } from "../npc/approach.js";
import { nextSearch } from "../npc/search.js";
import { pickTarget } from "../npc/target.js";
import { MemoryIndex } from "./memoryIndex.js";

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
