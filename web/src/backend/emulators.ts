// What the app does only on the emulators, which take anyone who asks for their administrator.
import { serverTime, type Emulators } from "./site.js";

const PROBE_MS = 1_000;

export const isOnLoopback = (): boolean => ["localhost", "127.0.0.1"].includes(location.hostname);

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

async function postAsAdministrator(port: number, path: string, body: object): Promise<void> {
  const response = await fetch(`http://${location.hostname}:${port}/${path}`, {
    method: "POST",
    headers: { Authorization: "Bearer owner", "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`The emulators answered with status ${response.status}.`);
}

/** What `roundkeeper grant` does. */
export function grantRoles({ projectId, authPort }: Emulators, uid: string): Promise<void> {
  const path = `identitytoolkit.googleapis.com/v1/projects/${projectId}/accounts:update`;
  const customAttributes = JSON.stringify({ host: true, operator: true });
  return postAsAdministrator(authPort, path, { localId: uid, customAttributes });
}

/** Sends `addOperator` as the server, so that any local world can be run from the app, the sample too. */
export function addOperator(emulators: Emulators, worldPath: string, uid: string): Promise<void> {
  const path = `v1/projects/${emulators.projectId}/databases/(default)/documents/${worldPath}/actions`;
  const fields = {
    uid: { stringValue: "@server" },
    type: { stringValue: "addOperator" },
    payload: { mapValue: { fields: { uid: { stringValue: uid } } } },
    status: { stringValue: "pending" },
    createdAt: { timestampValue: new Date(serverTime()).toISOString() },
  };
  return postAsAdministrator(emulators.firestorePort, path, { fields });
}
