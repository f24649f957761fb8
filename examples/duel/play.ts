// Two phones play a duel on the emulators, through sign-in, the security rules and the triggers.
import { deleteApp, getApps, initializeApp } from "firebase/app";
import { connectAuthEmulator, getAuth, signInAnonymously } from "firebase/auth";
import { getFirestore } from "firebase/firestore";
import { resultOf, type Client } from "roundkeeper/client";
import { connectToEmulator } from "roundkeeper/client/emulator";
import type { contract } from "./contract.js";

// `firebase emulators:exec` sets these.
const { GCLOUD_PROJECT, FIREBASE_AUTH_EMULATOR_HOST, FIRESTORE_EMULATOR_HOST } = process.env;
if (!FIREBASE_AUTH_EMULATOR_HOST || !FIRESTORE_EMULATOR_HOST) throw new Error("Run this by emulators:exec.");

async function phone(name: string): Promise<Client> {
  const app = initializeApp({ projectId: GCLOUD_PROJECT, apiKey: "emulator" }, name);
  connectAuthEmulator(getAuth(app), `http://${FIREBASE_AUTH_EMULATOR_HOST}`, { disableWarnings: true });
  const { user } = await signInAnonymously(getAuth(app));
  const { hostname, port } = new URL(`http://${FIRESTORE_EMULATOR_HOST}`);
  return connectToEmulator({ firestore: getFirestore(app), uid: user.uid }, hostname, Number(port));
}

const ann = (await phone("ann")).game<typeof contract>("duels");
const { joinCode } = await resultOf(ann.act("create", { rounds: 2, seconds: 5 }));
const bobsPhone = await phone("bob");
const { id } = await resultOf(bobsPhone.join<typeof contract>(joinCode));
const bob = bobsPhone.game<typeof contract>("duels", id);

await resultOf(ann.act("pick", { round: 1, hand: "rock" }));
await resultOf(bob.act("pick", { round: 1, hand: "paper" }));
// Bob only tries to look at Ann's hand, so the deadline ends the second round.
await resultOf(ann.act("pick", { round: 2, hand: "scissors" }));
await bob
  .view("hands", "p1")
  .get()
  .then(console.log, (error: Error) => console.log(`Bob peeks: ${error.message}`));

const { results } = await bob.root().until(({ endsAt }) => endsAt === null);
console.log(`Winners: ${results.map(({ winner }) => winner).join(", ")}`);
await Promise.all(getApps().map(deleteApp));
