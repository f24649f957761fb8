import { getApps, initializeApp } from "firebase-admin/app";
import { getFirestore, type Firestore } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import { randomBytes } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import QuickLRU from "quick-lru";
import { Alarms } from "./alarms.js";
import { deploySettings } from "./deploySettings.js";
import { describeError, type Env } from "./env.js";
import { firestoreStore } from "./firestoreStore.js";
import { Conflict, UnreadableState } from "./store.js";

const APP = "roundkeeper";
const SEVERITIES = { info: "INFO", warn: "WARNING", error: "ERROR" } as const;
/** A call leaves a minute of its time limit for the work that its last alarm starts. */
const LONGEST_WAIT_MS = (deploySettings.timeoutSeconds - 60) * 1000;

// The calls of an instance share these two. Neither is trusted: a commit's precondition decides.
const cache = new QuickLRU<string, object>({ maxSize: 32 });
const alarms = new Alarms();

export function liveEnv(db: Firestore): Env {
  return {
    store: firestoreStore(db),
    now: () => Date.now(),
    pause: (minMs, maxMs) => setTimeout(minMs + Math.random() * (maxMs - minMs)),
    newSeed: () => randomBytes(16).toString("hex"),
    log: (severity, event, details) =>
      logger.write({ severity: SEVERITIES[severity], message: event, event, ...details }),
  };
}

/**
 * Runs a handler in a Cloud Function. What it throws is delivered again, unless that could not help.
 * @param closesAt The call waits for no alarm past this time.
 */
export async function runLive(handler: (env: Env) => Promise<void>, closesAt = Infinity): Promise<void> {
  // Cloud Functions stops a call's CPU when it returns, so there it stays open for its alarms. The emulator runs
  // one call at a time, so there it must return, and its process lives on.
  const staysOpen = process.env.FUNCTIONS_EMULATOR !== "true";
  const latest = staysOpen ? Math.min(Date.now() + LONGEST_WAIT_MS, closesAt) : Infinity;
  const waiting: Promise<void>[] = [];
  const env: Env = {
    ...liveEnv(getFirestore(getApps().find(({ name }) => name === APP) ?? initializeApp(undefined, APP))),
    cache,
    alarm(key, at, task) {
      if (at > latest) return;
      const rung = alarms.set(key, at, () => task(env));
      const logged = rung.catch((error) =>
        env.log("warn", "alarm-failed", { path: key, ...describeError(error) }),
      );
      if (staysOpen) waiting.push(logged);
    },
  };
  try {
    await handler(env);
  } catch (error) {
    // A failed call slows the deliveries of every game, which is too much for one that is merely crowded.
    if (error instanceof Conflict) env.log("warn", "left-to-sweep", describeError(error));
    else if (error instanceof UnreadableState) env.log("error", "state-unreadable", describeError(error));
    else throw error;
  }
  while (waiting.length > 0) await waiting.shift();
}
