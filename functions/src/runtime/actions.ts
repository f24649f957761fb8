import { millisecondsInDay } from "date-fns/constants";
import { SERVER, type Action, type Data } from "../core/input.js";
import { LIMITS } from "../core/limits.js";
import { formatAmount } from "../core/money.js";
import { show } from "../core/problems.js";
import type { Query } from "../core/query.js";
import { ok, refuse, type Result } from "../core/result.js";
import { roughSizeOf } from "./storable.js";
import { replace, type Doc, type Write } from "./store.js";
import type { Message } from "../core/unit.js";

/** What became of an input: a result for its sender, or a refusal. */
export type Verdict = Result<Data | undefined>;

export const FAILED = refuse("failed", "Something went wrong on the server, and nothing was changed.");

export function pendingActions(unitPath: string): Query {
  return {
    collection: `${unitPath}/actions`,
    where: [["status", "==", "pending"]],
    orderBy: [["createdAt", "asc"]],
  };
}

/** When an action was written. The rules pin `createdAt`; an admin's may be missing or in the future. */
export function timeOf(doc: Doc): number {
  const { createdAt } = doc.data;
  return createdAt instanceof Date ? Math.min(createdAt.getTime(), doc.createdAt) : doc.createdAt;
}

/** Why a value would not survive the log, which is JSON. */
function flawIn(value: unknown, depth = 0): "nesting" | "value" | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : "value";
  if (typeof value !== "object" || value === null) return undefined;
  if (value instanceof Date) return "value";
  if (depth >= LIMITS.payloadDepth) return "nesting";
  for (const item of Object.values(value)) {
    const flaw = flawIn(item, depth + 1);
    if (flaw) return flaw;
  }
  return undefined;
}

/** An action's sender, if it names one. */
export function senderOf({ data: { uid } }: Doc): string | undefined {
  return typeof uid === "string" && /^[^/]{1,128}$/.test(uid) ? uid : undefined;
}

/** Checks the envelope of an action. Its payload is the game's to check. */
export function readAction(doc: Doc, now: number): Result<Action> {
  const { type, payload: stored = {} } = doc.data;
  const payload: unknown = isMessage(doc) && typeof stored === "string" ? JSON.parse(stored) : stored;
  const uid = senderOf(doc);
  if (uid === undefined) {
    return refuse("malformed-action", `An action's uid must be its sender's id, not ${show(doc.data.uid)}.`);
  }
  if (typeof type !== "string")
    return refuse("malformed-action", `An action's type must be text, not ${show(type)}.`);
  const flaw = flawIn(payload);
  if (flaw === "nesting")
    return refuse("too-large", `The payload is nested more than ${LIMITS.payloadDepth} deep.`);
  if (flaw)
    return refuse("malformed-action", "A payload holds only text, finite numbers, booleans, lists and maps.");
  const limit = type === "create" ? LIMITS.createPayloadBytes : LIMITS.payloadBytes;
  const bytes = Buffer.byteLength(JSON.stringify(payload));
  // The server's own messages are bounded by the limits on what they were made from.
  if (bytes > limit && uid !== SERVER) {
    return refuse(
      "too-large",
      `The payload has ${formatAmount(bytes)} bytes; the limit is ${formatAmount(limit)}.`,
      { limit },
    );
  }
  return ok({ id: doc.id, uid, type, payload, at: Math.floor(timeOf(doc)), now });
}

/** When a receipt or a job that is settled now may be deleted. The time-to-live policy is on the second field. */
export function expiry(now: number): { expiresAt: Date; roundkeeperTtl: Date } {
  const expiresAt = new Date(now + LIMITS.retentionDays * millisecondsInDay);
  return { expiresAt, roundkeeperTtl: expiresAt };
}

/** What is left of an action that may be too large or too odd to keep, with room for any receipt. */
function envelopeOf({ data }: Doc): Data {
  const short = (text: unknown): string | null => (typeof text === "string" ? text.slice(0, 128) : null);
  const createdAt = data.createdAt instanceof Date ? data.createdAt : null;
  return { uid: short(data.uid), type: short(data.type), payload: null, createdAt };
}

/** Only messages have a dot in their id. */
export const isMessage = ({ id, data }: Doc): boolean => data.uid === SERVER && id.includes(".");

/** The status of a message that failed. Its sender cannot repeat it, so each sweep does, until it goes through. */
export const POSTPONED = "postponed";

/** Settles an action, on condition that nobody else has. `kept` replaces fields that hold personal data. */
export function receiptWrite(doc: Doc, verdict: Verdict, now: number, kept: Data = {}): Write {
  if (verdict === FAILED && isMessage(doc))
    return { op: "update", path: doc.path, data: { status: POSTPONED }, ifVersion: doc.version };
  const outcome = verdict.ok
    ? { status: "applied", result: verdict.value ?? null }
    : { status: verdict.refusal.code === "failed" ? "failed" : "refused", refusal: verdict.refusal };
  const data = { ...outcome, ...kept, settledAt: new Date(now), ...expiry(now) };
  // A payload that could not be read may fill the document with bytes, whose size we never learn.
  const needsRoom =
    !verdict.ok && (roughSizeOf(doc.data) > LIMITS.createPayloadBytes || !!flawIn(doc.data.payload));
  if (needsRoom) return replace(doc.path, doc, { ...envelopeOf(doc), ...data });
  return { op: "update", path: doc.path, data, ifVersion: doc.version };
}

/** Phones cannot use an id with a dot in it, so none can take this one first. */
export function messageWrite(
  { to, type, payload }: Message,
  key: readonly (string | number)[],
  now: number,
): Write {
  const id = key.map((part) => (typeof part === "number" ? String(part).padStart(6, "0") : part)).join(".");
  // Firestore indexes every field of a map, which would swell a commit of many large messages. A string is one entry.
  const stored = roughSizeOf(payload) > LIMITS.payloadBytes ? JSON.stringify(payload) : payload;
  const data = { uid: SERVER, type, payload: stored, status: "pending", createdAt: new Date(now) };
  return { op: "create", path: `${to}/actions/${id}`, data };
}
