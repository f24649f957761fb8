import { z } from "zod";
import { formSchema } from "../league/form.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { tacticsSchema } from "../match/index.js";
import { nationSchema } from "../names/nation.js";
import { settingsSchema } from "../settings/settings.js";
import { managerSchema } from "../staff/clubManager.js";
import { stadiumSchema } from "../staff/stadium.js";
import { coachSchema, scoutSchema } from "../staff/staff.js";
import { offerSchema, type ClubRef } from "../transfers/offer.js";
import { kitSchema } from "./kit.js";
import { filedPaperSchema, type Paper } from "./paperwork.js";
import { footballerSchema, squadPlayerSchema, type SquadPlayer } from "./squadPlayer.js";

/** A club's whole state. It carries its world's seed and settings, so it can catch up and replay by itself. */
export const clubSchema = z.object({
  id: z.string(),
  worldId: z.string(),
  seed: z.string(),
  settings: settingsSchema,
  /** The last tick that it has had. */
  tick: z.int(),
  spot: z.int(),

  name: z.string(),
  nameKey: z.string(),
  nation: nationSchema,
  kit: kitSchema,
  foundedTick: z.int(),
  /** A user's id, or null at an NPC club. */
  chairman: z.string().nullable(),
  manager: managerSchema.nullable(),
  /** Its team rating at founding, which sponsors and youth intake go by. */
  strength: z.number(),
  stadium: stadiumSchema,
  coaches: z.array(coachSchema),
  scouts: z.array(scoutSchema),

  cash: z.int(),
  players: z.array(squadPlayerSchema),
  /** Players it let go. Each waits with his last club, so no one document holds every free agent. */
  freeAgents: z.array(footballerSchema),
  /** Open offers, made and received. */
  offers: z.array(offerSchema),
  signingsThisSeason: z.int(),
  /** Searches of the player index that an NPC club has yet to make this week. */
  searchesLeft: z.int(),

  /** What its latest step put on record. Older papers live on as views. */
  papers: z.array(filedPaperSchema),
  papersFiled: z.int(),
  playersRaised: z.int(),

  /** The version of the rules that it plays by. A club that has had no step since version 1 has none. */
  rules: z.int().optional(),
  /** Where its latest step lies within its tick, which orders the news. */
  order: z.number().optional(),
  /** The numbers of the messages that its chairman has yet to read. */
  unread: z.array(z.int()).optional(),
  readUpTo: z.int().optional(),
  /** A club's id for each bid to this one that was withdrawn this week. */
  withdrawnBy: z.array(z.string()).optional(),
  /** Whoever joins with it takes the chair. */
  rejoinCode: z.string().nullable().optional(),

  /** Null, or left out, while it has no place in a league. */
  division: z.int().nullable().optional(),
  form: formSchema.optional(),
  /** Left out, the manager picks the side. */
  tactics: tacticsSchema.optional(),
});
export type Club = z.infer<typeof clubSchema>;

/**
 * Version 2 added warnings, unread counts, a limit on withdrawn bids and distinct names for youth players. The
 * steps that a log holds from version 1 are replayed without them.
 */
export const CLUB_RULES = 2;

export const hasRules = (club: Club, version: number): boolean => (club.rules ?? 1) >= version;

export const isNpc = (club: Club): boolean => club.chairman === null;

export const refOf = ({ id, name }: Club): ClubRef => ({ id, name });

export function playerOf(club: Club, playerId: string): SquadPlayer | undefined {
  return club.players.find(({ id }) => id === playerId);
}

export function withPlayerChanged(club: Club, playerId: string, change: Partial<SquadPlayer>): Club {
  const players = club.players.map((player) => (player.id === playerId ? { ...player, ...change } : player));
  return { ...club, players };
}

export function withoutPlayer(club: Club, playerId: string): Club {
  return { ...club, players: club.players.filter(({ id }) => id !== playerId) };
}

export function file(club: Club, ...papers: Paper[]): Club {
  const filed = papers.map((paper, index) => ({
    number: club.papersFiled + index + 1,
    tick: club.tick,
    paper,
    ...(paper.kind === "story" && club.order !== undefined && { order: club.order }),
  }));
  const after = { ...club, papers: [...club.papers, ...filed], papersFiled: club.papersFiled + filed.length };
  const messages = filed.filter(({ paper }) => paper.kind === "message").map(({ number }) => number);
  if (messages.length === 0 || isNpc(club) || !hasRules(club, 2)) return after;
  return { ...after, unread: [...(club.unread ?? []), ...messages].slice(-FOOTBALL_LIMITS.unreadCounted) };
}

/** Whether he is in its squad, or a free agent who last played for it. */
export function holds(club: Club, playerId: string): boolean {
  return [...club.players, ...club.freeAgents].some(({ id }) => id === playerId);
}
