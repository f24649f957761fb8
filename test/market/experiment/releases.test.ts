// What commits e1fe1c8 and cc015e3 each stored and exported for a study in mid-play. The fixtures are never edited.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { packageFile } from "../../../cli/packageFiles.js";
import { Client, resultOf } from "../../../client/index.js";
import { MemoryBackend } from "../../../testing/index.js";
import { auditAll, exportOf } from "./liveExperiment.js";

const read = (...names: string[]) => readFileSync(packageFile("test", "market", "experiment", ...names));
const linesOf = (name: string, isSecond = false): any[] =>
  String(isSecond ? gunzipSync(read("secondRelease", `${name}.gz`)) : read("firstRelease", name))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line, (_, value) => (value?.$timestamp ? new Date(value.$timestamp) : value)));

/** The fixture has receipts under the ids that a new backend would count out. */
let sent = 0;
const phoneOf = (backend, uid: string) =>
  new Client({ ...backend.transport(uid), newId: () => `later${++sent}` });

const flawsIn = async (backend) => (await auditAll(backend)).flatMap(({ difference }) => difference ?? []);

async function opened(id = "study") {
  const docs = linesOf("stored.jsonl", id !== "study");
  const backend = new MemoryBackend({ startAt: Math.max(...docs.map(({ data }) => Number(data.at ?? 0))) });
  await backend.holdEvents(() => backend.store.commit(docs.map((doc) => ({ op: "set", ...doc }))));
  const host = phoneOf(backend, "host1").marketExperiment(id);
  const statuses = async () =>
    Object.fromEntries((await host.views("participants").get()).map(({ id, data }) => [id, data.status]));
  return { backend, host, statuses };
}

it("exports the same files and passes audit, before and after its first step, and then plays on", async () => {
  const { backend, host, statuses } = await opened();
  const exported = Object.fromEntries(linesOf("exported.jsonl").map(({ file, text }) => [file, text]));
  const tables = () => exportOf(backend, "study").then(({ "report.html": report, ...files }) => files);
  expect([await tables(), await flawsIn(backend)]).toEqual([exported, []]);
  const { code } = await resultOf(host.act("changeCode", {}));
  expect([await tables(), await flawsIn(backend)]).toEqual([exported, []]);

  const phone = phoneOf(backend, "newcomer");
  expect(await phone.join(code, { participantId: "Waiting" })).toMatchObject({
    refusal: { code: "id-in-use" },
  });
  await resultOf(phone.join(code, { participantId: "new" }));
  await backend.fire("sweepMarket", backend.now() + 301_000);
  expect(await statuses()).toMatchObject({
    partner: "finished",
    waiting: "playing",
    new: "playing",
    "not-ready": "released",
  });
  expect(await flawsIn(backend)).toEqual([]);
});

it("can erase someone, since the upgrade marks whom each input concerns", async () => {
  const { backend, host, statuses } = await opened();
  for (const participantId of ["seller-or-buyer", "5F3AB"])
    await resultOf(host.act("erase", { participantId }));
  expect(await flawsIn(backend)).toEqual([]);
  expect(JSON.stringify([backend.store.everything(), await exportOf(backend, "study")])).not.toMatch(
    /seller-or-buyer|5F3AB/,
  );
  expect((await statuses())["5f3ab"]).toBe("finished");
});

it("a paused study of the second release keeps its files, its texts and its waits, and plays on", async () => {
  const { backend, host, statuses } = await opened("id0000001");
  const exported = Object.fromEntries(linesOf("exported.jsonl", true).map(({ file, text }) => [file, text]));
  const person = (id: string) => host.view("participants", id).get();
  const texts = async (id: string) => host.view("texts", (await person(id)).textsId).get();
  const { texts: copied } = backend.store.peek(`${host.path}/participants/surveyed`).data;
  expect(await exportOf(backend, host.id)).toMatchObject(exported);
  await backend.fire("sweepMarket");
  expect(await exportOf(backend, host.id)).toMatchObject(exported);
  expect(await texts("surveyed")).toMatchObject(copied);
  expect([(await texts("done")).exitSurvey.length, (await texts("partner")).instructions.length]).toEqual([
    2, 1,
  ]);
  expect(await person("A1,A1")).toMatchObject({ idKey: "a1", waitEndsAt: null });

  await resultOf(host.act("resume", {}));
  await resultOf(host.act("markPaid", { batch: 1 }));
  await resultOf(host.act("erase", { participantId: "A1,A1" }));
  for (let stage = 0; stage < 5; stage++) await backend.fire("sweepMarket", backend.now() + 91_000);
  expect(await statuses()).toMatchObject({
    done: "finished",
    partner: expect.stringMatching(/finished|dropped-out/),
  });
  expect((await exportOf(backend, host.id))["bonus-upload.txt"]).not.toMatch(/done|surveyed/);
  expect([await flawsIn(backend), backend.logs]).toEqual([[], []]);
});
