// A host sees everything, and so cannot play. A browser therefore keeps two accounts: a player's and a host's.
import { initializeApp, type FirebaseApp } from "firebase/app";
import {
  browserLocalPersistence,
  browserPopupRedirectResolver,
  connectAuthEmulator,
  initializeAuth,
  inMemoryPersistence,
  signInAnonymously,
  type Auth,
  type User,
} from "firebase/auth";
import { getFirestore, type Firestore } from "firebase/firestore";
import { connect, type Client } from "../../../client/index.js";
import { grantRoles, spareHostName } from "./emulators.js";
import { findSite, isOutOfReach, type Emulators, type Site } from "./site.js";
import { browserStorage } from "./storage.js";

export type Role = "host" | "operator";
const ROLES: readonly Role[] = ["host", "operator"];

export interface Session {
  readonly client: Client;
  readonly firestore: Firestore;
  readonly emulators: Emulators | null;
}

export interface HostAccount {
  readonly auth: Auth;
  /** Null until someone signs in. */
  readonly session: Session | null;
  readonly roles: readonly Role[];
}

function once<T>(open: () => Promise<T>): () => Promise<T> {
  let opened: Promise<T> | undefined;
  return () => (opened ??= open());
}

export const site = once(findSite);

async function startAppCheck(
  app: FirebaseApp,
  { siteKey, provider }: NonNullable<Site["appCheck"]>,
): Promise<void> {
  const { initializeAppCheck, ReCaptchaEnterpriseProvider, ReCaptchaV3Provider } =
    await import("firebase/app-check");
  const Provider = provider === "v3" ? ReCaptchaV3Provider : ReCaptchaEnterpriseProvider;
  initializeAppCheck(app, { provider: new Provider(siteKey), isTokenAutoRefreshEnabled: true });
}

/**
 * Safari blocks Google's sign-in window unless Auth has the resolver from the start. That loads a script from
 * Google, which players are spared unless the page opens at their account.
 */
export const isReadyForGoogle = location.hash.startsWith("#/account");

/** Firebase keeps one signed-in user for each app name. */
async function openAuth(name: string, withGoogle: boolean): Promise<Auth> {
  const { options, emulators, appCheck } = await site();
  const app = initializeApp(options, name);
  if (appCheck) await startAppCheck(app, appCheck);
  const popupRedirectResolver = withGoogle && !emulators ? browserPopupRedirectResolver : undefined;
  const persistence = [browserLocalPersistence, inMemoryPersistence];
  const auth = initializeAuth(app, { persistence, popupRedirectResolver });
  if (emulators) {
    connectAuthEmulator(auth, `http://${location.hostname}:${emulators.authPort}`, { disableWarnings: true });
  }
  await auth.authStateReady();
  return auth;
}

async function anyUser(auth: Auth): Promise<User> {
  return auth.currentUser ?? (await signInAnonymously(auth)).user;
}

async function openSession(auth: Auth, { uid }: User): Promise<Session> {
  const { emulators } = await site();
  const firestore = getFirestore(auth.app);
  const connection = { firestore, uid, storage: browserStorage() };
  if (!emulators) return { client: connect(connection), firestore, emulators };
  const { connectToEmulator } = await import("../../../client/emulator/index.js");
  const client = connectToEmulator(connection, await spareHostName(emulators), emulators.firestorePort);
  return { client, firestore, emulators };
}

/** On the emulators, `?player=…` in the address makes a tab another player. */
export const playerAuth = once(async (): Promise<Auth> => {
  const { emulators } = await site();
  const other = emulators && new URLSearchParams(location.search).get("player");
  return openAuth(other ? `player-${other}` : "player", isReadyForGoogle);
});

/** Creates an anonymous account if the browser has none, so it is for those who are joining a game. */
export const playerSession = once(async (): Promise<Session> => {
  const auth = await playerAuth();
  return openSession(auth, await anyUser(auth));
});

async function rolesOf(user: User, emulators: Emulators | null): Promise<Role[]> {
  if (emulators) await grantRoles(emulators, user.uid);
  // Only a fresh token has a role that was granted a moment ago.
  const { claims } = await user.getIdTokenResult(true);
  return ROLES.filter((role) => claims[role] === true);
}

export const hostAccount = once(async (): Promise<HostAccount> => {
  const { emulators } = await site();
  const auth = await openAuth("host", true);
  const user = emulators ? await anyUser(auth) : auth.currentUser;
  if (!user) return { auth, session: null, roles: [] };
  // The roles only choose a screen. Once there is a network again, the security rules judge every read.
  const roles = isOutOfReach() ? ROLES : await rolesOf(user, emulators);
  return { auth, session: await openSession(auth, user), roles };
});
