import { compareText, required } from "../../core/index.js";
import { applyEvent } from "../clubUnit/applyEvent.js";
import { reopened } from "../clubUnit/catchUp.js";
import { everyoneAt, heldBy, isNpc, type Club } from "../club/club.js";
import type { Posting } from "../club/events.js";
import type { Footballer } from "../club/squadPlayer.js";
import { gradeOf, listingOf, shownRating } from "../views/playerViews.js";
import type { Listing } from "../views/schemas.js";
import { divisionAfter, type Division, type LeagueMoment, type LeagueChanges } from "../league/division.js";
import { foundFiller, nextStepOfDraw } from "../league/draw.js";
import { playMatchday } from "../league/matchday.js";
import { beginSeason } from "../league/promotion.js";
import { endSearch, nextSearch, pickTarget, type Search } from "../npc/buying.js";
import { answerOffer, nextToAnswer } from "../npc/selling.js";
import type { Birthplace } from "../club/founding.js";
import type { Phase } from "../world/viewSchemas.js";
import { leagueMoment } from "../world/world.js";
import { offersFor } from "../club/openOffers.js";
import { highestSuitor, inviteBid, SUITORS_ASKED } from "../npc/suitors.js";
import { isCalled, endCall } from "../transfers/auctions.js";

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
      return listingOf(holder, required(heldBy(holder, id), `player ${id}`));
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
  divisions: Division[] = [];
  private npcClubs: number;

  constructor(clubs: readonly Club[]) {
    this.byId = new Map(clubs.toSorted((a, b) => a.spot - b.spot).map((club) => [club.id, club]));
    this.npcClubs = clubs.filter(isNpc).length;
  }

  add(club: Club): void {
    const clubs = [...this.clubs, club].sort((a, b) => a.spot - b.spot);
    this.byId.clear();
    for (const one of clubs) this.byId.set(one.id, one);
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

  /** One of a tick's phases, as `phasesOf` lists them. After "clubs", each club's `papers` are those of this tick. */
  run(phase: Phase, now: Birthplace): void {
    const league = (): LeagueMoment => leagueMoment({ ...now, divisions: this.divisions.length }, now.tick);
    const phases: Record<Phase, () => void> = {
      build: () => undefined,
      clubs: () => this.clubs.forEach((club) => this.byId.set(club.id, reopened(club, { tick: now.tick }))),
      draw: () => this.placeClubs(league()),
      tables: () =>
        (this.divisions = this.divisions.map((division) => divisionAfter(division, { type: "closed" }))),
      promotion: () =>
        this.inEachDivision((division, i, all) => beginSeason(league(), division, all[i - 1], all[i + 1])),
      matches: () =>
        this.inEachDivision((division) => {
          const { events, postings } = playMatchday(
            league(),
            division,
            division.clubs.map(({ id }) => this.club(id)),
          );
          return {
            events: [{ type: "matchdayBegun", tick: now.tick, promoted: 0, relegated: 0 }, ...events],
            postings,
          };
        }),
      bids: () => this.makeBids(),
      answers: () => this.answerOffers(),
      auctions: () => this.callAuctions(),
    };
    phases[phase]();
  }

  /** In the order of the backend's queries, which break ties by id. */
  private strongestFirst(isWanted: (club: Club) => boolean): Club[] {
    const rated = this.clubs.filter(isWanted).map((club) => ({ club, rating: shownRating(club) }));
    return rated
      .sort((a, b) => b.rating - a.rating || compareText(b.club.id, a.club.id))
      .map(({ club }) => club);
  }

  private placeClubs(now: LeagueMoment): void {
    for (;;) {
      const waiting = this.strongestFirst((club) => !club.division);
      const [people, npcs] = [waiting.filter((club) => !isNpc(club)), waiting.filter(isNpc)];
      const step = nextStepOfDraw(now, { people, npcs, lowest: this.divisions.at(-1), unfilled: undefined });
      if (!step) return;
      for (const { number, event } of step.divisions)
        this.divisions[number - 1] = divisionAfter(this.divisions[number - 1], event);
      this.post(step.postings);
      for (let made = 0; made < step.newNpcs; made++) this.add(foundFiller(now, this.npcClubs++));
    }
  }

  private callAuctions(): void {
    const due = this.clubs.flatMap((holder) =>
      everyoneAt(holder)
        .filter((player) => isCalled(holder, player))
        .map((player) => ({ holderId: holder.id, player })),
    );
    for (const { holderId, player } of due.sort((a, b) => compareText(a.player.id, b.player.id))) {
      const highest = highestSuitor(this.club(holderId), player);
      const suitors = this.strongestFirst((club) => isNpc(club) && shownRating(club) <= highest);
      this.post(inviteBid(this.club(holderId), player.id, suitors.slice(0, SUITORS_ASKED)));
      const bidders = offersFor(this.club(holderId), player.id).map(({ buyer }) => this.club(buyer.id));
      this.post(endCall(this.club(holderId), player.id, bidders));
    }
  }

  private inEachDivision(rule: (division: Division, index: number, all: Division[]) => LeagueChanges): void {
    this.divisions = this.divisions.map((division, index, all) => {
      const { events, postings } = rule(division, index, all);
      this.post(postings);
      return events.reduce(divisionAfter, divisionAfter(division, { type: "stepBegun" }));
    });
  }

  private makeBids(): void {
    const index = new MemoryIndex(this.clubs, (id) => this.club(id));
    for (const id of this.byId.keys()) {
      for (let buyer = this.club(id); buyer.searchesLeft > 0; buyer = this.club(id)) {
        const search = nextSearch(buyer);
        const target = search && pickTarget(buyer, index.search(search));
        const postings = endSearch(buyer, target, target && this.club(target.holderId));
        this.post(postings);
        index.follow(postings);
      }
    }
  }

  private answerOffers(): void {
    for (const id of this.byId.keys()) {
      for (let offer = nextToAnswer(this.club(id)); offer; offer = nextToAnswer(this.club(id))) {
        this.post(answerOffer(this.club(id), this.club(offer.buyer.id), offer));
      }
    }
  }
}
