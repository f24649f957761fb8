// Who is in a game that `defineGame` seats, and the actions that change it.
import { z } from "zod";
import type { Move } from "./contract.js";
import { nameSchema } from "./ids.js";
import type { Data } from "./input.js";
import { joinCodeFor, memberSchema, typedCodeSchema, withHost } from "./membership.js";
import { show } from "./problems.js";
import { ok, refuser, type commonRefusals, type Result } from "./result.js";

const playerSchema = z.object({ uid: z.string(), seat: z.string(), name: z.string().nullable() });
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
});
export type Roster = z.infer<typeof rosterSchema>;

export const rosterViews = {
  members: { id: "{uid}", audience: "self", about: "A user's role and seat.", schema: memberSchema },
  roster: {
    id: "current",
    audience: "members",
    about: "The players, and the code that admits more.",
    schema: z.object({ joinCode: z.string(), players: z.array(playerSchema.omit({ uid: true })) }),
  },
} as const;

export const hostingViews = {
  hosting: {
    id: "current",
    audience: "hosts",
    about: "The code that admits more hosts.",
    schema: z.object({ hostCode: z.string().nullable() }),
  },
} as const;

export const createdSchema = z.object({
  joinCode: z.string(),
  hostCode: z.string().nullable(),
  seat: z.string().nullable().describe("The creator's, in a game that players create"),
});

export const rosterActions = {
  join: {
    by: "anyone",
    about: "Takes a seat or, with the host code, becomes a host. Safe to repeat.",
    payload: z.strictObject({ code: typedCodeSchema, name: nameSchema.optional() }),
    result: memberSchema,
  },
  leave: { by: "player", about: "Gives up one's seat.", payload: z.strictObject({}) },
} as const;

export const hostingActions = {
  removePlayer: {
    by: "host",
    about: "Frees a seat, and replaces the join code so that its player cannot come straight back.",
    payload: z.strictObject({ seat: z.string().max(64) }),
  },
  changeCode: {
    by: "host",
    about: "Replaces a code. Those who have joined stay.",
    payload: z.strictObject({ code: z.enum(["joinCode", "hostCode"]) }),
  },
} as const;
export type RosterMove = Move<typeof rosterActions & typeof hostingActions>;

export const rosterRefusals = {
  full: "Every seat is taken.",
  "no-such-seat": "Nobody has this seat.",
} as const;
const refuse = refuser<typeof rosterRefusals & typeof commonRefusals>();

export interface RosterChange {
  readonly roster: Roster;
  readonly result?: Data;
  readonly joined?: Player;
  readonly left?: Player;
}

function seated(roster: Roster, uid: string, name: string | null): RosterChange {
  const joined = { uid, seat: `p${roster.seatsDealt + 1}`, name };
  return {
    roster: { ...roster, players: [...roster.players, joined], seatsDealt: roster.seatsDealt + 1 },
    result: { role: "player", seat: joined.seat },
    joined,
  };
}

export function newRoster(unit: { id: string; seed: string }, creator: string, hosted: boolean): Roster {
  const joinCode = joinCodeFor(unit.seed, "players");
  const empty = { ...unit, hosts: [], players: [], seatsDealt: 0, joinCode, hostCode: null };
  return hosted
    ? { ...empty, hosts: [creator], hostCode: joinCodeFor(unit.seed, "hosts") }
    : seated(empty, creator, null).roster;
}

function join(
  roster: Roster,
  { uid, payload }: Extract<RosterMove, { type: "join" }>,
  seats: number,
): Result<RosterChange> {
  const own = roster.players.find((player) => player.uid === uid);
  if (own) return ok({ roster, result: { role: "player", seat: own.seat } });
  if (roster.hosts.includes(uid) || payload.code === roster.hostCode) {
    const hosts = withHost(roster.hosts, uid);
    if (!hosts.ok) return hosts;
    return ok({ roster: { ...roster, hosts: hosts.value }, result: { role: "host", seat: null } });
  }
  if (payload.code !== roster.joinCode) return refuse("wrong-code", "This code does not open this game.");
  if (roster.players.length >= seats) return refuse("full", `All ${seats} seats are taken.`, { seats });
  return ok(seated(roster, uid, payload.name ?? null));
}

function withNewCode(roster: Roster, code: "joinCode" | "hostCode"): Roster {
  return { ...roster, [code]: joinCodeFor(roster.seed, code, roster[code] ?? "") };
}

function unseated(roster: Roster, left: Player | undefined): RosterChange {
  return { roster: { ...roster, players: roster.players.filter((player) => player !== left) }, left };
}

export function changeRoster(roster: Roster, move: RosterMove, seats: number): Result<RosterChange> {
  switch (move.type) {
    case "join":
      return join(roster, move, seats);
    case "leave": {
      const own = roster.players.find(({ uid }) => uid === move.uid);
      return ok(unseated(roster, own));
    }
    case "removePlayer": {
      const player = roster.players.find(({ seat }) => seat === move.payload.seat);
      if (!player) return refuse("no-such-seat", `Nobody has the seat ${show(move.payload.seat)}.`);
      return ok(unseated(withNewCode(roster, "joinCode"), player));
    }
    case "changeCode":
      return ok({ roster: withNewCode(roster, move.payload.code) });
  }
}
