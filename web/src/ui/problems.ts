// Words whatever went wrong: a refusal from its code and parameters, and any other failure from its kind.
import { createContext } from "react";
import { PermissionDenied, RefusedError, type Refusal } from "../../../client/common.js";
import { t } from "./text.js";
import { told } from "./told.js";

export interface Problem {
  readonly text: string;
  /** The path of the value at fault. A form shows the problem at the field of that name, if it has one. */
  readonly field?: string;
}

type Params = Record<string, string | number>;

/** A game's refusals by code. Where one is left out, or gives undefined, the server's English shows. */
export type RefusalWords = Readonly<Record<string, (params: Params) => string | Problem | undefined>>;

/** The refusals of the game on the screen. */
export const RefusalContext = createContext<RefusalWords>({});

/** For a form's `send` to throw, when it finds fault with a field itself. */
export class FieldError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

const COMMON: RefusalWords = {
  "unknown-action": () => t("The server does not know this move. Reload the page, and try again."),
  "no-such-game": () => t("This game does not exist, or has been deleted."),
  "already-exists": () => t("This game exists already."),
  "not-a-member": () => t("You have no place in this game."),
  "not-allowed": () => t("You are not allowed to do this in this game."),
  "wrong-code": () => ({ field: "code", text: t("This code does not work. Ask your host for the new one.") }),
  "already-seated": () => t("This device has another seat in this game already."),
  "too-large": ({ limit }) =>
    limit ? t("That is too much to send at once. The limit is {limit} bytes.", { limit }) : undefined,
  "too-fast": ({ limit, seconds }) =>
    t("That was more than {limit} moves in {seconds} seconds. Wait a moment, and try again.", {
      limit,
      seconds,
    }),
  "too-many-hosts": ({ limit }) => t("There can be at most {limit} hosts.", { limit }),
  expired: () => t("This move is too old to be sent again."),
  halted: () => t("The game has stopped after a fault. Its host can start it again."),
  unreadable: () => t("The server cannot read this game. Whoever runs it finds the cause in its log."),
  failed: () => t("The server could not handle this, so nothing has changed. Try again."),
};

/** One of the `problems` of a `malformed-action`. */
interface Misfit {
  readonly path: string | readonly (string | number)[];
  readonly code: string;
  readonly minimum?: number;
  readonly maximum?: number;
}

function wordMisfit({ path, minimum, maximum }: Misfit): Problem {
  const field = typeof path === "string" ? path : path.join(".");
  if (minimum === 1) return { field, text: t("Fill this in.") };
  if (minimum !== undefined)
    return { field, text: t("This is too short or too small. The least is {minimum}.", { minimum }) };
  if (maximum !== undefined)
    return { field, text: t("This is too long or too large. The most is {maximum}.", { maximum }) };
  return { field, text: t("This cannot be accepted. Check it, and try again.") };
}

export function wordRefusal({ code, message, params = {} }: Refusal, words: RefusalWords): Problem[] {
  if (code === "malformed-action") {
    const { problems, field } = params as { problems?: Misfit[]; field?: string };
    if (problems) return problems.map(wordMisfit);
    // A game that finds fault itself has words for it.
    if (!words[code]) return [{ field, text: message }];
  }
  const worded = words[code]?.(params as Params) ?? COMMON[code]?.(params as Params) ?? told(message);
  return [typeof worded === "string" ? { text: worded } : worded];
}

const UNREACHABLE = t("The server cannot be reached. Check your connection, and try again.");
const WRONG_PASSWORD = t("That email address and password do not match an account.");
const SIGN_IN_IS_OFF = t("This way of signing in is switched off in this Firebase project.");

const BY_CODE = new Map([
  ["unavailable", UNREACHABLE],
  ["auth/network-request-failed", UNREACHABLE],
  ["auth/invalid-credential", WRONG_PASSWORD],
  ["auth/wrong-password", WRONG_PASSWORD],
  ["auth/user-not-found", WRONG_PASSWORD],
  ["auth/invalid-email", t("That is not an email address.")],
  ["auth/email-already-in-use", t("That email address already has an account. Sign in instead.")],
  ["auth/credential-already-in-use", t("That Google account has games of its own. Sign in with it instead.")],
  ["auth/missing-email", t("Fill in your email address.")],
  ["auth/user-disabled", t("This account has been switched off.")],
  ["auth/weak-password", t("Choose a password of at least 6 characters.")],
  [
    "auth/too-many-requests",
    t(
      "There have been too many attempts from this network. Switch to mobile data, or try again within the hour.",
    ),
  ],
  ["auth/invalid-action-code", t("This link has been used, or has expired. Ask for a new one.")],
  ["auth/user-token-expired", t("You have been signed out.")],
  ["auth/popup-closed-by-user", t("The sign-in window was closed.")],
  ["auth/popup-blocked", t("The browser blocked the sign-in window. Allow pop-ups, and try again.")],
  ["auth/operation-not-allowed", SIGN_IN_IS_OFF],
  ["auth/admin-restricted-operation", SIGN_IN_IS_OFF],
]);

const FIELD_BY_CODE = new Map([
  ["auth/invalid-email", "email"],
  ["auth/missing-email", "email"],
  ["auth/email-already-in-use", "email"],
  ["auth/weak-password", "password"],
]);

const codeOf = (error: unknown): string =>
  error instanceof Error && "code" in error ? String(error.code) : "";

/** How browsers word a request, or a screen's code, that did not arrive. */
const FAILED_REQUEST = /failed to fetch|networkerror|load failed|dynamically imported|module script/i;

export function plainWords(error: unknown): string {
  if (error instanceof PermissionDenied) return t("You have no access to this game.");
  if (error instanceof RefusedError) return wordRefusal(error.refusal, {})[0]?.text ?? error.message;
  if (!(error instanceof Error)) return t("Something went wrong.");
  if (error instanceof TypeError && FAILED_REQUEST.test(error.message)) return UNREACHABLE;
  return BY_CODE.get(codeOf(error)) ?? error.message;
}

export function wordFailure(error: unknown, words: RefusalWords): Problem[] {
  if (error instanceof RefusedError) return wordRefusal(error.refusal, words);
  const field = error instanceof FieldError ? error.field : FIELD_BY_CODE.get(codeOf(error));
  return [{ text: plainWords(error), field }];
}
