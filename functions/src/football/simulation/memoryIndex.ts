import { required } from "../../core/index.js";
import type { Club } from "../club/club.js";
import type { Posting } from "../club/events.js";
import type { Footballer } from "../club/squadPlayer.js";
import { gradeOf, listingOf } from "../club/views/playerViews.js";
import type { Listing } from "../club/views/schemas.js";
import type { Search } from "../npc/search.js";

const everyoneAt = (club: Club): Footballer[] => [...club.players, ...club.freeAgents];

/** The player index for one round of bids, in which players may change clubs but not position or grade. */
export class MemoryIndex {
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

  search({ position, grade, fromSpot, size }: Search): Listing[] {
    const shelf = this.shelf(position, grade);
    const start = Math.max(
      0,
      shelf.findIndex(({ spot }) => spot >= fromSpot),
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
