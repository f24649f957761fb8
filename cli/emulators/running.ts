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
  readonly functions?: string;
  readonly hosting?: string;
  readonly ui?: string;
}

const address = z
  .object({ host: z.string(), port: z.number() })
  .transform(({ host, port }) => `${host === "0.0.0.0" ? LOOPBACK : host}:${port}`);

const hubListSchema = z.object({
  firestore: address,
  auth: address,
  functions: address.optional(),
  hosting: address.optional(),
  ui: address.optional(),
});

export async function askHub(hub: string, projectId = PROJECT_ID): Promise<Emulators> {
  const response = await fetch(`http://${hub}/emulators`, { signal: AbortSignal.timeout(10_000) });
  return { projectId, hub, ...hubListSchema.parse(await response.json()) };
}
