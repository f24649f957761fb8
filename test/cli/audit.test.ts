import { expect, test } from "vitest";
import { auditUnit, type Write } from "../../functions/src/runtime/index.js";
import { unitOf } from "../../functions/src/core/index.js";
import { openTally, tally } from "../support/tally.js";

/** Two rounds, with 5 added in the first and 7 in the second. */
async function auditAfter(tamper: (read) => Write[]) {
  const { backend, player, read, writeRound } = await openTally();
  await player.act("add", { amount: 5 });
  await writeRound(2);
  await backend.idle();
  await player.act("add", { amount: 7 });
  await backend.holdEvents(() => backend.store.commit(tamper(read)));
  return auditUnit(backend.store, unitOf(tally), "tallies/t");
}

const edit = (path, field, from, to) => (read) => [
  { op: "update" as const, path: `tallies/t${path}`, data: { [field]: read(path)[field].replace(from, to) } },
];

test("a game that nobody has tampered with is what its log gives", async () => {
  expect(await auditAfter(() => [])).toEqual({
    path: "tallies/t",
    entries: 4,
    inputs: 4,
    views: 4,
    difference: null,
  });
});

test("a host's write that waits for its answer is no damage", async () => {
  expect(await auditAfter(() => [{ op: "update", path: "tallies/t", data: { round: 3 } }])).toMatchObject({
    difference: null,
    unanswered: "tallies/t",
  });
});

test.each<[string, (read) => Write[], string]>([
  [
    "an edited state",
    edit("/state/current", "body", '"total":12', '"total":99'),
    "tallies/t/state/current, total: 99 is stored, and the log gives 12",
  ],
  [
    "a finished round's edited view",
    () => [{ op: "set", path: "tallies/t/rounds/1", data: { recent: [6] } }],
    "tallies/t/rounds/1, recent[0]: 6 is stored, and the log gives 5",
  ],
  ["a deleted view", () => [{ op: "delete", path: "tallies/t/rounds/2" }], "tallies/t/rounds/2 is missing"],
  [
    "a gap in the log",
    () => [{ op: "delete", path: "tallies/t/log/0000000002" }],
    "log entry 2 of 4 is missing",
  ],
  [
    "a logged move that the rules refuse",
    edit("/log/0000000002", "inputs", '"amount":5', '"amount":500'),
    "log entry 2: The rules refuse a logged input: 500 is too much.",
  ],
])("it names %s", async (_, tamper, difference) => {
  expect((await auditAfter(tamper)).difference).toBe(difference);
});

test("a damaged log entry is named", async () => {
  await expect(auditAfter(edit("/log/0000000002", "inputs", "[", ""))).rejects.toThrow(
    "log/0000000002 is damaged",
  );
});
