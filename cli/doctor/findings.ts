import { PermissionDenied, RefusedError } from "../../client/common.js";

export interface Finding {
  readonly check: string;
  /** Both are null when the check passed. */
  readonly problem: string | null;
  readonly remedy: string | null;
}

/** Something wrong with a deployment, and what to do about it. */
export class Fault extends Error {
  constructor(
    problem: string,
    readonly remedy: string,
  ) {
    super(problem);
  }
}

export const MEND_RULES =
  "Run `roundkeeper rules`, then `firebase deploy --only firestore:rules`. Rules add up, so no rule of your own " +
  "may cover these paths.";

export const MEND_SERVER = "Read what the server has printed, and see that it is of this release.";

export const mendFunction = (name: string): string =>
  `Run \`firebase deploy --only functions\`, and see that it lists ${name}. If it does, read ` +
  `\`firebase functions:log --only ${name}\`. Triggers can take some minutes to start after a first deploy. ` +
  "In an organisation, give the functions' service account the roles that docs/deployment.md lists.";

/** By the SDKs' error code, or failing that by their words. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [
    /auth\/(operation-not-allowed|admin-restricted-operation|configuration-not-found)/,
    "In the Firebase console, under Authentication, enable Anonymous sign-in, and let users sign up.",
  ],
  [
    /auth\/(too-many-requests|quota-exceeded)/,
    "This address has made its 100 accounts for the hour. Wait, or raise the quota.",
  ],
  [/app.?check/i, "The doctor has no App Check token. Run it while App Check is not enforced."],
  [/api-key|referer/i, "Give --api-key a key of this project that is not restricted to websites."],
  [
    /auth\/(insufficient-permission|internal-error)/,
    "You need the IAM roles Firebase Authentication Admin and Service Usage Consumer.",
  ],
  [
    /requires an? .*index|index.* (building|not ready)/i,
    "Run `roundkeeper rules`, then `firebase deploy --only firestore:indexes`, and wait until the indexes are built.",
  ],
];

export function findingOf(check: string, error: unknown): Finding {
  const { code = "", message } = error as { code?: string | number; message: string };
  if (error instanceof Fault) return { check, problem: message, remedy: error.remedy };
  if (
    error instanceof PermissionDenied ||
    (error instanceof RefusedError && error.refusal.code === "not-allowed")
  ) {
    const problem = `The security rules deny what the game needs: ${message}`;
    return { check, problem, remedy: `${MEND_RULES} Enforced App Check denies the doctor in the same way.` };
  }
  const remedy =
    REMEDIES.find(([sign]) => sign.test(`${code} ${message}`))?.[1] ??
    "See that the deployed functions are of this release, and read `firebase functions:log`.";
  return { check, problem: message, remedy };
}
