import { describe, expect, it } from "vitest";
import { resultOf } from "../../../client/index.js";
import { marketViolations } from "../../faults/games/marketInvariants.js";
import { randomFor, sumOf } from "../../../functions/src/core/index.js";
import { Conflict } from "../../../functions/src/runtime/index.js";
import { MemoryBackend } from "../../../testing/index.js";
import {
  crowd,
  exportOf,
  flawsIn,
  liveExperiment,
  playStages,
  RIGHT_ANSWERS,
  WHOLE_STUDY,
} from "./liveExperiment.js";

/** docs/experiments.md has the figures of `STUDY_SIZE=2000`. */
const SIZE = Number(process.env.STUDY_SIZE ?? 0);
const TIME = SIZE ? 3_600_000 : undefined;

describe("the bytes that a join reads and writes do not grow with the study", () => {
  const everyone = { maxParticipants: 10_000 };
  it.each([
    ["playing", everyone],
    [
      "not ready",
      {
        ...everyone,
        lobby: { readySeconds: 1, waitSeconds: 86_400 },
        group: { producers: 40, consumers: 150 },
      },
    ],
    ["reading", { ...WHOLE_STUDY, ...everyone, pay: {} }],
  ])("while the others are %s", { timeout: TIME }, async (_, plan) => {
    let bytes = 0;
    const counted = (answer) => ((bytes += JSON.stringify(answer).length), answer);
    const intercept = (store) => ({
      get: (...request) => store.get(...request).then(counted),
      query: (...request) => store.query(...request).then(counted),
      commit: (writes) => store.commit(counted(writes)),
    });
    const study = await liveExperiment(plan, new MemoryBackend({ intercept }));
    const ids = crowd(SIZE || 400);
    async function costAt(size: number) {
      while (study.phones.size < size - 12) {
        await study.arrive(...ids.slice(study.phones.size, Math.min(study.phones.size + 100, size - 12)));
        await study.wait(2);
      }
      bytes = 0;
      for (const id of ids.slice(size - 12, size)) {
        study.backend.env.cache.clear();
        await study.arrive(id);
      }
      return bytes / 12;
    }
    const [small, large] = [await costAt(ids.length / 10), await costAt(ids.length)];
    if (SIZE) console.log(`${Math.round(small)} bytes, then ${Math.round(large)}`);
    expect(large / small).toBeLessThan(1.5);
  });
});

it("a crowd in the lobby is paused, released and replayed, each by their own clock", async () => {
  const study = await liveExperiment({
    lobby: { readySeconds: 30, waitSeconds: 100 },
    group: { producers: 40, consumers: 150 },
  });
  const ids = crowd(150);
  await study.arrive(...ids.slice(0, 70));
  await study.wait(50);
  await study.arrive(...ids.slice(70));
  await Promise.all(ids.filter((_, i) => i % 10 === 0).map((id) => study.lobby(id).act("leave", {})));
  await study.host.act("pause", {});
  expect((await study.person("person2")).waitEndsAt).toBeNull();
  expect(await flawsIn(study.backend)).toEqual([]);
  await study.wait(500);
  await study.host.act("resume", {});
  await study.wait(60);
  expect((await study.monitor()).participants).toMatchObject({ left: 15, released: 63, "not-ready": 72 });
  await study.host.act("close", {});
  expect(await study.monitor()).toMatchObject({ participants: { released: 135 }, placesTaken: 0 });
  expect(await flawsIn(study.backend)).toEqual([]);
});

it("accounts that join and leave close nothing", { timeout: TIME }, async () => {
  const study = await liveExperiment({ maxParticipants: 5 });
  const join = async (participantId: string) => {
    const lobby = (await study.backend.phone()).marketExperiment(study.host.id);
    await resultOf(lobby.act("join", { code: study.joinCode, participantId }));
    return lobby;
  };
  for (const id of crowd(SIZE || 30)) await (await join(id)).act("leave", {});
  await join("honest");
  expect(await study.monitor()).toMatchObject({ placesTaken: 1, hasRoom: true });
});

it(
  "a crowd arrives, plays and is exported under faults, and every payment equals its ledger",
  { timeout: TIME },
  async () => {
    const random = randomFor("faults");
    const faults = { conflicts: 0, crashes: 0, lostAnswers: 0 };
    const injected = new Error("injected");
    const intercept = (store) => ({
      async commit(writes) {
        if (random.chance(0.05)) throw (faults.conflicts++, new Conflict("injected"));
        if (random.chance(0.05)) throw (faults.crashes++, injected);
        const versions = await store.commit(writes);
        if (random.chance(0.05)) throw (faults.lostAnswers++, injected);
        return versions;
      },
    });
    const backend = new MemoryBackend({ intercept, msPerWrite: 1 });
    /** A crashed handler is not called again, so only the sweep makes up for it. */
    async function settled<T>(work: Promise<T>): Promise<T> {
      let isDone = false;
      void work.finally(() => (isDone = true)).catch(() => undefined);
      const isPending = () =>
        backend.store.find({ collection: "actions", group: true, where: [["status", "==", "pending"]] })
          .length > 0;
      do await backend.idle().then(() => backend.fire("sweepMarket"));
      while (!isDone || isPending());
      return work;
    }
    const hours = { waitSeconds: 86_400, readySeconds: 86_400 };
    const plan = {
      ...WHOLE_STUDY,
      settings: { rounds: 1, stageSeconds: 86_400 },
      group: { producers: 2, consumers: 2 },
      lobby: { ...WHOLE_STUDY.lobby, ...hours },
      ...{ maxParticipants: 10_000, pay: { ...WHOLE_STUDY.pay, budget: 100_000 } },
    };
    const study = await settled(liveExperiment(plan, backend));
    const ids = crowd(SIZE || 24);
    for (let from = 0; from < ids.length; from += 100) {
      const wave = ids.slice(from, from + 100);
      const all = (type: string, payload: object) =>
        settled(Promise.all(wave.map((id) => resultOf(study.lobby(id).act(type, payload)))));
      await settled(study.arrive(...wave));
      await all("consent", { agree: true });
      for (const page of [0, 1]) await all("readPage", { page });
      await all("answerQuiz", { answers: RIGHT_ANSWERS });
      for (let stage = 0; stage < 5; stage++) await settled(playStages(study, wave, 1));
      await all("answerSurvey", { answers: { trust: 4 } });
    }

    expect(Math.min(...Object.values(faults))).toBeGreaterThan(0);
    expect((await study.monitor()).participants.finished).toBe(ids.length);
    expect(marketViolations(backend.store)).toEqual([]);
    const files = await exportOf(backend, study.host.id);
    const totals = files["bonus.csv"]
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => Number(line.split(",")[8]));
    expect([totals.length, sumOf(totals, (total) => total)]).toEqual([
      ids.length,
      expect.closeTo((await study.monitor()).totalPay),
    ]);
    expect((await flawsIn(backend)).filter(({ error }: any) => error !== "injected")).toEqual([]);
    if (SIZE) console.log(faults);
  },
);
