// Clubs for tests of the pure rules.
import { applyEvent } from "../../functions/src/football/clubUnit/applyEvent.js";
import type { Club } from "../../functions/src/football/club/club.js";
import type { Posting } from "../../functions/src/football/club/events.js";
import { foundClub, foundNpcClub } from "../../functions/src/football/club/founding.js";
import type { SquadPlayer } from "../../functions/src/football/club/squadPlayer.js";
import { settingsSchema } from "../../functions/src/football/settings/settings.js";

export const KIT = { primary: "#003da5", secondary: "#ffffff" };

/** The tick that opens a week, counted on across seasons. */
export const tickOf = (week: number) => (week - 1) * 3 + 1;

export function birthplace({ week = 1, seed = "test", settings = {} } = {}) {
  return { id: "w", seed, settings: settingsSchema.parse(settings), tick: tickOf(week) };
}

export function personsClub(id: string, changes: Partial<Club> = {}, world = birthplace()): Club {
  const founder = {
    id,
    name: `Club ${id}`,
    nameKey: id,
    nation: "England",
    kit: KIT,
    chairman: `user-${id}`,
  } as const;
  return { ...foundClub(world, founder), papers: [], ...changes };
}

/** An NPC club of the usual strength. */
export function npcClub(index: number, changes: Partial<Club> = {}, world = birthplace()): Club {
  const { manager } = foundNpcClub(world, index);
  return personsClub(`npc${index}`, { chairman: null, manager, ...changes }, world);
}

/** Someone whom any of these clubs can spare, and any has room for. */
export function winger(club: Club, rank = 0): SquadPlayer {
  return club.players.filter(({ position }) => position === "W").sort((a, b) => b.overall - a.overall)[rank];
}

export function after(club: Club, postings: readonly Posting[]): Club {
  return postings
    .filter(({ clubId }) => clubId === club.id)
    .reduce((now, { event }) => applyEvent(now, event), club);
}

export function valueOf(result) {
  if (!result.ok) throw new Error(result.refusal.message);
  return result.value;
}

export const papersOf = (club: Club, kind: string): any[] =>
  club.papers.map(({ paper }) => paper).filter((paper) => paper.kind === kind);

export const messagesOf = (club: Club): string[] => papersOf(club, "message").map(({ text }) => text);
