import type { Auth } from "firebase-admin/auth";
import { deleteApp, initializeApp, type FirebaseApp } from "firebase/app";
import { connectAuthEmulator, initializeAuth, signInAnonymously } from "firebase/auth";
import { connectFirestoreEmulator, getFirestore, type Firestore } from "firebase/firestore";
import { randomUUID } from "node:crypto";
import { connectToEmulator } from "../../client/emulator/index.js";
import { connect, type Client, type Connection } from "../../client/index.js";
import type { Role } from "../../testing/index.js";
import type { Emulators } from "../emulators/running.js";
import { setRole } from "./admin.js";
import { reconnectWhenGarbled } from "./brokenStreams.js";

const onEmulators = new Set<Firestore>();
reconnectWhenGarbled(onEmulators);

export type PhoneTarget = Emulators | { readonly projectId: string; readonly apiKey: string };

/** Simulated phones. Each is a client SDK app of its own, signed in as a new user, under the security rules. */
export class Phones {
  /** Every account that was made. */
  readonly uids: string[] = [];
  private readonly apps: FirebaseApp[] = [];
  private readonly emulator?: [host: string, port: number];

  constructor(
    private readonly target: PhoneTarget,
    private readonly adminAuth: Auth,
  ) {
    if ("apiKey" in target) return;
    const { hostname, port } = new URL(`http://${target.firestore}`);
    this.emulator = [hostname, Number(port)];
  }

  async signIn(...roles: Role[]): Promise<Connection> {
    const { target } = this;
    const apiKey = "apiKey" in target ? target.apiKey : "emulator";
    const app = initializeApp({ projectId: target.projectId, apiKey }, randomUUID());
    this.apps.push(app);
    const auth = initializeAuth(app);
    if ("auth" in target) connectAuthEmulator(auth, `http://${target.auth}`, { disableWarnings: true });
    const { user } = await signInAnonymously(auth);
    this.uids.push(user.uid);
    for (const role of roles) await setRole(this.adminAuth, user.uid, role, true);
    if (roles.length > 0) await user.getIdToken(true);
    const firestore = getFirestore(app);
    if (this.emulator) {
      connectFirestoreEmulator(firestore, ...this.emulator);
      onEmulators.add(firestore);
    }
    return { firestore, uid: user.uid };
  }

  clientOf(connection: Connection): Client {
    return this.emulator ? connectToEmulator(connection, ...this.emulator) : connect(connection);
  }

  async close(): Promise<void> {
    for (const app of this.apps) onEmulators.delete(getFirestore(app));
    await Promise.all(this.apps.splice(0).map(deleteApp));
  }
}
