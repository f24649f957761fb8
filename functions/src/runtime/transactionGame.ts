// A game whose inputs do not form one queue. Each action is a transaction over the units that it names.
import { parseMove, type Contract, type Move } from "../core/contract.js";
import { SERVER, type Action } from "../core/input.js";
import { LIMITS } from "../core/limits.js";
import { unlessSentBy } from "../core/membership.js";
import { countAction, NO_RATE, rateSchema } from "../core/rate.js";
import { ALREADY_EXISTS, NO_SUCH_GAME, ok, type Refused } from "../core/result.js";
import type { UnitType } from "../core/unit.js";
import { FAILED, readAction, receiptWrite, type Verdict } from "./actions.js";
import { isGone, purgeAfterTransactions, stateDeletion } from "./deletion.js";
import { describeError, type Env } from "./env.js";
import { isOutdated } from "./stateDocument.js";
import {
  Conflict,
  getDoc,
  isPermanent,
  parentOf,
  replace,
  transientOnFailure,
  UnreadableState,
  type Doc,
} from "./store.js";
import type { Loaded } from "./storedUnit.js";
import { pendingUnder, visitEach } from "./sweep.js";
import { transact, type Transaction } from "./transaction.js";
import { mayWait, UNREADABLE } from "./unreadable.js";
import { upgradeAll } from "./upgrade.js";

/** A job takes seconds. One that is younger than this is left to the call that its event has started. */
export const LOST_JOB_MS = 120_000;

type MoveOf<C extends Contract> = Move<C["actions"]>;
export type Stored<State, Event> = Loaded<State, Event> & { readonly state: State };

export interface TransactionGame<State, Event, C extends Contract> {
  readonly contract: C;
  /** The unit at the top, such as a world. */
  readonly root: UnitType<State, Event>;
  /** The units under it, by subcollection. */
  readonly parts: Readonly<Record<string, UnitType<unknown, never>>>;
  isHost(state: State, uid: string): boolean;
  open(tx: Transaction, unit: Loaded<State, Event>, move: Extract<MoveOf<C>, { type: "create" }>): Verdict;
  /** Gets only moves that fit their schema, and a host's moves only from a host. What it writes counts even beside a refusal. */
  act(
    tx: Transaction,
    unit: Stored<State, Event>,
    move: Exclude<MoveOf<C>, { type: "create" | "retry" | "delete" }>,
  ): Promise<Verdict>;
  /** Does nothing to a game that has not halted. */
  retry(tx: Transaction, unit: Stored<State, Event>): void;
  whyNotDelete(state: State): Refused | undefined;
  runJob(env: Env, path: string): Promise<void>;
  /** How many jobs fit an instance's memory. */
  readonly jobsAtOnce: number;
}

/** Each user has a counter of their own. Hosts have none, since a match engine reports a whole round at once. */
async function whyTooFast(
  tx: Transaction,
  unitPath: string,
  { uid, at }: Action,
): Promise<Refused | undefined> {
  const path = `${unitPath}/rates/${uid}`;
  const doc = await tx.get(path);
  const counted = countAction(
    rateSchema.safeParse(doc?.data).data ?? NO_RATE,
    uid,
    at,
    LIMITS.playerActionsPerWindow,
  );
  if (!counted.ok) return counted;
  tx.write(replace(path, doc, counted.value));
  return undefined;
}

async function judge<State, Event, C extends Contract>(
  tx: Transaction,
  game: TransactionGame<State, Event, C>,
  doc: Doc,
): Promise<Verdict> {
  const action = readAction(doc, tx.env.now());
  if (!action.ok) return action;
  const { uid, type } = action.value;
  const unit = await tx.load(game.root, parentOf(doc.path));
  const { state } = unit;
  const isHost = uid === SERVER || (state !== undefined && game.isHost(state, uid));
  const tooFast = state === undefined || isHost ? undefined : await whyTooFast(tx, unit.path, action.value);
  const move = tooFast ?? parseMove(game.contract.actions, action.value);
  if (!move.ok) return move;
  if (type === "create")
    return state === undefined ? game.open(tx, unit, move.value as never) : ALREADY_EXISTS;
  if (state === undefined) return NO_SUCH_GAME;
  const isForHosts = game.contract.actions[type]?.by === "host";
  const forbidden = isForHosts ? unlessSentBy("host", action.value, isHost ? "host" : undefined) : undefined;
  if (forbidden) return forbidden;
  if (type === "retry") return ok(void game.retry(tx, { ...unit, state }));
  if (type !== "delete") return game.act(tx, { ...unit, state }, move.value as never);
  return game.whyNotDelete(state) ?? beginDeletion(tx.env, unit, doc.path);
}

/** The state goes at once, so that no new work begins. The action is marked, and its next attempt removes the rest. */
async function beginDeletion<State, Event>(
  env: Env,
  unit: Loaded<State, Event>,
  path: string,
): Promise<never> {
  await transientOnFailure(
    env.store.commit([...stateDeletion(unit), { op: "update", path, data: { deleting: true } }]),
  );
  throw new Conflict(`${path} has been marked`);
}

/** Settles one action, with its receipt in the same commit. A crash marks it `failed`. */
export async function settleAction<State, Event, C extends Contract>(
  env: Env,
  game: TransactionGame<State, Event, C>,
  path: string,
): Promise<void> {
  const settle = (verdict?: Verdict): Promise<void> =>
    transact(env, async (tx) => {
      const doc = await tx.get(path);
      if (doc?.data.status !== "pending") return;
      if (doc.data.deleting) await purgeAfterTransactions(env.store, path);
      tx.write(
        receiptWrite(
          doc,
          doc.data.deleting ? ok(undefined) : (verdict ?? (await judge(tx, game, doc))),
          env.now(),
        ),
      );
    });
  try {
    await settle();
  } catch (error) {
    if (!isPermanent(error)) throw error;
    const doc = await getDoc(env.store, path);
    if (error instanceof UnreadableState) {
      if (doc && !mayWait(env, error, doc)) await settle(UNREADABLE);
      throw error;
    }
    if (doc?.data.type !== "create" && (await isGone(env.store, path))) return settle(NO_SUCH_GAME);
    env.log("error", "input-failed", { path, ...describeError(error) });
    await settle(FAILED);
  }
}

export function upgradeGames<State, Event, C extends Contract>(
  env: Env,
  { contract: { collection }, root, parts }: TransactionGame<State, Event, C>,
): Promise<void> {
  return upgradeAll(env, {
    collection,
    units: { [collection]: root, ...parts },
    save: (path, type) =>
      transact(env, async (tx) => {
        const unit = await tx.load(type, path);
        if (isOutdated(type, unit.doc)) tx.save(unit, unit.state, []);
      }),
  });
}

/** Makes up for lost events, and upgrades what an earlier release has stored. */
export async function sweepTransactions<State, Event, C extends Contract>(
  env: Env,
  game: TransactionGame<State, Event, C>,
): Promise<void> {
  const { collection } = game.contract;
  await visitEach(env, pendingUnder(env, collection, "actions"), (path) => settleAction(env, game, path));
  const lost = pendingUnder(env, collection, "jobs", new Date(env.now() - LOST_JOB_MS));
  await visitEach(env, lost, (path) => game.runJob(env, path), game.jobsAtOnce);
  await upgradeGames(env, game);
}
