import type { Client, Connection } from "../../client/index.js";
import { firestoreStore, type Store } from "../../functions/src/runtime/index.js";
import type { Backend, Role } from "../../testing/index.js";
import { launchEmulators } from "../emulators/launch.js";
import type { Emulators } from "../emulators/running.js";
import { fireSchedule } from "../emulators/schedules.js";
import { adminOfEmulators, type Admin } from "./admin.js";
import { Phones } from "./phones.js";
import { poll } from "./poll.js";
import { withSweeps } from "./scheduler.js";

/** Google's emulators as a backend: phones write under the security rules, and triggers answer them. */
export class EmulatorBackend implements Backend {
  readonly admin: Admin;
  readonly store: Store;
  private readonly phones: Phones;

  constructor(readonly emulators: Emulators) {
    this.admin = adminOfEmulators(emulators);
    this.store = firestoreStore(this.admin.firestore);
    this.phones = new Phones(emulators, this.admin.auth);
  }

  /** A new user's plain SDK connection. */
  signIn(role?: Role): Promise<Connection> {
    return role ? this.phones.signIn(role) : this.phones.signIn();
  }

  async phone(role?: Role): Promise<Client> {
    return this.phones.clientOf(await this.signIn(role));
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
    await Promise.all([this.admin.close(), this.phones.close()]);
  }
}

type Work<T> = (backend: Backend) => Promise<T>;

export async function withEmulators<T>(emulators: Emulators, work: Work<T>): Promise<T> {
  const backend = new EmulatorBackend(emulators);
  return withSweeps(backend, work(backend)).finally(() => backend.close());
}

/** Starts emulators for `work` alone. They keep nothing. */
export async function withOwnEmulators<T>(work: Work<T>): Promise<T> {
  console.error("Starting the emulators…");
  const emulators = await launchEmulators();
  try {
    return await withEmulators(emulators, (backend) => Promise.race([work(backend), emulators.failure]));
  } finally {
    await emulators.stop();
  }
}
