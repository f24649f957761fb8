import { z } from "zod";

export const refusalSchema = z.object({
  code: z.string().describe("Stable and in kebab case; each game's contract lists its own"),
  message: z.string().describe("In English, and fit to show to a player"),
  params: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("The amounts and names in the message, for an app that words it in another language"),
});
export type Refusal = z.infer<typeof refusalSchema>;

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

/** An illegal move is a value. Only bugs and passing faults throw. */
export type Result<T> = { readonly ok: true; readonly value: T } | Refused;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** Makes a `refuse` that accepts only the codes of one table, so the contract lists every code in use. */
export function refuser<Codes extends Record<string, string>>(): (
  code: keyof Codes & string,
  message: string,
  params?: Refusal["params"],
) => Refused {
  return (code, message, params) => ({ ok: false, refusal: { code, message, ...(params && { params }) } });
}

/** The refusals that any game can give, and what they mean. */
export const commonRefusals = {
  "malformed-action": "The action or its payload does not fit its schema.",
  "unknown-action": "The game has no action of this type.",
  "no-such-game": "Nothing has been created at this path.",
  "already-exists": "Something has already been created at this path.",
  "not-a-member": "The sender has not joined.",
  "not-allowed": "The sender's role may not do this.",
  "already-seated": "The sender holds another seat than the rejoin code's.",
  "wrong-code": "The code does not open this game.",
  "too-many-hosts": "The game has as many hosts as it can have.",
  "too-large": "The payload is past the limit on size or nesting.",
  "too-fast": "The sender is past the limit on rate; the same move can be sent again shortly.",
  expired: "Given by the client: it does not resend an action after 28 days, when its receipt may be gone.",
  halted: "The game stopped after a fault, and waits for its host to send `retry`.",
  unreadable:
    "The stored game is damaged, or does not fit the deployed rules. It goes on once that is mended.",
  failed: "The server could not process this input; nothing changed.",
} as const;

export const refuse = refuser<typeof commonRefusals>();

/** For a lookup that the rules guarantee: a miss is a bug, not a refusal. */
export function required<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}

export const NO_SUCH_GAME = refuse("no-such-game", "There is no such game.");
export const ALREADY_EXISTS = refuse("already-exists", "This game has already been created.");
