import { compareText, required } from "../../core/index.js";
import { applyEvent } from "../club/applyEvent.js";
import { beginStep } from "../club/catchUp.js";
import type { Club } from "../club/club.js";
import { post, type Posting } from "../club/events.js";
import type { Footballer } from "../club/squadPlayer.js";
import { gradeOf, listingOf, shownRating } from "../club/views/playerViews.js";
import type { Listing } from "../club/views/schemas.js";
import { divisionAfter, type Division, type LeagueMoment, type LeagueStep } from "../league/division.js";
import { drawPlaces } from "../league/draw.js";
import { playMatchday } from "../league/matchday.js";
import { beginSeason } from "../league/promotion.js";
import type { MatchResult } from "../league/schemas.js";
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
  private divisions: Division[] = [];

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
    for (const club of this.clubs) this.byId.set(club.id, beginStep(club, { tick }));
  }

  placeClubs(now: LeagueMoment): void {
    for (let opened = true; opened;) {
      // In the order of the backend's query, which breaks ties by id.
      const waiting = this.clubs
        .filter((club) => !club.division)
        .sort((a, b) => shownRating(b) - shownRating(a) || compareText(b.id, a.id));
      const draw = drawPlaces(now, this.divisions.at(-1), waiting);
      this.divisions.push(...draw.opened);
      this.post(draw.postings);
      opened = draw.opened.length > 0;
    }
  }

  beginSeason(now: LeagueMoment): void {
    const closed = this.divisions.map((division) => divisionAfter(division, { type: "closed" }));
    this.divisions = closed.map((division, index) =>
      this.after(division, beginSeason(now, division, closed[index - 1], closed[index + 1])),
    );
  }

  playMatches(now: LeagueMoment): MatchResult[] {
    this.divisions = this.divisions.map((division) =>
      this.after(
        division,
        playMatchday(
          now,
          division,
          division.clubs.map(({ id }) => this.club(id)),
        ),
      ),
    );
    return this.divisions.flatMap(({ results }) => results);
  }

  private after(division: Division, { events, postings }: LeagueStep): Division {
    this.post(postings);
    return events.reduce(divisionAfter, divisionAfter(division, { type: "stepBegun" }));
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
