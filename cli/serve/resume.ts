import { z } from "zod";
import { ACCOUNTS } from "../emulators/exportFiles.js";
import type { Emulators } from "../emulators/running.js";
import type { Snapshot } from "./snapshot.js";

const accountsSchema = z.object({
  users: z.array(z.object({ localId: z.string(), validSince: z.string().default("0") })).default([]),
});

/** An import revokes every token that is older than itself, so a phone would be signed out when it reloads. */
export async function keepPhonesSignedIn({ auth, projectId }: Emulators, { files }: Snapshot): Promise<void> {
  const url = `http://${auth}/identitytoolkit.googleapis.com/v1/projects/${projectId}/accounts:update`;
  for (const user of accountsSchema.parse(JSON.parse(files[ACCOUNTS]?.toString() ?? "{}")).users) {
    const response = await fetch(url, {
      method: "POST",
      headers: { Authorization: "Bearer owner", "Content-Type": "application/json" },
      body: JSON.stringify(user),
    });
    const answer = await response.text();
    if (!response.ok) throw new Error(`The account ${user.localId} could not be restored: ${answer}`);
  }
}
