// A state that cannot be read is never touched, but nobody is left waiting for it.
import type { AnyGame } from "../core/referee.js";
import { refuse } from "../core/result.js";
import { isMessage, messageWrite, pendingActions, receiptWrite } from "./actions.js";
import type { Env } from "./env.js";
import { eachDoc, getDoc, type Doc, type UnreadableState } from "./store.js";

/** During a deploy, an instance of the newer release soon takes the action. The sweep answers it if none has. */
const DEPLOY_MS = 60_000;
const AT_ONCE = 20;

// The cause goes to the log alone, since it may quote a secret.
export const UNREADABLE = refuse(
  "unreadable",
  "The server cannot read this game. Whoever runs it finds the cause in its log.",
);
const VALUE_WAITS = {
  ...UNREADABLE.refusal,
  message: `${UNREADABLE.refusal.message} This value counts once it can.`,
};

export function mayWait(env: Env, error: UnreadableState, action: Doc): boolean {
  return error.isNewer && !env.worksAlone && env.now() - action.createdAt < DEPLOY_MS;
}

/**
 * Refuses a unit's waiting actions, and shows it as halted. A `retry` is left pending, so that the sweep keeps coming
 * back, and the game goes on by itself once it can be read.
 * @param written The document in which a host has just written fields.
 */
export async function turnAway<State>(
  env: Env,
  game: AnyGame<State>,
  path: string,
  error: UnreadableState,
  written?: string,
): Promise<void> {
  const { store } = env;
  const now = env.now();
  let [isAwaited, hasRetry] = [!error.isNewer || env.worksAlone, false];
  for await (const action of eachDoc(store, pendingActions(path), AT_ONCE)) {
    // Another unit cannot send its message again.
    if (isMessage(action)) hasRetry ||= action.data.type === "retry";
    else if (!mayWait(env, error, action)) {
      isAwaited = true;
      await store.commit([
        receiptWrite(action, UNREADABLE, now, game.holdsPersonalData ? { payload: null } : {}),
      ]);
    }
  }
  if (!isAwaited || !(await getDoc(store, path))) return;
  await store.commit([
    {
      op: "update",
      path,
      data: { halted: UNREADABLE.refusal, ...(written === path && { refusal: VALUE_WAITS }) },
    },
    ...(written && written !== path
      ? [{ op: "update", path: written, data: { refusal: VALUE_WAITS } } as const]
      : []),
    ...(hasRetry
      ? []
      : [messageWrite({ to: path, type: "retry", payload: {} }, ["unreadable", Math.floor(now)], now)]),
  ]);
}
