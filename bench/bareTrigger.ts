// The floor that the triggers are measured against: no read, and one write. Only the benchmark loads it.
import { getApps, initializeApp } from "firebase-admin/app";
import { getFirestore } from "firebase-admin/firestore";
import { onDocumentCreated } from "firebase-functions/v2/firestore";

export const onPing = onDocumentCreated("bench/{run}/pings/{id}", async ({ params }) => {
  const app = getApps().find(({ name }) => name === "bench") ?? initializeApp(undefined, "bench");
  await getFirestore(app).doc(`bench/${params.run}/pongs/${params.id}`).set({ heard: true });
});
