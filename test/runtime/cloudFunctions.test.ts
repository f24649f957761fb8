import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { deployed } from "../../testing/deployed.js";
import { packageFile } from "../../cli/packageFiles.js";

const endpoints = Object.entries<any>(deployed).map(([name, trigger]) => [name, trigger.__endpoint] as const);

test.each(endpoints)("%s takes its region, memory and instances from the settings", (_, endpoint) => {
  const settings = [[endpoint.region].flat()[0], endpoint.availableMemoryMb, endpoint.maxInstances];
  expect(settings.map(({ name }) => name)).toEqual([
    "ROUNDKEEPER_REGION",
    "ROUNDKEEPER_MEMORY_MIB",
    "ROUNDKEEPER_MAX_INSTANCES",
  ]);
});

test("every event is delivered again when its handler throws", () => {
  const events = endpoints.filter(([, { eventTrigger }]) => eventTrigger);
  expect(events.map(([name]) => name)).toEqual(expect.arrayContaining(["onDiceRolled", "onStageEnded"]));
  expect(events.filter(([, { eventTrigger }]) => !eventTrigger.retry)).toEqual([]);
});

test("a log entry is one line of JSON, with its event and details as fields", () => {
  const script = `const { liveEnv } = await import("./runtime/liveEnv.js");
    liveEnv().log("error", "input-failed", { path: "floodGroups/g" });`;
  const cwd = packageFile("dist/functions/src");
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd,
    encoding: "utf8",
  });
  expect(JSON.parse(stderr)).toMatchObject({
    severity: "ERROR",
    event: "input-failed",
    path: "floodGroups/g",
  });
});
