import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";

/** firebase-tools never lets a project whose id starts with "demo-" reach the cloud. */
export const PROJECT_ID = "demo-roundkeeper";
export const LOOPBACK = "127.0.0.1";

/** A running emulator suite. Each address is a host and a port. */
export interface Emulators {
  readonly projectId: string;
  readonly hub: string;
  readonly firestore: string;
  readonly auth: string;
  readonly functions: string;
  readonly hosting?: string;
  readonly ui?: string;
}

const address = z
  .object({ host: z.string(), port: z.number() })
  .transform(({ host, port }) => `${host === "0.0.0.0" ? LOOPBACK : host}:${port}`);

const hubListSchema = z.object({
  firestore: address,
  auth: address,
  functions: address,
  hosting: address.optional(),
  ui: address.optional(),
});

/** Where firebase-tools notes the address of a running suite's hub. */
export const locatorPath = (folder = tmpdir()): string => join(folder, `hub-${PROJECT_ID}.json`);

const locatorSchema = z.object({ origins: z.array(z.url()), pid: z.number() });

export function readLocator(path: string): z.infer<typeof locatorSchema> | undefined {
  try {
    return locatorSchema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return undefined;
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The hub that a locator names, if the process that wrote it still runs. */
export function hubIn(path: string): string | undefined {
  const locator = readLocator(path);
  if (!locator || !isRunning(locator.pid)) return undefined;
  return locator.origins.map((origin) => new URL(origin)).find(({ hostname }) => hostname === LOOPBACK)?.host;
}

export async function askHub(hub: string, projectId = PROJECT_ID): Promise<Emulators> {
  const response = await fetch(`http://${hub}/emulators`, { signal: AbortSignal.timeout(10_000) });
  return { projectId, hub, ...hubListSchema.parse(await response.json()) };
}

/** The suite that `npm start` or `firebase emulators:exec` keeps running, if there is one. */
export async function findRunning(): Promise<Emulators | undefined> {
  const { FIREBASE_EMULATOR_HUB: named, GCLOUD_PROJECT: projectId } = process.env;
  const hub = named || hubIn(locatorPath());
  return hub ? askHub(hub, named ? projectId : undefined).catch(() => undefined) : undefined;
}
