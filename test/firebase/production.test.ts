// The emulator's functions return at once, where production's stay open for their alarms. These calls take that branch.
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { staged } from "../../bench/setUp.js";

import { resultOf } from "../../client/index.js";
import { sweepMarket } from "../../functions/src/index.js";
import { getDoc } from "../../functions/src/runtime/index.js";
import { emulatorBackend } from "../support/backend.js";

/** The emulator runs no trigger for this project. */
const projectId = "demo-production";
const { target } = await emulatorBackend(projectId);

beforeAll(() => void vi.stubEnv("FIREBASE_CONFIG", JSON.stringify({ projectId })));
afterAll(() => void vi.unstubAllEnvs());

/** A market whose first stage ends so many seconds from now. Staging begins a minute in the past. */
function marketEndingIn(seconds: number) {
  return staged(target.store, `in${seconds}`, async (backend) => {
    const market = (await backend.phone("host")).market(`in${seconds}`);
    const plan = {
      settings: { stageSeconds: 60 + seconds },
      producers: [{ bot: "honest" as const }],
      consumers: [{}],
    };
    const { joinCode } = await resultOf(market.act("create", plan));
    await resultOf((await backend.phone()).join(joinCode!));
    return market.path;
  });
}

test("a sweep waits for the deadlines before its next run, and for no later one", async () => {
  const [near, far] = [await marketEndingIn(4), await marketEndingIn(240)];
  const data = {
    uid: "late",
    type: "join",
    payload: { code: "NONE" },
    status: "pending",
    createdAt: new Date(),
  };
  await target.store.commit([{ op: "create", path: `${far}/actions/lost`, data }]);

  // Cloud Scheduler would start no other run meanwhile. If this one waited for `far`, the test would time out.
  await (sweepMarket as any).run({ scheduleTime: new Date().toISOString() });

  const read = async (path) => (await getDoc(target.store, path))!.data;
  expect(await read(`${far}/actions/lost`)).toMatchObject({ status: "refused" });
  expect(await read(near)).toMatchObject({ stage: { round: 1 } });
  expect(await read(far)).toMatchObject({ stage: { round: 0 } });
});
