import { z } from "zod";
import { formSchema } from "./form.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { tacticsSchema } from "../match/index.js";
import { nationSchema } from "../names/nation.js";
import { settingsSchema } from "../settings/settings.js";
import { managerSchema } from "../staff/clubManager.js";
import { stadiumSchema } from "../staff/stadium.js";
import { coachSchema, scoutSchema } from "../staff/staff.js";
import { offerSchema, type ClubRef } from "./offer.js";
import { kitSchema } from "./kit.js";
import { filedPaperSchema, type Paper } from "./paperwork.js";
import { footballerSchema, squadPlayerSchema, type Footballer, type SquadPlayer } from "./squadPlayer.js";
import { weeksPassed } from "../clock/calendar.js";

export const trainingSchema = z
  .enum(["defence", "midfield", "attack", "skills", "rest"])
  .describe("A line to drill for the next match; skills, which count at the season's end; or rest");
export type Training = z.infer<typeof trainingSchema>;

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
  /** Its team rating at founding. */
  strength: z.number(),
  /** On the scale of team ratings. Sponsors, crowds and youth intake go by it, and league results move it. */
  following: z.number(),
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

  /** What its latest commit put on record. Older papers live on as views. */
  papers: z.array(filedPaperSchema),
  papersFiled: z.int(),
  playersRaised: z.int(),

  /** Where its latest commit lies within its tick, which orders the news. */
  order: z.number(),
  /** The numbers of the messages that its chairman has yet to read. */
  unread: z.array(z.int()),
  readUpTo: z.int(),
  /** Another club's id for each bid or price that it took back from this one this week. */
  withdrawnBy: z.array(z.string()),
  /** Whoever joins with it takes the chair. */
  rejoinCode: z.string().nullable(),
  /** Null while it has no place in a league. */
  division: z.int().nullable(),
  form: formSchema,
  /** Null while the manager picks the side. */
  tactics: tacticsSchema.nullable(),
  /** The chairman's latest choice, and the week (in `weeksPassed`) that it is for. */
  training: z.object({ focus: trainingSchema, week: z.int() }).nullable(),
  /** This season's weeks of skills training. */
  skillWeeks: z.int(),
  /** Pounds of value that this season's deals with people have brought it: see transfers/gifts.ts. */
  gained: z.int(),
  /** How many weeks in a row have opened with it in debt. */
  debtWeeks: z.int(),
  /** A tick in the week of its chairman's latest move. */
  seenTick: z.int(),
});
export type Club = z.infer<typeof clubSchema>;

/** Of a club that has yet to play, or to hear from anyone. */
export const BLANK_SLATE = {
  order: 0,
  unread: [],
  readUpTo: 0,
  withdrawnBy: [],
  rejoinCode: null,
  division: null,
  form: [],
  tactics: null,
  training: null,
  skillWeeks: 0,
  gained: 0,
  debtWeeks: 0,
} satisfies Partial<Club>;

export const isNpc = (club: Club): boolean => club.chairman === null;

export const weeksUnseen = (club: Club): number =>
  weeksPassed(club) - weeksPassed({ tick: club.seenTick, settings: club.settings });

/** Whether a caretaker stands in for its chairman. */
export const isAway = (club: Club): boolean =>
  !isNpc(club) && weeksUnseen(club) >= club.settings.squad.awayWeeks;

/** @param week In `weeksPassed`. */
export const trainingFor = ({ training }: Club, week: number): Training | null =>
  training?.week === week ? training.focus : null;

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
    ...(paper.kind === "story" && { order: club.order }),
  }));
  const after = { ...club, papers: [...club.papers, ...filed], papersFiled: club.papersFiled + filed.length };
  const messages = filed.filter(({ paper }) => paper.kind === "message").map(({ number }) => number);
  if (messages.length === 0 || isNpc(club)) return after;
  return { ...after, unread: [...club.unread, ...messages].slice(-FOOTBALL_LIMITS.unreadCounted) };
}

/** Its squad, and the free agents who last played for it. */
export const everyoneAt = (club: Club): (SquadPlayer | Footballer)[] => [...club.players, ...club.freeAgents];

export const heldBy = (club: Club, playerId: string): SquadPlayer | Footballer | undefined =>
  playerOf(club, playerId) ?? club.freeAgents.find(({ id }) => id === playerId);
