import type { FirebaseOptions } from "firebase/app";
import { t } from "../ui/text.js";
import { keep, recall } from "./storage.js";

/** `/emulators.json`, which `roundkeeper start` serves beside the app. */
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

/** Where the app is running. */
export interface Site {
  readonly options: FirebaseOptions;
  /** Null when the app is deployed. */
  readonly emulators: Emulators | null;
  readonly appCheck?: AppCheck;
}

/** The Date header counts whole seconds, so a smaller difference is noise. */
const SMALLEST_CLOCK_ERROR = 2_000;
let clockError = 0;

/** A network that is there but carries nothing must not keep the app from opening. */
const PATIENCE_MS = 15_000;

/** The time on the server, so that a phone whose clock is wrong still counts down to the real deadline. */
export function serverTime(): number {
  return Date.now() + clockError;
}

async function fetchJson<T>(path: string): Promise<T | undefined> {
  const response = await fetch(path, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  const difference = Date.parse(response.headers.get("date") ?? "") - Date.now();
  if (Math.abs(difference) > SMALLEST_CLOCK_ERROR) clockError = difference;
  // A host that rewrites every path to the app answers with a page.
  const isJson = response.ok && response.headers.get("content-type")?.includes("json");
  return isJson ? ((await response.json()) as T) : undefined;
}

async function askForSite(): Promise<Site> {
  const emulators = await fetchJson<Emulators>("/emulators.json");
  if (emulators) return { emulators, options: { projectId: emulators.projectId, apiKey: "emulator" } };
  const [options, appCheck] = await Promise.all([
    fetchJson<FirebaseOptions>("/__/firebase/init.json"),
    fetchJson<AppCheck>("/app-check.json"),
  ]);
  if (options) return { emulators: null, options, appCheck };
  throw new Error(t("This app has no backend. Serve it with “npm start”, or deploy it to Firebase Hosting."));
}

let outOfReach = false;

/** Whether the page was opened without a network. */
export const isOutOfReach = (): boolean => outOfReach;

/** Without a network, the site is taken to be what it last was. */
export async function findSite(): Promise<Site> {
  try {
    const site = await askForSite();
    keep("site", site);
    return site;
  } catch (error) {
    const last = recall<Site>("site");
    if (!last || !(error instanceof TypeError || error instanceof DOMException)) throw error;
    outOfReach = true;
    return last;
  }
}
