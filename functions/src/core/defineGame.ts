// The short way to a game: the engine seats its players, and the rules say only what is particular to it.
import type { z } from "zod";
import { isHostless, parseMove, type Contract, type Move } from "./contract.js";
import type { OnlyDeclared, ResultOf, ViewsOf } from "./declared.js";
import { type Game, type Outcome, type Ruling, type Timer } from "./game.js";
import type { Times } from "./input.js";
import { ok, refuser, required, type Result } from "./result.js";
import {
  changeRoster,
  ifFree,
  findPlayer,
  newRoster,
  rosterSchema,
  withPlayer,
  type Player,
  type Roster,
  type RosterChange,
  type RosterMove,
  type rosterRefusals,
} from "./roster.js";
import type { Format, UnitType, Views } from "./unit.js";
import {
  withSeats,
  type Hosted,
  type Occupant,
  type seatActions,
  type SeatedRules,
  type Seats,
} from "./seating.js";

/** What the rules may know of a game beside their own state. The seed is secret: pass it to `randomFor`. */
export type Room = Readonly<Pick<Roster, "id" | "seed" | "players">>;

type Actions<C extends Contract> = C["actions"];
type OwnType<C extends Contract> = {
  [Type in Exclude<keyof Actions<C>, "create"> & string]: Actions<C>[Type] extends { byEngine: true }
    ? never
    : Type;
}[Exclude<keyof Actions<C>, "create"> & string];

/** A move as a phone would send it. */
type BotMove<C extends Contract> = {
  [Type in OwnType<C>]: { readonly type: Type; readonly payload: z.input<Actions<C>[Type]["payload"]> };
}[OwnType<C>];

/** A move with its sender's seat, which is null for a host. */
export type SeatedMove<C extends Contract> = {
  [Type in OwnType<C>]: Move<Pick<Actions<C>, Type>> & {
    readonly seat: Actions<C>[Type]["by"] extends "player" ? string : string | null;
  };
}[OwnType<C>];

type OwnResult<C extends Contract> = ResultOf<Pick<Actions<C>, OwnType<C>>>;

export interface Rules<State, C extends Contract, Shown = ViewsOf<C>, Answer = OwnResult<C>> extends Partial<
  Pick<UnitType<State, never>, "rulesVersion" | "replays" | "history" | "inPlay">
> {
  readonly state: z.ZodType<State>;
  /** Needed once a stored state has changed its shape. */
  readonly format?: Omit<Format<State>, "schema">;
  /** The most players. */
  readonly seats: number;
  open(move: Extract<Move<Actions<C>>, { type: "create" }>, room: Room): State;
  act(
    state: State,
    move: SeatedMove<C>,
    room: Room,
  ): Result<Omit<Outcome<State>, "result"> & { readonly result?: Answer }>;
  /** `room` has the newcomer already. A refusal keeps them out. */
  onJoin?(state: State, player: Player & Times, room: Room): Result<Outcome<State>>;
  /** `room` no longer has the player, who left or was removed. A refusal keeps them in. */
  onLeave?(state: State, player: Player & Times, room: Room): Result<Outcome<State>>;
  readonly timer?: {
    dueAt(state: State): number | undefined;
    fire(state: State, times: Times, room: Room): Outcome<State>;
    postpone?(state: State, ms: number): State;
  };
  /** The seats that the game waits for. Hosts see them, and those who let a deadline pass are marked `away`. */
  awaited?(state: State, room: Room): readonly string[];
  /** What a bot in this seat does now, if anything. It is asked after every input, and its move must be legal. */
  bot?(state: State, seat: string, room: Room): BotMove<C> | undefined;
  views(state: State, room: Room): Shown;
  round?(state: State): number;
}

export type Seated<State> = Roster & { readonly game: State };

const refuse = refuser<typeof rosterRefusals>();

function withRoster<State>(roster: Roster, outcome: Outcome<State>, at: number): Outcome<Seated<State>> {
  const botsAt = roster.players.some(({ isBot }) => isBot) ? at : undefined;
  return { ...outcome, state: { ...roster, botsAt, game: outcome.state } };
}

/** Tells the rules of a change in the roster. */
function afterChange<State, C extends Contract>(
  rules: Rules<State, C>,
  state: Seated<State>,
  change: Result<RosterChange>,
  { at, now }: Times,
): Ruling<Seated<State>> {
  if (!change.ok) return change;
  const { roster, joined, left, lostMs } = change.value;
  const outcome =
    (joined && rules.onJoin?.(state.game, { ...joined, at, now }, roster)) ??
    (left && rules.onLeave?.(state.game, { ...left, at, now }, roster)) ??
    ok({ state: (lostMs ? rules.timer?.postpone?.(state.game, lostMs) : undefined) ?? state.game });
  return outcome.ok ? ok(withRoster(roster, outcome.value, at)) : outcome;
}

function seatsOf<State, C extends Contract>(
  rules: Rules<State, C>,
): Seats<Seated<State>, Player, Move<Pick<typeof seatActions, "join">>> {
  const replace = (state: Seated<State>, player: Player): Seated<State> => ({
    ...state,
    ...withPlayer(state, player),
  });
  return {
    all: ({ players }) => players,
    find: findPlayer,
    replace,
    admit: (state, move) =>
      afterChange(
        rules,
        state,
        ifFree(state, rules.seats, { uid: move.uid, name: move.payload.name ?? null }),
        move,
      ),
    readmit: (state, { after }) =>
      ok({ state: replace(state, { ...after, away: undefined, isBot: undefined }) }),
  };
}

function ownMove<State, C extends Contract>(
  rules: Rules<State, C>,
  state: Seated<State>,
  move: Move<Actions<Contract>>,
  player: Player | undefined,
): Ruling<Seated<State>> {
  if (player && state.pausedAt !== undefined) return refuse("paused", "The host has paused the game.");
  const roster = player?.away ? withPlayer(state, { ...player, away: undefined }) : state;
  const outcome = rules.act(state.game, { ...move, seat: player?.seat ?? null } as SeatedMove<C>, roster);
  return outcome.ok ? ok(withRoster(roster, outcome.value as Outcome<State>, move.at)) : outcome;
}

/** Each move of a bot is an input of its own, like a deadline, so that it is logged and no round's views are skipped. */
function timerOf<State, C extends Contract>(contract: C, rules: Rules<State, C>): Timer<Seated<State>> {
  const { timer } = rules;
  function nextBotMove(state: Seated<State>): { bot: Player; type: string; payload: unknown } | undefined {
    for (const bot of state.players.filter(({ isBot }) => isBot)) {
      const move = rules.bot?.(state.game, bot.seat, state);
      if (move) return { bot, ...move };
    }
    return undefined;
  }
  return {
    dueAt(state) {
      if (state.pausedAt !== undefined) return undefined;
      return nextBotMove(state) ? state.botsAt : timer?.dueAt(state.game);
    },
    fire(state, { at, now }) {
      const next = nextBotMove(state);
      if (next) {
        const move = parseMove(contract.actions, { ...next, id: "bot", uid: next.bot.uid, at, now });
        const outcome = move.ok ? ownMove(rules, state, move.value, next.bot) : move;
        if (outcome.ok) return outcome.value;
        throw new Error(`The move of the bot in ${next.bot.seat} is refused: ${outcome.refusal.message}`);
      }
      const late = rules.awaited?.(state.game, state) ?? [];
      const players = state.players.map((one): Player =>
        late.includes(one.seat) && !one.isBot ? { ...one, away: true } : one,
      );
      const roster = { ...state, players };
      return withRoster(roster, required(timer, "timer").fire(state.game, { at, now }, roster), at);
    },
    postpone: (state, ms) => ({ ...state, game: timer?.postpone?.(state.game, ms) ?? state.game }),
  };
}

/** `{ hands: { p1 } }` is `{ "hands/p1" }`. */
function byPath(shown: object): Views {
  const entries = Object.entries(shown).flatMap(([key, value]: [string, Views | undefined]) => {
    if (key === "" || key.includes("/")) return value ? [[key, value]] : [];
    return Object.entries(value ?? {}).map(([id, view]) => [`${key}/${id}`, view]);
  });
  return Object.fromEntries(entries) as Views;
}

function views<State, C extends Contract>(rules: Rules<State, C>, state: Seated<State>): Views {
  const { hosts, players, joinCode, hostCode } = state;
  const codes = players.flatMap(({ seat, rejoinCode }) => (rejoinCode ? [[seat, rejoinCode] as const] : []));
  const own = byPath(rules.views(state.game, state));
  return {
    ...own,
    "": { ...own[""], hosts },
    "roster/current": {
      joinCode,
      players: players.map(({ uid, rejoinCode, ...shown }) => shown),
      ...(state.pausedAt !== undefined && { paused: true }),
    },
    ...(hostCode !== null && {
      "hosting/current": {
        hostCode,
        ...(codes.length > 0 && { rejoinCodes: Object.fromEntries(codes) }),
        ...(rules.awaited && { awaited: rules.awaited(state.game, state) }),
      },
    }),
  };
}

function formatOf<State>({
  state,
  format,
}: Pick<Rules<State, Contract>, "state" | "format">): Format<Seated<State>> {
  const ofGame = (migrate: (body: unknown) => unknown) => (body: unknown) => ({
    ...(body as Roster),
    game: migrate((body as Seated<unknown>).game),
  });
  return {
    version: format?.version ?? 1,
    schema: rosterSchema.extend({ game: state }),
    migrations: Object.fromEntries(
      Object.entries(format?.migrations ?? {}).map(([version, migrate]) => [version, ofGame(migrate)]),
    ),
  };
}

function withRosterKept<State, C extends Contract>(
  contract: C,
  rules: Rules<State, C>,
): Game<Seated<State>, C> {
  const { rulesVersion = 1, replays, history, seats } = rules;
  return withSeats<Seated<State>, Player, C>(seatsOf(rules) as never, {
    contract,
    format: formatOf(rules),
    rulesVersion,
    replays,
    history,
    open(move, unit) {
      const roster = newRoster(unit, move.uid, !isHostless(contract));
      const { joinCode, hostCode, players } = roster;
      const result = { joinCode, hostCode, seat: players[0]?.seat ?? null };
      return ok(withRoster(roster, { state: rules.open(move, roster), result }, move.at));
    },
    act(state, move) {
      if (!contract.actions[move.type]?.byEngine)
        return ownMove(
          rules,
          state,
          move,
          state.players.find(({ uid }) => uid === move.uid),
        );
      const change = changeRoster(state, move as unknown as RosterMove, {
        seats,
        hasBot: rules.bot !== undefined,
      });
      return afterChange(rules, state, change, move);
    },
    timer: timerOf(contract, rules),
    views: (state) => views(rules, state),
    inPlay: ({ game }) => rules.inPlay?.(game) ?? true,
    round: ({ game }) => rules.round?.(game) ?? 0,
  });
}

/** Makes a game from a contract of `defineContract` and its rules. The engine keeps its seats beside their state. */
export function defineGame<
  State,
  C extends Contract,
  Shown extends ViewsOf<C>,
  Answer extends OwnResult<C> = never,
>(
  contract: C,
  rules: Rules<State, C, Shown, Answer> &
    NoInfer<OnlyDeclared<Shown, ViewsOf<C>> & OnlyDeclared<Answer, OwnResult<C>>>,
): Game<Seated<State>, C>;
/** Makes a game that keeps its seats in its own state, because they have roles or exist before their players do. */
export function defineGame<State extends Hosted, P extends Occupant, C extends Contract>(
  contract: C,
  seats: Seats<State, P, Extract<Move<C["actions"]>, { type: "join" }>>,
  rules: Omit<SeatedRules<State, C>, "contract">,
): Game<State, C>;
export function defineGame(contract: Contract, second: object, third?: object): object {
  return third
    ? withSeats(second as never, { ...(third as SeatedRules<Hosted, Contract>), contract })
    : withRosterKept(contract, second as Rules<unknown, Contract>);
}
