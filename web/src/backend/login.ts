import type { Transport } from "../../../client/common.js";
import type { ServerAccount } from "../../../client/server/index.js";
import type { Role } from "../../../functions/src/core/index.js";

/** What only Firebase Auth can do. */
export interface FirebaseWays {
  readonly projectId: string | undefined;
  createAccount(email: string, password: string): Promise<unknown>;
  sendPasswordReset(email: string): Promise<unknown>;
  signInWithGoogle(): Promise<unknown>;
  linkGoogle(): Promise<unknown>;
}

/** One of a browser's accounts, on whichever backend serves the app. */
export interface Login {
  /** An anonymous user has no email address. */
  readonly user: { readonly uid: string; readonly email: string | null } | undefined;
  /** Signs in anonymously, if nobody is signed in. */
  connect(): Promise<Transport>;
  roles(): Promise<readonly Role[]>;
  signIn(email: string, password: string): Promise<unknown>;
  /** An anonymous account keeps its id, and so all of its seats. */
  addPassword(email: string, password: string): Promise<unknown>;
  signOut(): Promise<unknown>;
  /** It has one of these two. */
  readonly firebase?: FirebaseWays;
  readonly server?: ServerAccount;
}
