// The short way to a game: the engine seats its players, and the rules say only what is particular to it.
import { z } from "zod";
import type { Contract, Move } from "./contract.js";
import { defineCustomGame, type Game, type Outcome } from "./game.js";
import type { Times } from "./input.js";
import { hostMember } from "./membership.js";
import { ok, type Result } from "./result.js";
import {
  changeRoster,
  createdSchema,
  hostingActions,
  hostingViews,
  newRoster,
  rosterActions,
  rosterRefusals,
  rosterSchema,
  rosterViews,
  type Player,
  type Roster,
  type RosterMove,
} from "./roster.js";
import type { Format, UnitType, Views } from "./unit.js";

interface OwnContract extends Omit<Contract, "root" | "views" | "refusals"> {
  readonly root: Omit<Contract["root"], "id"> & { readonly schema: z.ZodObject };
  readonly views?: Contract["views"];
  readonly refusals?: Contract["refusals"];
  /** With `by: "anyone"`, players create it: the creator takes the first seat, and there are no hosts. */
  readonly actions: Contract["actions"] & {
    readonly create: { readonly by: "host" | "anyone"; readonly payload: z.ZodType };
  };
}

type IfHosted<Own extends OwnContract, Part> = Own["actions"]["create"]["by"] extends "anyone"
  ? unknown
  : Part;

export type SeatedContract<Own extends OwnContract = OwnContract> = Omit<
  Own,
  "root" | "views" | "actions"
> & {
  readonly root: Own["root"] & { readonly id: string };
  readonly views: NonNullable<Own["views"]> & typeof rosterViews & IfHosted<Own, typeof hostingViews>;
  readonly refusals: typeof rosterRefusals;
  readonly actions: Own["actions"] &
    typeof rosterActions &
    IfHosted<Own, typeof hostingActions> & { readonly create: { readonly result: typeof createdSchema } };
};

/** Adds joining, leaving, hosts and codes to a game's own documents and actions. */
export function defineContract<const Own extends OwnContract>(own: Own): SeatedContract<Own> {
  const isHosted = own.actions.create.by !== "anyone";
  const contract: Contract = {
    ...own,
    root: { ...own.root, id: "{gameId}", schema: own.root.schema.extend({ hosts: z.array(z.string()) }) },
    views: { ...own.views, ...rosterViews, ...(isHosted && hostingViews) },
    actions: {
      ...own.actions,
      ...rosterActions,
      ...(isHosted && hostingActions),
      create: { ...own.actions.create, result: createdSchema },
    },
    refusals: { ...own.refusals, ...rosterRefusals },
  };
  return contract as SeatedContract<Own>;
}

/** What the rules may know of a game beside their own state. The seed is secret: pass it to `randomFor`. */
export type Room = Readonly<Pick<Roster, "id" | "seed" | "players">>;

type Actions<C extends Contract> = C["actions"];
type OwnType<C extends Contract> = Exclude<keyof Actions<C>, "create" | RosterMove["type"]> & string;

/** A move with its sender's seat, which is null for a host. */
export type SeatedMove<C extends Contract> = {
  [Type in OwnType<C>]: Move<Pick<Actions<C>, Type>> & {
    readonly seat: Actions<C>[Type]["by"] extends "player" ? string : string | null;
  };
}[OwnType<C>];

export interface Rules<State, C extends Contract> extends Partial<
  Pick<UnitType<State, never>, "rulesVersion" | "replays" | "history" | "inPlay">
> {
  readonly state: z.ZodType<State>;
  /** Needed once a stored state has changed its shape. */
  readonly format?: Omit<Format<State>, "schema">;
  /** The most players. */
  readonly seats: number;
  open(move: Extract<Move<Actions<C>>, { type: "create" }>, room: Room): State;
  act(state: State, move: SeatedMove<C>, room: Room): Result<Outcome<State>>;
  /** `room` has the newcomer already. A refusal keeps them out. */
  onJoin?(state: State, player: Player & Times, room: Room): Result<Outcome<State>>;
  /** `room` no longer has the player, who left or was removed. A refusal keeps them in. */
  onLeave?(state: State, player: Player & Times, room: Room): Result<Outcome<State>>;
  readonly timer?: {
    dueAt(state: State): number | undefined;
    fire(state: State, times: Times, room: Room): Outcome<State>;
    postpone?(state: State, ms: number): State;
  };
  views(state: State, room: Room): Views;
  round?(state: State): number;
}

export type Seated<State> = Roster & { readonly game: State };

const withRoster = <State>(roster: Roster, outcome: Outcome<State>): Outcome<Seated<State>> => ({
  ...outcome,
  state: { ...roster, game: outcome.state },
});

function act<State, C extends Contract>(
  rules: Rules<State, C>,
  state: Seated<State>,
  move: Move<Actions<Contract>>,
): Result<Outcome<Seated<State>>> {
  if (!Object.hasOwn(rosterActions, move.type) && !Object.hasOwn(hostingActions, move.type)) {
    const seat = state.players.find(({ uid }) => uid === move.uid)?.seat ?? null;
    const outcome = rules.act(state.game, { ...move, seat } as SeatedMove<C>, state);
    return outcome.ok ? ok(withRoster(state, outcome.value)) : outcome;
  }
  const change = changeRoster(state, move as RosterMove, rules.seats);
  if (!change.ok) return change;
  const { roster, result, joined, left } = change.value;
  const times = { at: move.at, now: move.now };
  const outcome =
    (joined && rules.onJoin?.(state.game, { ...joined, ...times }, roster)) ??
    (left && rules.onLeave?.(state.game, { ...left, ...times }, roster)) ??
    ok({ state: state.game });
  return outcome.ok ? ok(withRoster(roster, { ...outcome.value, result })) : outcome;
}

function views<State, C extends Contract>(rules: Rules<State, C>, state: Seated<State>): Views {
  const { hosts, players, joinCode, hostCode } = state;
  const own = rules.views(state.game, state);
  return {
    ...own,
    "": { ...own[""], hosts },
    "roster/current": { joinCode, players: players.map(({ seat, name }) => ({ seat, name })) },
    ...(hostCode !== null && { "hosting/current": { hostCode } }),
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

/** Makes a game from a contract of `defineContract` and its rules. */
export function defineGame<State, C extends Contract>(
  contract: C,
  rules: Rules<State, C>,
): Game<Seated<State>, C> {
  const { timer, rulesVersion = 1, replays, history } = rules;
  return defineCustomGame<Seated<State>, C>({
    contract,
    format: formatOf(rules),
    rulesVersion,
    replays,
    history,
    open(move, unit) {
      const roster = newRoster(unit, move.uid, contract.actions.create?.by !== "anyone");
      const { joinCode, hostCode, players } = roster;
      const result = { joinCode, hostCode, seat: players[0]?.seat ?? null };
      return ok(withRoster(roster, { state: rules.open(move, roster), result }));
    },
    act: (state, move) => act(rules, state, move),
    timer: timer && {
      dueAt: ({ game }) => timer.dueAt(game),
      fire: (state, times) => withRoster(state, timer.fire(state.game, times, state)),
      postpone: (state, ms) => ({ ...state, game: timer.postpone?.(state.game, ms) ?? state.game }),
    },
    members: ({ hosts, players }) => [
      ...hosts.map(hostMember),
      ...players.map(({ uid, seat }) => ({ uid, role: "player", seat })),
    ],
    codes: ({ joinCode, hostCode }) => [
      { code: joinCode, opens: "join" },
      ...(hostCode === null ? [] : [{ code: hostCode, opens: "host" } as const]),
    ],
    views: (state) => views(rules, state),
    inPlay: ({ game }) => rules.inPlay?.(game) ?? true,
    round: ({ game }) => rules.round?.(game) ?? 0,
  });
}
