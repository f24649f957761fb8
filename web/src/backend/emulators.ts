// What the app does only on the emulators, which take anyone who asks for their administrator.
import { isOnLoopback, type Emulators } from "./site.js";

const PROBE_MS = 1_000;

/**
 * A browser keeps six connections to one host, and each tab's Firestore holds two, so a few tabs would stall
 * them all. Each name under .localhost has its own six, in the browsers that resolve such names.
 */
export async function spareHostName({ firestorePort }: Emulators): Promise<string> {
  if (!isOnLoopback()) return location.hostname;
  const name = `tab-${Date.now().toString(36)}.localhost`;
  try {
    await fetch(`http://${name}:${firestorePort}`, {
      mode: "no-cors",
      signal: AbortSignal.timeout(PROBE_MS),
    });
    return name;
  } catch {
    return location.hostname;
  }
}

/** What `roundkeeper grant` does. */
export async function grantRoles({ projectId, authPort }: Emulators, uid: string): Promise<void> {
  const path = `identitytoolkit.googleapis.com/v1/projects/${projectId}/accounts:update`;
  const response = await fetch(`http://${location.hostname}:${authPort}/${path}`, {
    method: "POST",
    headers: { Authorization: "Bearer owner", "Content-Type": "application/json" },
    body: JSON.stringify({ localId: uid, customAttributes: JSON.stringify({ host: true, operator: true }) }),
  });
  if (!response.ok) throw new Error(`The emulators answered with status ${response.status}.`);
}
