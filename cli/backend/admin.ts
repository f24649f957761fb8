import { deleteApp, initializeApp } from "firebase-admin/app";
import { getAuth, type Auth } from "firebase-admin/auth";
import { getFirestore, type Firestore } from "firebase-admin/firestore";
import { randomUUID } from "node:crypto";
import type { Emulators } from "../emulators/running.js";
import type { Role } from "../../testing/index.js";

/** The Admin SDK's way into one project, past the security rules. */
export interface Admin {
  readonly firestore: Firestore;
  readonly auth: Auth;
  close(): Promise<void>;
}

function adminOf(projectId: string): Admin {
  const app = initializeApp({ projectId }, randomUUID());
  const firestore = getFirestore(app);
  return {
    firestore,
    auth: getAuth(app),
    async close() {
      await firestore.terminate();
      await deleteApp(app);
    },
  };
}

/** Uses the machine's application default credentials. */
export function adminOfProject(projectId: string): Admin {
  // Left over in a shell, these would silently send the command to an emulator.
  delete process.env.FIRESTORE_EMULATOR_HOST;
  delete process.env.FIREBASE_AUTH_EMULATOR_HOST;
  // Firebase Auth refuses a person's gcloud credentials unless a project is named to bear the quota.
  process.env.GOOGLE_CLOUD_QUOTA_PROJECT ||= projectId;
  return adminOf(projectId);
}

export function adminOfEmulators({ projectId, firestore, auth }: Emulators): Admin {
  // The Admin SDK takes an emulator's address from the environment alone.
  process.env.FIRESTORE_EMULATOR_HOST = firestore;
  process.env.FIREBASE_AUTH_EMULATOR_HOST = auth;
  process.env.METADATA_SERVER_DETECTION = "none";
  return adminOf(projectId);
}

/** Gives or takes one role, and keeps the user's other claims. */
export async function setRole(auth: Auth, uid: string, role: Role, granted: boolean): Promise<void> {
  const { customClaims } = await auth.getUser(uid);
  await auth.setCustomUserClaims(uid, { ...customClaims, [role]: granted || undefined });
}
