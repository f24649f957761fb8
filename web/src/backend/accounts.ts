// A host sees everything, and so cannot play. A browser therefore keeps two accounts: a player's and a host's.
import { Client, type Transport } from "../../../client/common.js";
import { ServerAccount } from "../../../client/server/index.js";
import type { Role } from "../../../functions/src/core/index.js";
import type { Login } from "./login.js";
import { clock, isOnLoopback, once, site } from "./site.js";
import { browserStorage } from "./storage.js";

export interface Session {
  readonly client: Client;
  readonly transport: Transport;
}

export interface HostAccount {
  readonly login: Login;
  /** Null until someone signs in. */
  readonly session: Session | null;
  readonly roles: readonly Role[];
}

/**
 * Safari blocks Google's sign-in window unless Auth has the resolver from the start. That loads a script from
 * Google, which players are spared unless the page opens at their account.
 */
export const isReadyForGoogle = location.hash.startsWith("#/account");

async function openLogin(name: string, withGoogle: boolean): Promise<Login> {
  const { firebase } = await site();
  if (firebase) return (await import("./firebaseLogin.js")).firebaseLogin(firebase, name, withGoogle);
  const server = await ServerAccount.open(location.origin, { storage: browserStorage(), name });
  return {
    get user() {
      return server.current;
    },
    connect: () => server.connect(),
    roles: () => Promise.resolve(server.current?.roles ?? []),
    signIn: (email, password) => server.signIn(email, password),
    addPassword: (email, password) => server.addPassword(email, password),
    signOut: () => server.signOut(),
    server,
  };
}

async function openSession(login: Login): Promise<Session> {
  const transport = await login.connect();
  return { transport, client: new Client(transport, browserStorage(), login.server?.clock ?? clock) };
}

/** On the machine that serves the app, `?player=…` in the address makes a tab another player. */
export const playerLogin = once((): Promise<Login> => {
  const other = isOnLoopback() && new URLSearchParams(location.search).get("player");
  return openLogin(other ? `player-${other}` : "player", isReadyForGoogle);
});

/** Creates an anonymous account if the browser has none, so it is for those who are joining a game. */
export const playerSession = once(async (): Promise<Session> => openSession(await playerLogin()));

export const hostLogin = once((): Promise<Login> => openLogin("host", true));

/** On the emulators, which trust everyone, everyone is a host. */
export const hostAccount = once(async (): Promise<HostAccount> => {
  const login = await hostLogin();
  if (!login.user && !(await site()).firebase?.emulators) return { login, session: null, roles: [] };
  const roles = await login.roles();
  return { login, session: await openSession(login), roles };
});
