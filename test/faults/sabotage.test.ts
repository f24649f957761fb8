// Each sabotage gives the handlers a store that makes the unchanged runtime behave like a broken one.
import { expect, test } from "vitest";
import { resultOf } from "../../client/common.js";
import { duel } from "../../examples/duel/triggers.js";
import { deployment, workloads } from "./workloads.js";
import {
  flattened,
  type Doc,
  type Env,
  type Store,
  type Triggers,
  type Write,
} from "../../functions/src/runtime/index.js";
import { runUnderFaults, simulateFaults } from "../../testing/index.js";

const MOST_RUNS = 300;

function sabotaged(change: (env: Env) => Partial<Store>, triggers = deployment.triggers): Triggers {
  const broken = (env: Env): Env => ({ ...env, store: { ...env.store, ...change(env) } });
  return Object.fromEntries(
    Object.entries(triggers).map(([name, { wakeup }]) => [
      name,
      { wakeup: { ...wakeup, run: (env, what) => wakeup.run(broken(env), what as never) } },
    ]),
  );
}

const unconditional = (write: Write): Write =>
  write.op === "update" || write.op === "delete"
    ? { ...write, ifVersion: undefined }
    : { ...write, op: "set" };

const withoutPreconditions = sabotaged(({ store }) => ({
  commit: (writes) => store.commit(writes.map(unconditional)),
}));

const withoutSweeps = Object.fromEntries(
  Object.entries(deployment.triggers).filter(([name]) => !name.startsWith("sweep")),
);

/** A move is timed by when it is read, so a deadline that passed meanwhile goes first. */
const deadlineFirst = sabotaged(({ store }) => ({
  async query(query, after) {
    const answer = await store.query(query, after);
    if (!query.collection.endsWith("/actions")) return answer;
    const createdAt = Math.floor(answer.readAt) - 20;
    const late = (doc: Doc): Doc =>
      doc.createdAt > createdAt
        ? doc
        : { ...doc, createdAt, data: { ...doc.data, createdAt: new Date(createdAt) } };
    return { ...answer, docs: answer.docs.map(late) };
  },
}));

/** An answer is trusted up to the moment when it arrives, not when it was read. */
const withoutHorizon = sabotaged((env) => ({
  get: async (paths) => ({ ...(await env.store.get(paths)), readAt: env.now() }),
  query: async (query, after) => ({ ...(await env.store.query(query, after)), readAt: env.now() }),
}));

const newestFirst = sabotaged(({ store }) => ({
  query: (query, after) =>
    store.query(
      query.collection.endsWith("/actions") ? { ...query, orderBy: [["createdAt", "desc"]] } : query,
      after,
    ),
}));

test.each([
  ["a deadline before timely moves", "market", deadlineFirst, /a deadline went before .* written in time/],
  ["no read horizon", "market", withoutHorizon, /a deadline went before .* written in time/],
  ["newest input first", "market", newestFirst, /which is older/],
  ["newest input first", "flood", newestFirst, /which is older/],
  ...workloads.flatMap(({ name }) => [
    ["no preconditions", name, withoutPreconditions, /twice|rewritten/] as const,
    ["no sweep", name, withoutSweeps, /never comes|is pending/] as const,
  ]),
])("a runtime with %s is caught in %s", async (_, game, triggers, sign) => {
  const workload = workloads.find(({ name }) => name === game)!;
  let found = "";
  for (let n = 0; n < MOST_RUNS && !sign.test(found); n++) {
    found = (await runUnderFaults(workload, `sabotage.${n}`, { ...deployment, triggers })).violations.join(
      "\n",
    );
  }
  expect(found).toMatch(sign);
});

test("a runtime that strands a game after an outage is caught, though all that it stores is in order", async () => {
  const endless = (doc: Doc): Doc =>
    doc.data.type === "outage" ? { ...doc, data: { ...doc.data, payload: { ms: 1e10 } } } : doc;
  const triggers = sabotaged(
    ({ store }) => ({
      query: (query, after) =>
        store.query(query, after).then((answer) => ({ ...answer, docs: answer.docs.map(endless) })),
    }),
    flattened({ duel }),
  );
  const sitOut = {
    name: "sitting out",
    async play(backend) {
      const ann = (await backend.phone()).game("duels");
      const { joinCode } = await resultOf<any>(ann.act("create", { rounds: 9, seconds: 60 }));
      await resultOf((await backend.phone()).join(joinCode));
      for (let round = 1; round < 9; round++) {
        await ann.act("pick", { round, hand: "rock" });
        await ann.root().until(({ results }) => results.length >= round);
      }
    },
  };
  const [sound, broken] = [
    await simulateFaults(sitOut, { triggers: { duel }, runs: 40 }),
    await simulateFaults(sitOut, { triggers, runs: 40 }),
  ];
  expect(sound.violations).toEqual([]);
  expect(new Set(broken.violations.map((one) => one.split(": ")[1]))).toEqual(
    new Set(["the players wait for an answer that never comes"]),
  );
});
