import { z } from "zod";
import type { Sender } from "./contract.js";
import { SERVER, type Action } from "./input.js";
import { LIMITS } from "./limits.js";
import { show } from "./problems.js";
import { codeFor } from "./random.js";
import { ok, refuse, type Refused, type Result } from "./result.js";
import type { Views } from "./unit.js";

/** `members/{uid}`. The security rules read `role == "host"` and `seat`; a game may add fields. */
export const memberSchema = z.object({
  role: z.string(),
  seat: z.string().nullable().describe("Whose private documents this member may read"),
});

/** A user who belongs to a game. All but the `uid` goes into their `members` document. */
export interface Member extends Readonly<z.infer<typeof memberSchema>> {
  readonly uid: string;
  readonly [more: string]: unknown;
}

export const hostMember = (uid: string): Member => ({ uid, role: "host", seat: null });

export function withHost(
  hosts: readonly string[],
  uid: string,
  limit: number = LIMITS.hosts,
): Result<string[]> {
  if (hosts.includes(uid)) return ok([...hosts]);
  if (hosts.length < limit) return ok([...hosts, uid]);
  return refuse("too-many-hosts", `There can be at most ${limit} hosts.`, { limit });
}

/** Why a user with this role, or with none, may not send an action. Another unit may send anything. */
export function unlessSentBy(
  by: Sender,
  { uid, type }: Pick<Action, "uid" | "type">,
  role: string | undefined,
): Refused | undefined {
  if (uid === SERVER || by === "anyone") return undefined;
  if (by === "server") return refuse("not-allowed", "Only the server sends this.");
  if (role === undefined && by !== "host") return refuse("not-a-member", "You have not joined this game.");
  if (by === "member" || (by === "player" ? role !== "host" : by === role)) return undefined;
  return refuse("not-allowed", `Only a ${by} can send ${show(type)}.`, { by });
}

/** `joinCodes/{code}`: anyone signed in may get one by its code, and nobody may list them. */
export const joinCodeSchema = z.object({
  collection: z.string().describe("The top-level collection of the game that the code opens"),
  id: z.string(),
  opens: z
    .enum(["join", "rejoin", "host"])
    .optional()
    .describe("A new place, one given seat, or a host's powers"),
  title: z.string().optional().describe("The game's name"),
  seatName: z.string().optional().describe("Whose seat a rejoin code opens"),
});

/** A code, with what a phone may learn from it before joining. */
export type Code = { readonly code: string } & Omit<z.infer<typeof joinCodeSchema>, "collection" | "id">;

/** A code as typed: letter case, spaces and hyphens do not matter. */
export const typedCodeSchema = z
  .string()
  .max(40)
  .overwrite((code) => code.toUpperCase().replace(/[\s-]/g, ""));

const CODE_LENGTH = 8;

/**
 * Pass the secret seed that the server drew, never one that a host chose: two games could share that. To
 * replace a code, pass the old one as the purpose.
 */
export function joinCodeFor(seed: string, ...purpose: (string | number)[]): string {
  return codeFor(CODE_LENGTH, seed, "join-code", ...purpose);
}

/** The documents that lead from codes to a game. A phone then sends `join` with `{code}`. */
export function joinCodeViews(collection: string, id: string, codes: readonly (Code | string)[]): Views {
  const described = codes.map((code) => (typeof code === "string" ? { code } : code));
  return Object.fromEntries(
    described.map(({ code, ...more }) => [`/joinCodes/${code}`, { collection, id, ...more }]),
  );
}

export function memberViews(members: readonly Member[]): Views {
  return Object.fromEntries(members.map(({ uid, ...member }) => [`members/${uid}`, member]));
}
