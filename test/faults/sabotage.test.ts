// Each sabotage gives the handlers a store that makes the unchanged runtime behave like a broken one.
import { expect, test } from "vitest";
import { deployment, workloads } from "../../faults/workloads.js";
import type { Doc, Env, Store, Write } from "../../functions/src/runtime/index.js";
import { runUnderFaults, type Triggers } from "../../testing/index.js";

const MOST_RUNS = 300;

function sabotaged(change: (env: Env) => Partial<Store>): Triggers {
  const broken = (env: Env): Env => ({ ...env, store: { ...env.store, ...change(env) } });
  return Object.fromEntries(
    Object.entries(deployment.triggers).map(([name, { wakeup }]) => [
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
