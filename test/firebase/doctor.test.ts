import { readFileSync } from "node:fs";
import { expect, inject, onTestFinished, test } from "vitest";
import { contracts } from "../../cli/games.js";
import { packageFile } from "../../cli/packageFiles.js";
import { runCli } from "../support/cli.js";
import { emulatorBackend } from "../support/backend.js";

const backend = await emulatorBackend();
const RULES = readFileSync(packageFile("firestore.rules"), "utf8");

async function configure(method, path, body) {
  const { firestore, projectId } = inject("emulators");
  const url = `http://${firestore}/emulator/v1/projects/${projectId}${path}`;
  expect((await fetch(url, { method, body: JSON.stringify(body) })).status).toBe(200);
}

const useRules = (content) => configure("PUT", ":securityRules", { rules: { files: [{ content }] } });

const pointStageTriggerAt = (value) =>
  configure("POST", "/eventarcTrigger?eventarcTriggerId=us-central1-onStageEnded-0", {
    eventType: "google.cloud.firestore.document.v1.written",
    database: "(default)",
    namespace: "(default)",
    document: { value, matchType: "PATH_PATTERN" },
  });

/** Also the games of which only a subcollection is left. */
async function everything() {
  const { firestore, auth } = backend.target;
  const collections = ["joinCodes", ...contracts.map(({ collection }) => collection)];
  const docs = await Promise.all(collections.map((name) => firestore.collection(name).listDocuments()));
  return [...docs.flat().map(({ path }) => path), ...(await auth.listUsers()).users.map(({ uid }) => uid)];
}

test("doctor names a missing trigger and a leaking rule, passes the rest, and leaves nothing behind", async () => {
  onTestFinished(
    async () => void (await Promise.all([useRules(RULES), pointStageTriggerAt("marketGames/{gameId}")])),
  );
  await pointStageTriggerAt("elsewhere/{id}");
  const leak = "match /footballWorlds/{world}/state/{id} { allow read: if request.auth != null; }";
  await useRules(RULES.replace("match /joinCodes/", `${leak}\n$&`));
  const before = await everything();

  const { status, stdout } = await runCli("doctor", "--wait", "12", "--json");
  const { findings } = JSON.parse(stdout);
  expect(findings.filter(({ problem }) => problem)).toEqual([
    {
      check: "A market: play",
      problem: "The function onStageEnded did not answer in 12 seconds.",
      remedy: expect.stringContaining("firebase deploy --only functions"),
    },
    {
      check: "A football world: who reads and writes what",
      problem: expect.stringContaining("a stranger can list footballWorlds/*/state"),
      remedy: expect.stringContaining("roundkeeper rules"),
    },
  ]);
  expect(findings).toHaveLength(18);
  expect(status).toBe(1);
  expect((await everything()).filter((one) => !before.includes(one))).toEqual([]);
});
