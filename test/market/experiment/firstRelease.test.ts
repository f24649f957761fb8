// firstRelease/ holds what commit e1fe1c8 stored and exported for one study in mid-play. It is never edited.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packageFile } from "../../../cli/packageFiles.js";
import { Client, resultOf } from "../../../client/index.js";
import { MemoryBackend } from "../../../testing/index.js";
import { exportOf, flawsIn } from "./liveExperiment.js";

const linesOf = (name: string): any[] =>
  readFileSync(packageFile("test", "market", "experiment", "firstRelease", name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line, (_, value) => (value?.$timestamp ? new Date(value.$timestamp) : value)));

/** The fixture has receipts under the ids that a new backend would count out. */
let sent = 0;
const phoneOf = (backend, uid: string) =>
  new Client({ ...backend.transport(uid), newId: () => `later${++sent}` });

async function opened() {
  const docs = linesOf("stored.jsonl");
  const backend = new MemoryBackend({ startAt: Math.max(...docs.map(({ data }) => Number(data.at ?? 0))) });
  await backend.holdEvents(() => backend.store.commit(docs.map((doc) => ({ op: "set", ...doc }))));
  const host = phoneOf(backend, "host1").marketExperiment("study");
  const statuses = async () =>
    Object.fromEntries((await host.views("participants").get()).map(({ id, data }) => [id, data.status]));
  return { backend, host, statuses };
}

it("exports the same files and passes audit, before and after its first step, and then plays on", async () => {
  const { backend, host, statuses } = await opened();
  const exported = Object.fromEntries(linesOf("exported.jsonl").map(({ file, text }) => [file, text]));
  expect([await exportOf(backend, "study"), await flawsIn(backend)]).toEqual([exported, []]);
  const { code } = await resultOf(host.act("changeCode", {}));
  expect([await exportOf(backend, "study"), await flawsIn(backend)]).toEqual([exported, []]);

  const phone = phoneOf(backend, "newcomer");
  expect(await phone.join(code, { participantId: "Waiting" })).toMatchObject({
    refusal: { code: "id-in-use" },
  });
  await resultOf(phone.join(code, { participantId: "new" }));
  await resultOf(phone.marketExperiment("study").act("ready", {}));
  await backend.fire("sweepMarket", backend.now() + 301_000);
  expect(await statuses()).toMatchObject({
    partner: "finished",
    waiting: "playing",
    new: "playing",
    "not-ready": "released",
  });
  expect(await flawsIn(backend)).toEqual([]);
});

it("can erase someone, though its log does not say whom an input concerns", async () => {
  const { backend, host, statuses } = await opened();
  for (const participantId of ["seller-or-buyer", "5F3AB"])
    await resultOf(host.act("erase", { participantId }));
  expect(await flawsIn(backend)).toEqual([]);
  expect(JSON.stringify([backend.store.everything(), await exportOf(backend, "study")])).not.toMatch(
    /seller-or-buyer|5F3AB/,
  );
  expect((await statuses())["5f3ab"]).toBe("finished");
});
