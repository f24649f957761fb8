// The seats that the engine keeps for a game which has none of its own, and the actions that change them.
import { z } from "zod";
import type { Move } from "./contract.js";
import { idSchema } from "./ids.js";
import { joinCodeFor, memberSchema } from "./membership.js";
import { show } from "./problems.js";
import { ok, refuser, type commonRefusals, type Result } from "./result.js";
import { seatActions, BOT_UID, withNewCode } from "./seating.js";

// A field that is absent here is false or none.
const playerSchema = z.object({
  uid: z.string(),
  seat: z.string(),
  name: z.string().nullable(),
  away: z
    .literal(true)
    .optional()
    .describe("They were awaited when a deadline fell, and have not moved since"),
  isBot: z.literal(true).optional(),
  rejoinCode: z.string().optional(),
});
export type Player = z.infer<typeof playerSchema>;

export const rosterSchema = z.object({
  id: z.string(),
  seed: z.string(),
  hosts: z.array(z.string()),
  players: z.array(playerSchema),
  /** A seat's id is never dealt twice, or a newcomer could read the private views of someone who left. */
  seatsDealt: z.number(),
  joinCode: z.string(),
  /** Null in a game that players create: it has no hosts, since a host reads everyone's private views. */
  hostCode: z.string().nullable(),
  pausedAt: z.number().optional(),
  /** In a game with bots, the time of the latest input. They move at once after it. */
  botsAt: z.number().optional(),
});
export type Roster = z.infer<typeof rosterSchema>;

export const rosterViews = {
  members: { id: "{uid}", audience: "self", about: "A user's role and seat.", schema: memberSchema },
  roster: {
    id: "current",
    audience: "members",
    about: "The players, and the code that admits more.",
    schema: z.object({
      joinCode: z.string(),
      players: z.array(playerSchema.omit({ uid: true, rejoinCode: true })),
      paused: z.literal(true).optional(),
    }),
  },
} as const;

export const hostingViews = {
  hosting: {
    id: "current",
    audience: "hosts",
    about: "The codes that only hosts may know, and whom the game waits for.",
    schema: z.object({
      hostCode: z.string().nullable(),
      rejoinCodes: z.record(z.string(), z.string()).optional().describe("By seat, until they are used"),
      awaited: z.array(z.string()).optional().describe("Seats"),
    }),
  },
} as const;

export const createdSchema = z.object({
  joinCode: z.string(),
  hostCode: z.string().nullable(),
  seat: z.string().nullable().describe("The creator's, in a game that players create"),
});

const nothing = z.strictObject({});

export const rosterActions = {
  join: seatActions.join,
  leave: { by: "player", byEngine: true, about: "Gives up one's seat.", payload: nothing },
} as const;

export const hostingActions = {
  changeCode: seatActions.changeCode,
  issueRejoinCode: seatActions.issueRejoinCode,
  removePlayer: {
    by: "host",
    byEngine: true,
    about: "Frees a seat, and replaces the join code so that its player cannot come straight back.",
    payload: z.strictObject({ seat: idSchema }),
  },
  pause: { by: "host", byEngine: true, about: "Stops the clock and the players.", payload: nothing },
  resume: { by: "host", byEngine: true, about: "Goes on, with the time that was left.", payload: nothing },
  seatBot: {
    by: "host",
    byEngine: true,
    about: "Puts a bot in a free seat, or in a player's. A rejoin code gives that seat back to a person.",
    payload: z.strictObject({ seat: idSchema.optional() }),
  },
} as const;

export type RosterMove = Move<Omit<typeof rosterActions & typeof hostingActions, keyof typeof seatActions>>;

export const rosterRefusals = {
  full: "Every seat is taken.",
  "no-such-seat": "Nobody has this seat.",
  "no-bots": "This game has no bot.",
  paused: "The host has paused the game.",
} as const;
const refuse = refuser<typeof rosterRefusals & typeof commonRefusals>();

export interface RosterChange {
  readonly roster: Roster;
  readonly joined?: Player;
  readonly left?: Player;
  /** The time that a pause has taken from the players. */
  readonly lostMs?: number;
}

const BOT = { uid: BOT_UID, isBot: true } as const;

function seated(roster: Roster, who: Omit<Player, "seat">): RosterChange {
  const joined = { ...who, seat: `p${roster.seatsDealt + 1}` };
  return {
    roster: { ...roster, players: [...roster.players, joined], seatsDealt: roster.seatsDealt + 1 },
    joined,
  };
}

export function newRoster(unit: { id: string; seed: string }, creator: string, hosted: boolean): Roster {
  const joinCode = joinCodeFor(unit.seed, "players");
  const empty = { ...unit, hosts: [], players: [], seatsDealt: 0, joinCode, hostCode: null };
  return hosted
    ? { ...empty, hosts: [creator], hostCode: joinCodeFor(unit.seed, "hosts") }
    : seated(empty, { uid: creator, name: null }).roster;
}

export function withPlayer(roster: Roster, player: Player): Roster {
  return { ...roster, players: roster.players.map((one) => (one.seat === player.seat ? player : one)) };
}

export function ifFree(roster: Roster, seats: number, who: Omit<Player, "seat">): Result<RosterChange> {
  return roster.players.length < seats
    ? ok(seated(roster, who))
    : refuse("full", `All ${seats} seats are taken.`, { seats });
}

export function findPlayer({ players }: Roster, named: string): Result<Player> {
  const player = players.find(({ seat }) => seat === named);
  return player ? ok(player) : refuse("no-such-seat", `Nobody has the seat ${show(named)}.`);
}

function unseated(roster: Roster, left: Player | undefined): RosterChange {
  return { roster: { ...roster, players: roster.players.filter((player) => player !== left) }, left };
}

export function changeRoster(
  roster: Roster,
  move: RosterMove,
  { seats, hasBot }: { seats: number; hasBot: boolean },
): Result<RosterChange> {
  const atSeat = (named: string, change: (player: Player) => RosterChange): Result<RosterChange> => {
    const player = findPlayer(roster, named);
    return player.ok ? ok(change(player.value)) : player;
  };
  switch (move.type) {
    case "leave":
      return ok(
        unseated(
          roster,
          roster.players.find(({ uid }) => uid === move.uid),
        ),
      );
    case "removePlayer":
      return atSeat(move.payload.seat, (player) => unseated(withNewCode(roster), player));
    case "seatBot":
      if (!hasBot) return refuse("no-bots", "This game has no bot.");
      if (move.payload.seat === undefined) return ifFree(roster, seats, { ...BOT, name: null });
      return atSeat(move.payload.seat, ({ seat, name }) => ({
        roster: withPlayer(roster, { ...BOT, seat, name }),
      }));
    case "pause":
      return ok({ roster: { ...roster, pausedAt: roster.pausedAt ?? move.at } });
    case "resume":
      return ok({
        roster: { ...roster, pausedAt: undefined },
        lostMs: move.now - (roster.pausedAt ?? move.now),
      });
  }
}
