import type { FirebaseOptions } from "firebase/app";

/** `/emulators.json`, which `roundkeeper start` serves beside the app. */
export interface Emulators {
  readonly projectId: string;
  readonly authPort: number;
  readonly firestorePort: number;
}

/** Where the app is running. */
export interface Site {
  readonly options: FirebaseOptions;
  /** Null when the app is deployed. */
  readonly emulators: Emulators | null;
}

/** The Date header counts whole seconds, so a smaller difference is noise. */
const SMALLEST_CLOCK_ERROR = 2_000;
let clockError = 0;

/** The time on the server, so that a phone whose clock is wrong still counts down to the real deadline. */
export function serverTime(): number {
  return Date.now() + clockError;
}

async function fetchJson<T>(path: string): Promise<T | undefined> {
  const response = await fetch(path, { cache: "no-store" });
  const difference = Date.parse(response.headers.get("date") ?? "") - Date.now();
  if (Math.abs(difference) > SMALLEST_CLOCK_ERROR) clockError = difference;
  // A host that rewrites every path to the app answers with a page.
  const isJson = response.ok && response.headers.get("content-type")?.includes("json");
  return isJson ? ((await response.json()) as T) : undefined;
}

export async function findSite(): Promise<Site> {
  const emulators = await fetchJson<Emulators>("/emulators.json");
  if (emulators) return { emulators, options: { projectId: emulators.projectId, apiKey: "emulator" } };
  const options = await fetchJson<FirebaseOptions>("/__/firebase/init.json");
  if (options) return { emulators: null, options };
  throw new Error("This app has no backend. Serve it with “npm start”, or deploy it to Firebase Hosting.");
}
