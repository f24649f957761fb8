import { getApps, initializeApp } from "firebase-admin/app";
import { getFirestore, type Firestore } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import { randomBytes } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { describeError, type Env } from "./env.js";
import { firestoreStore } from "./firestoreStore.js";
import { UnreadableState } from "./stateDocument.js";

const APP = "roundkeeper";
const SEVERITIES = { info: "INFO", warn: "WARNING", error: "ERROR" } as const;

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

/** Runs a handler in a Cloud Function. What it throws is delivered again, unless that could never help. */
export async function runLive(handler: (env: Env) => Promise<void>): Promise<void> {
  const env = liveEnv(
    getFirestore(getApps().find(({ name }) => name === APP) ?? initializeApp(undefined, APP)),
  );
  try {
    await handler(env);
  } catch (error) {
    if (!(error instanceof UnreadableState)) throw error;
    env.log("error", "state-unreadable", describeError(error));
  }
}
