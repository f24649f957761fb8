import { deleteApp, initializeApp, type FirebaseApp } from "firebase/app";
import { connectAuthEmulator, initializeAuth, signInAnonymously } from "firebase/auth";
import { connectFirestoreEmulator, getFirestore, type Firestore } from "firebase/firestore";
import { randomUUID } from "node:crypto";
import { emulatorTransport } from "../../client/emulator/index.js";
import { firestoreTransport, type Connection, type Transport } from "../../client/index.js";
import type { Role } from "../../functions/src/core/index.js";
import type { Emulators } from "../emulators/running.js";
import { reconnectWhenGarbled } from "./brokenStreams.js";
import type { Users } from "./target.js";

const onEmulators = new Set<Firestore>();
reconnectWhenGarbled(onEmulators);

/** Simulated phones. Each is a client SDK app of its own, signed in as a new user, under the security rules. */
export class FirebasePhones {
  private readonly apps: FirebaseApp[] = [];
  private readonly emulator?: [host: string, port: number];

  constructor(
    private readonly project: Emulators | { readonly projectId: string; readonly apiKey: string },
    private readonly users: Users,
  ) {
    if ("apiKey" in project) return;
    const { hostname, port } = new URL(`http://${project.firestore}`);
    this.emulator = [hostname, Number(port)];
  }

  /** A new user's plain SDK connection. */
  async connection(...roles: Role[]): Promise<Connection> {
    const { project } = this;
    const apiKey = "apiKey" in project ? project.apiKey : "emulator";
    const app = initializeApp({ projectId: project.projectId, apiKey }, randomUUID());
    this.apps.push(app);
    const auth = initializeAuth(app);
    if ("auth" in project) connectAuthEmulator(auth, `http://${project.auth}`, { disableWarnings: true });
    const { user } = await signInAnonymously(auth);
    for (const role of roles) await this.users.setRole(user.uid, role, true);
    if (roles.length > 0) await user.getIdToken(true);
    const firestore = getFirestore(app);
    if (this.emulator) {
      connectFirestoreEmulator(firestore, ...this.emulator);
      onEmulators.add(firestore);
    }
    return { firestore, uid: user.uid };
  }

  async signIn(...roles: Role[]): Promise<Transport> {
    const connection = await this.connection(...roles);
    return this.emulator
      ? emulatorTransport(connection, ...this.emulator)
      : firestoreTransport(connection.firestore, connection.uid);
  }

  async close(): Promise<void> {
    for (const app of this.apps) onEmulators.delete(getFirestore(app));
    await Promise.all(this.apps.splice(0).map(deleteApp));
  }
}
