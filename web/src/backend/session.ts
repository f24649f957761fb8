import { createContext, use } from "react";
import type { Client } from "../../../client/common.js";
import type { Session } from "./accounts.js";

export const SessionContext = createContext<Session | null>(null);

/** The host's account on a host's screens, and the player's on all others. */
export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("Nobody is signed in.");
  return session;
}

export function useClient(): Client {
  return useSession().client;
}
