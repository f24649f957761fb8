// Joining, rejoining and codes: the same for every game that has seats, whatever else it keeps in them.
import { z } from "zod";
import type { Contract, Move } from "./contract.js";
import { defineCustomGame, type CustomRules, type Game, type Outcome, type Ruling } from "./game.js";
import { idSchema, nameSchema } from "./ids.js";
import type { Data } from "./input.js";
import {
  hostMember,
  joinCodeFor,
  memberSchema,
  typedCodeSchema,
  withHost,
  type Code,
  type Member,
} from "./membership.js";
import { show } from "./problems.js";
import { ok, refuse, type Refused, type Result } from "./result.js";

/** What the engine needs in a game's state. */
export interface Hosted {
  readonly id: string;
  /** Secret, and drawn by the server. */
  readonly seed: string;
  readonly hosts: readonly string[];
  /** Null in a game whose seats are given out by the unit that opened it. */
  readonly joinCode: string | null;
  readonly hostCode?: string | null;
}

/** What the engine needs of a seat. */
export interface Occupant {
  readonly seat: string;
  /** Null while no phone plays it. */
  readonly uid: string | null;
  /** Left out, it is "player". */
  readonly role?: string;
  readonly name?: string | null;
  readonly rejoinCode?: string;
}

/** No user can have this uid. */
export const BOT_UID = "@bot";

const newCode = z.object({ code: z.string() });

/** A game may spread one of these into its contract with more fields in the payload, or its own description. */
export const seatActions = {
  join: {
    by: "anyone",
    byEngine: true,
    about: "Takes a free seat, or a rejoin code's own, or with the host code becomes a host. Safe to repeat.",
    payload: z.strictObject({ code: typedCodeSchema, name: nameSchema.optional() }),
    result: memberSchema,
  },
  changeCode: {
    by: "host",
    byEngine: true,
    about: "Replaces a code. The old one opens nothing, and those who have joined stay.",
    payload: z.strictObject({ code: z.enum(["joinCode", "hostCode"]).default("joinCode") }),
    result: newCode,
  },
  issueRejoinCode: {
    by: "host",
    byEngine: true,
    about: "Makes a code that moves a seat to another phone, once. It replaces the seat's earlier one.",
    payload: z.strictObject({ seat: idSchema }),
    result: newCode,
  },
} as const;

type SeatType = keyof typeof seatActions;
type JoinOf<C extends Contract> = Extract<Move<C["actions"]>, { type: "join" }>;
type SeatMove = Omit<Move<typeof seatActions>, "payload"> & {
  readonly payload: { readonly code?: string; readonly seat?: string; readonly leaveSeat?: boolean };
};

/** Where a game keeps its seats, and what it does when someone takes one. */
export interface Seats<State, P extends Occupant, Join> {
  all(state: State): readonly P[];
  /** The seat that a host names, or the game's own refusal. */
  find(state: State, seat: string): Result<P>;
  /** The state with this in place of the seat of the same id. */
  replace(state: State, player: P): State;
  /** Asked first at every `join`. */
  whyKeptOut?(state: State, move: Join): Refused | undefined;
  /** Seats a newcomer who has the join code. */
  admit(state: State, move: Join): Ruling<State>;
  /** Someone has joined again, on their own phone or by a rejoin code. The seat is to change from `before` to `after`. */
  readmit(state: State, seat: { before: P; after: P }, move: Join): Ruling<State>;
  /** Lets a phone that sends `leaveSeat` give up its seat for that of a rejoin code. */
  vacate?(state: State, player: P): State;
  /** Whether every seat always has a rejoin code, so that one which is used is replaced at once. */
  readonly keepsCodes?: boolean;
  /** Runs after each of the engine's actions that counts. */
  conclude?(before: State, outcome: Outcome<State>, move: SeatMove): Ruling<State>;
  /** The game's name, which a phone may learn from a code. */
  title?(state: State): string;
  /** More fields for the `members` document of a player, or of a host. */
  memberFields?(player?: P): Data;
  /** Members who have no seat and are no hosts. */
  onlookers?(state: State): readonly Member[];
}

export interface SeatedRules<State, C extends Contract> extends Omit<
  CustomRules<State, C>,
  "members" | "codes" | "roleOf" | "act"
> {
  act(state: State, move: Exclude<Move<C["actions"]>, { type: "create" | SeatType }>): Ruling<State>;
}

const placeOf = ({ role = "player", seat }: Occupant): { role: string; seat: string } => ({ role, seat });
const rejoinCodeFor = ({ seed }: Hosted, { id, at }: SeatMove): string => joinCodeFor(seed, "rejoin", id, at);

export function withNewCode<State extends Hosted>(
  state: State,
  which: "joinCode" | "hostCode" = "joinCode",
): State {
  return { ...state, [which]: joinCodeFor(state.seed, which, state[which] ?? "") };
}

function seatSender<State extends Hosted, P extends Occupant>(
  seats: Seats<State, P, SeatMove>,
  state: State,
  move: SeatMove,
): Ruling<State> {
  const { uid, payload } = move;
  const own = seats.all(state).find((player) => player.uid === uid);
  const offered = seats.all(state).find(({ rejoinCode }) => rejoinCode === payload.code);
  if (offered) {
    const isSwap = own !== undefined && own !== offered;
    const left = isSwap ? payload.leaveSeat && seats.vacate?.(state, own) : state;
    const name = own?.name ?? own?.seat;
    if (!left)
      return refuse("already-seated", `You already play as ${show(name)}.`, { seat: own?.seat, name });
    const after = { ...offered, uid, rejoinCode: seats.keepsCodes ? rejoinCodeFor(state, move) : undefined };
    return seats.readmit(left, { before: offered, after }, move);
  }
  if (own) return seats.readmit(state, { before: own, after: own }, move);
  if (payload.code === state.joinCode) return seats.admit(state, move);
  if (payload.code !== state.hostCode) return refuse("wrong-code", "This code does not open this game.");
  const hosts = withHost(state.hosts, uid);
  return hosts.ok ? ok({ state: { ...state, hosts: hosts.value } }) : hosts;
}

function join<State extends Hosted, P extends Occupant>(
  seats: Seats<State, P, SeatMove>,
  state: State,
  move: SeatMove,
): Ruling<State> {
  const joined =
    seats.whyKeptOut?.(state, move) ??
    (state.hosts.includes(move.uid) ? ok({ state }) : seatSender(seats, state, move));
  if (!joined.ok) return joined;
  const player = seats.all(joined.value.state).find(({ uid }) => uid === move.uid);
  return ok({ ...joined.value, result: player ? placeOf(player) : { role: "host", seat: null } });
}

/** The rejoin code of the seat that the move names, or else one of the game's own. */
function replaceCode<State extends Hosted, P extends Occupant>(
  seats: Seats<State, P, SeatMove>,
  state: State,
  move: SeatMove,
): Ruling<State> {
  if (state.joinCode === null)
    return refuse("not-allowed", "This game is part of another, such as a study. Ask that one for the code.");
  const { seat, code } = move.payload;
  if (seat === undefined) {
    const which = code === "hostCode" ? code : "joinCode";
    const changed = withNewCode(state, which);
    return ok({ state: changed, result: { code: changed[which] } });
  }
  const player = seats.find(state, seat);
  if (!player.ok) return player;
  const rejoinCode = rejoinCodeFor(state, move);
  return ok({ state: seats.replace(state, { ...player.value, rejoinCode }), result: { code: rejoinCode } });
}

/** The engine answers the seat actions, and keeps the documents of the members and the codes. */
export function withSeats<State extends Hosted, P extends Occupant, C extends Contract>(
  given: Seats<State, P, JoinOf<C>>,
  rules: SeatedRules<State, C>,
): Game<State, C> {
  const seats = given as unknown as Seats<State, P, SeatMove>;
  return defineCustomGame<State, C>({
    ...rules,
    act(state, anyMove) {
      const move = anyMove as unknown as SeatMove;
      if (!(Object.hasOwn(seatActions, move.type) && rules.contract.actions[move.type]?.byEngine))
        return rules.act(state, anyMove as never);
      const ruling = (move.type === "join" ? join : replaceCode)(seats, state, move);
      return (ruling.ok ? seats.conclude?.(state, ruling.value, move) : undefined) ?? ruling;
    },
    members(state) {
      const members = [...(seats.onlookers?.(state) ?? [])];
      for (const uid of state.hosts) members.push(Object.assign(hostMember(uid), seats.memberFields?.()));
      for (const player of seats.all(state)) {
        const { uid } = player;
        if (uid !== null && uid !== BOT_UID)
          members.push({ uid, ...placeOf(player), ...seats.memberFields?.(player) });
      }
      return members;
    },
    // What `members` gives, without building that list at every move.
    roleOf(state, uid) {
      const player = seats.all(state).find((one) => one.uid === uid);
      if (player) return placeOf(player).role;
      return state.hosts.includes(uid)
        ? "host"
        : seats.onlookers?.(state).find((one) => one.uid === uid)?.role;
    },
    codes(state) {
      const title = seats.title && { title: seats.title(state) };
      const codes: Code[] = [];
      if (state.joinCode) codes.push({ code: state.joinCode, opens: "join", ...title });
      if (state.hostCode) codes.push({ code: state.hostCode, opens: "host", ...title });
      for (const { rejoinCode: code, name, seat } of seats.all(state))
        if (code) codes.push({ code, opens: "rejoin", seatName: name ?? seat, ...title });
      return codes;
    },
  });
}
