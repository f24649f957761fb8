import { deleteApp, initializeApp } from "firebase-admin/app";
import { getAuth, type Auth } from "firebase-admin/auth";
import { getFirestore, type Firestore } from "firebase-admin/firestore";
import { randomUUID } from "node:crypto";
import { z } from "zod";
import { firestoreStore, type Doc, type Store } from "../../functions/src/runtime/index.js";
import type { Emulators } from "../emulators/running.js";
import { fireSchedule } from "../emulators/schedules.js";
import { UserError } from "../userError.js";
import type { FirebasePhones } from "./firebasePhones.js";
import { firebaseUsers } from "./firebaseUsers.js";
import type { Target } from "./target.js";

export interface FirebaseTarget extends Target {
  /** The Admin SDK's, which pass the security rules by. */
  readonly firestore: Firestore;
  readonly auth: Auth;
  phones(): Promise<FirebasePhones>;
}

const PAGE = 300;

/** A group without a name is every collection. It is the query by which the Admin SDK deletes recursively. */
async function* documentsIn(store: Store, collection: string | undefined): AsyncGenerator<Doc> {
  // No id sorts before this one.
  let after = collection ? ({ path: `${collection}/\u0001` } as Doc) : undefined;
  do {
    const { docs } = await store.query({ collection: "", group: true, limit: PAGE }, after);
    const own = docs.filter(({ path }) => !collection || path.startsWith(`${collection}/`));
    yield* own;
    after = own[PAGE - 1];
  } while (after);
}

/** Hosting serves a project's web configuration at an address of its own. */
async function apiKeyOf(projectId: string): Promise<string> {
  const url = `https://${projectId}.web.app/__/firebase/init.json`;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(15_000) });
    return z.object({ apiKey: z.string() }).parse(await response.json()).apiKey;
  } catch {
    throw new UserError(
      `${url} gives no API key. Register a web app and deploy Hosting, or give the project's key with --api-key.`,
    );
  }
}

function targetOf(projectId: string, emulators: Emulators | undefined, apiKey?: string): FirebaseTarget {
  const app = initializeApp({ projectId }, randomUUID());
  const [firestore, auth] = [getFirestore(app), getAuth(app)];
  const [store, users] = [firestoreStore(firestore), firebaseUsers(auth)];
  let opened: Promise<FirebasePhones> | undefined;
  // The client SDK is slow to load, which commands without phones should not pay for.
  const openPhones = async (): Promise<FirebasePhones> =>
    new (await import("./firebasePhones.js")).FirebasePhones(
      emulators ?? { projectId, apiKey: apiKey ?? (await apiKeyOf(projectId)) },
      users,
    );
  const phones = (): Promise<FirebasePhones> => (opened ??= openPhones());
  return {
    kind: emulators ? "emulators" : "project",
    name: projectId,
    firestore,
    auth,
    phones,
    store,
    users,
    documents: (collection) => documentsIn(store, collection),
    signIn: async (...roles) => (await phones()).signIn(...roles),
    fire: (schedule, time) =>
      emulators
        ? fireSchedule(emulators, schedule, time)
        : Promise.reject(new Error("Only Cloud Scheduler fires a project's schedules.")),
    forget: () => Promise.resolve([]),
    async close() {
      await (await opened?.catch(() => undefined))?.close();
      await firestore.terminate();
      await deleteApp(app);
    },
  };
}

/** Uses the machine's application default credentials. */
export function projectTarget(projectId: string, apiKey?: string): FirebaseTarget {
  // Left over in a shell, these would silently send the command to an emulator.
  delete process.env.FIRESTORE_EMULATOR_HOST;
  delete process.env.FIREBASE_AUTH_EMULATOR_HOST;
  // Firebase Auth refuses a person's gcloud credentials unless a project is named to bear the quota.
  process.env.GOOGLE_CLOUD_QUOTA_PROJECT ||= projectId;
  return targetOf(projectId, undefined, apiKey);
}

export function emulatorTarget(emulators: Emulators): FirebaseTarget {
  // The Admin SDK takes an emulator's address from the environment alone.
  process.env.FIRESTORE_EMULATOR_HOST = emulators.firestore;
  process.env.FIREBASE_AUTH_EMULATOR_HOST = emulators.auth;
  process.env.METADATA_SERVER_DETECTION = "none";
  return targetOf(emulators.projectId, emulators);
}
