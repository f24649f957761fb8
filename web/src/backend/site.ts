import type { FirebaseOptions } from "firebase/app";
import { ServerClock } from "../../../client/common.js";
import type { ServerInfo } from "../../../client/server/index.js";
import { t } from "../ui/text.js";
import { keep, recall } from "./storage.js";

/** `/emulators.json`, which `roundkeeper start --emulators` serves beside the app. */
export interface Emulators {
  readonly projectId: string;
  readonly authPort: number;
  readonly firestorePort: number;
}

/** `/app-check.json`, which an operator adds to turn App Check on. */
interface AppCheck {
  readonly siteKey: string;
  /** The kind of reCAPTCHA. The default is Enterprise. */
  readonly provider?: "enterprise" | "v3";
}

export interface FirebaseSite {
  readonly options: FirebaseOptions;
  /** Null when the app is deployed. */
  readonly emulators: Emulators | null;
  readonly appCheck?: AppCheck;
}

/** Where the app is running: on Firebase, or else on Roundkeeper's own server. */
export interface Site {
  readonly firebase?: FirebaseSite;
  readonly server?: ServerInfo;
}

export const isOnLoopback = (): boolean => ["localhost", "127.0.0.1"].includes(location.hostname);

export function once<T>(open: () => Promise<T>): () => Promise<T> {
  let opened: Promise<T> | undefined;
  return () => (opened ??= open());
}

export const clock = new ServerClock();

/** A network that is there but carries nothing must not keep the app from opening. */
const PATIENCE_MS = 15_000;

export async function fetchJson<T>(path: string): Promise<T | undefined> {
  const askedAt = Date.now();
  const response = await fetch(path, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  // The header leaves out the part of a second that had passed.
  clock.note(Date.parse(response.headers.get("date") ?? ""), askedAt - 1000, Date.now());
  // A host that rewrites every path to the app answers with a page.
  const isJson = response.ok && response.headers.get("content-type")?.includes("json");
  return isJson ? ((await response.json()) as T) : undefined;
}

async function askForSite(): Promise<Site> {
  const server = await fetchJson<ServerInfo>("/server.json");
  if (server?.protocol) return { server };
  const [emulators, options, appCheck] = await Promise.all([
    fetchJson<Emulators>("/emulators.json"),
    fetchJson<FirebaseOptions>("/__/firebase/init.json"),
    fetchJson<AppCheck>("/app-check.json"),
  ]);
  if (emulators)
    return { firebase: { emulators, options: { projectId: emulators.projectId, apiKey: "emulator" } } };
  if (options) return { firebase: { emulators: null, options, appCheck } };
  throw new Error(t("This app has no backend. Serve it with “npm start”, or deploy it to Firebase Hosting."));
}

let outOfReach = false;

/** Whether the page was opened without a network. */
export const isOutOfReach = (): boolean => outOfReach;

let found: Site | undefined;

/** Without a network, the site is taken to be what it last was. */
export const site = once(async (): Promise<Site> => {
  try {
    found = await askForSite();
    keep("backend", found);
  } catch (error) {
    found = recall<Site>("backend");
    if (!found || !(error instanceof TypeError || error instanceof DOMException)) throw error;
    outOfReach = true;
  }
  return found;
});

/** Where other devices reach the app. Undefined if only this machine can. */
export function publicOrigin(): string | undefined {
  return isOnLoopback() ? (found?.server?.publicUrl ?? undefined) : location.origin;
}
