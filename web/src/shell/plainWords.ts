import { PermissionDenied } from "../../../client/index.js";

const UNREACHABLE = "The server cannot be reached. Check your connection, and try again.";
const WRONG_PASSWORD = "That email address and password do not match an account.";
const SIGN_IN_IS_OFF = "This way of signing in is switched off in this Firebase project.";

const BY_CODE = new Map([
  ["unavailable", UNREACHABLE],
  ["auth/network-request-failed", UNREACHABLE],
  ["auth/invalid-credential", WRONG_PASSWORD],
  ["auth/wrong-password", WRONG_PASSWORD],
  ["auth/user-not-found", WRONG_PASSWORD],
  ["auth/invalid-email", "That is not an email address."],
  ["auth/email-already-in-use", "That email address already has an account. Sign in instead."],
  ["auth/weak-password", "Choose a longer password."],
  ["auth/too-many-requests", "There have been too many attempts. Try again in a few minutes."],
  ["auth/popup-closed-by-user", "The sign-in window was closed."],
  ["auth/popup-blocked", "The browser blocked the sign-in window. Allow pop-ups, and try again."],
  ["auth/operation-not-allowed", SIGN_IN_IS_OFF],
  ["auth/admin-restricted-operation", SIGN_IN_IS_OFF],
]);

/** How browsers word a request, or a screen's code, that did not arrive. */
const FAILED_REQUEST = /failed to fetch|networkerror|load failed|dynamically imported|module script/i;

/** A refusal's message is already fit to show. This words the failures of everything else. */
export function plainWords(error: unknown): string {
  if (error instanceof PermissionDenied) {
    return "You have no access to this game. If your seat has moved to another phone, ask the host for a rejoin code.";
  }
  if (!(error instanceof Error)) return "Something went wrong.";
  if (error instanceof TypeError && FAILED_REQUEST.test(error.message)) return UNREACHABLE;
  return BY_CODE.get("code" in error ? String(error.code) : "") ?? error.message;
}
