// A host sees everything, and so cannot play. A browser therefore keeps two accounts: a player's and a host's.
import { initializeApp } from "firebase/app";
import {
  browserLocalPersistence,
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
import { findSite, type Emulators } from "./site.js";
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

const site = once(findSite);

/** Firebase keeps one signed-in user for each app name. */
async function openAuth(name: string): Promise<Auth> {
  const { options, emulators } = await site();
  const persistence = [browserLocalPersistence, inMemoryPersistence];
  const auth = initializeAuth(initializeApp(options, name), { persistence });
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
export const playerSession = once(async (): Promise<Session> => {
  const { emulators } = await site();
  const other = emulators && new URLSearchParams(location.search).get("player");
  const auth = await openAuth(other ? `player-${other}` : "player");
  return openSession(auth, await anyUser(auth));
});

export const hostAccount = once(async (): Promise<HostAccount> => {
  const { emulators } = await site();
  const auth = await openAuth("host");
  const user = emulators ? await anyUser(auth) : auth.currentUser;
  if (!user) return { auth, session: null, roles: [] };
  if (emulators) await grantRoles(emulators, user.uid);
  // Only a fresh token has a role that was granted a moment ago.
  const { claims } = await user.getIdTokenResult(true);
  const roles = ROLES.filter((role) => claims[role] === true);
  return { auth, session: await openSession(auth, user), roles };
});
