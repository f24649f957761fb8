import { initializeTestEnvironment } from "@firebase/rules-unit-testing";
import { doc, setDoc, setLogLevel, type Firestore } from "firebase/firestore";
import { readFileSync } from "node:fs";
import { afterAll, inject } from "vitest";
import { packageFile } from "../../../cli/packageFiles.js";

setLogLevel("silent");
const { hostname: host, port } = new URL(`http://${inject("emulators").firestore}`);
// A project of its own, so that no trigger answers what these tests write.
const environment = await initializeTestEnvironment({
  projectId: "demo-rules",
  firestore: { host, port: Number(port), rules: readFileSync(packageFile("firestore.rules"), "utf8") },
});
await environment.clearFirestore();
afterAll(() => environment.cleanup());

const BOTH_CLAIMS = { host: true, operator: true };
const signedIn = (uid, claims = {}) =>
  environment.authenticatedContext(uid, claims).firestore() as unknown as Firestore;

/** Everyone who might knock. `owner` sits in seat "a" of the game "g", and `neighbour` in seat "b_a". */
export const users = {
  host: signedIn("host", BOTH_CLAIMS),
  owner: signedIn("owner"),
  neighbour: signedIn("neighbour"),
  formerHost: signedIn("formerHost"),
  otherHost: signedIn("otherHost", BOTH_CLAIMS),
  otherPlayer: signedIn("otherPlayer"),
  signedOut: environment.unauthenticatedContext().firestore() as unknown as Firestore,
};
export type User = keyof typeof users;
export const SIGNED_IN = Object.keys(users).filter((user) => user !== "signedOut");
export const MEMBERS = ["host", "owner", "neighbour"];
export { signedIn };

export function store(documents: Record<string, object>) {
  return environment.withSecurityRulesDisabled(async (context) => {
    const db = context.firestore() as unknown as Firestore;
    await Promise.all(Object.entries(documents).map(([path, data]) => setDoc(doc(db, path), data)));
  });
}

export function seatEveryone(collection: string) {
  return store({
    [`${collection}/g`]: { name: "g" },
    [`${collection}/g/members/host`]: { role: "host", seat: null },
    [`${collection}/g/members/formerHost`]: { role: "host", seat: null },
    [`${collection}/g/members/owner`]: { role: "player", seat: "a" },
    [`${collection}/g/members/neighbour`]: { role: "player", seat: "b_a" },
    [`${collection}/other/members/otherHost`]: { role: "host", seat: null },
    [`${collection}/other/members/otherPlayer`]: { role: "player", seat: "a" },
  });
}

export async function isAllowed(request: Promise<unknown>) {
  try {
    await request;
    return true;
  } catch (error: any) {
    if (error.code !== "permission-denied") throw error;
    return false;
  }
}

/** Tries one request as every user, so that one assertion covers both the allowed and the denied. */
export async function whoCan(request: (db: Firestore, user: User) => Promise<unknown>) {
  const names = Object.keys(users) as User[];
  const allowed = await Promise.all(names.map((user) => isAllowed(request(users[user], user))));
  return names.filter((_, i) => allowed[i]);
}
