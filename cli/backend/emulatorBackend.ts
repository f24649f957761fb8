import { deleteApp, initializeApp, type FirebaseApp } from "firebase/app";
import { connectAuthEmulator, initializeAuth, signInAnonymously } from "firebase/auth";
import { connectFirestoreEmulator, getFirestore, type Firestore } from "firebase/firestore";
import { randomUUID } from "node:crypto";
import type { Client } from "../../client/client.js";
import { connectToEmulator } from "../../client/emulator/index.js";
import { firestoreStore, type Store } from "../../functions/src/runtime/index.js";
import type { Emulators } from "../emulators/running.js";
import { fireSchedule } from "../emulators/schedules.js";
import { adminOfEmulators, setRole, type Admin } from "./admin.js";
import type { Backend, Role } from "../../testing/index.js";
import { reconnectWhenGarbled } from "./brokenStreams.js";
import { poll } from "./poll.js";

const openPhones = new Set<Firestore>();
reconnectWhenGarbled(openPhones);

/** The real thing: each phone is a client SDK app of its own, under the security rules, and triggers answer it. */
export class EmulatorBackend implements Backend {
  readonly admin: Admin;
  readonly store: Store;
  private readonly address: [host: string, port: number];
  private readonly apps: FirebaseApp[] = [];

  constructor(readonly emulators: Emulators) {
    this.admin = adminOfEmulators(emulators);
    this.store = firestoreStore(this.admin.firestore);
    const { hostname, port } = new URL(`http://${emulators.firestore}`);
    this.address = [hostname, Number(port)];
  }

  /** A new user's plain SDK connection. */
  async signIn(role?: Role): Promise<{ firestore: Firestore; uid: string }> {
    const app = initializeApp({ projectId: this.emulators.projectId, apiKey: "emulator" }, randomUUID());
    this.apps.push(app);
    const auth = initializeAuth(app);
    connectAuthEmulator(auth, `http://${this.emulators.auth}`, { disableWarnings: true });
    const { user } = await signInAnonymously(auth);
    if (role) {
      await setRole(this.admin.auth, user.uid, role, true);
      await user.getIdToken(true);
    }
    const firestore = getFirestore(app);
    connectFirestoreEmulator(firestore, ...this.address);
    openPhones.add(firestore);
    return { firestore, uid: user.uid };
  }

  async phone(role?: Role): Promise<Client> {
    return connectToEmulator(await this.signIn(role), ...this.address);
  }

  fire(schedule: string, scheduleTime: number): Promise<void> {
    return fireSchedule(this.emulators, schedule, scheduleTime);
  }

  now(): number {
    return Date.now();
  }

  until<T>(what: string, test: () => Promise<T | undefined | false>): Promise<T> {
    return poll(what, test);
  }

  async close(): Promise<void> {
    for (const app of this.apps) openPhones.delete(getFirestore(app));
    await Promise.all([this.admin.close(), ...this.apps.splice(0).map(deleteApp)]);
  }
}
