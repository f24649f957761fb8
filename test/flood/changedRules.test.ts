import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterEach, describe, expect, it, vi } from "vitest";
import { exportFlood } from "../../cli/flood/export.js";
import { packageFile } from "../../cli/packageFiles.js";
import { Client, resultOf } from "../../client/index.js";
import { unitOf } from "../../functions/src/core/index.js";
import * as damage from "../../functions/src/flood/dice/damage.js";
import * as risk from "../../functions/src/flood/dice/risk.js";
import { floodTable, floodWorkshop } from "../../functions/src/flood/index.js";
import * as lookUp from "../../functions/src/flood/scenario/lookUp.js";
import { auditUnit } from "../../functions/src/runtime/index.js";
import { MemoryBackend } from "../../testing/index.js";
import { folderWith } from "../cli/flood/scratch.js";
import { scenarioWith } from "./given.js";
import { openTable, viewsOf } from "./room.js";
import { readerOn } from "../support/reader.js";

const { rulesVersion } = floodTable;
const today = { ...damage, ...risk, ...lookUp };

/** The next release: repairs cost 2,000 more, the risk says so, and everyone's income is 1 higher. */
function changeRules(changed = true) {
  if (!changed) return;
  Object.assign(floodTable, { rulesVersion: rulesVersion + 1 });
  vi.spyOn(damage, "billFor").mockImplementation((points, rates) =>
    today.billFor(points, { ...rates, repairCostFixed: rates.repairCostFixed + 2000 }),
  );
  for (const rule of ["riskOf", "outlookOf"] as const) {
    vi.spyOn(risk, rule).mockImplementation((board, code): any => {
      const outlook = today[rule](board, code);
      return { ...outlook, expectedCost: outlook.expectedCost + 2000 * outlook.floodChance };
    });
  }
  vi.spyOn(lookUp, "welfareTypeOf").mockImplementation((scenario, id) => {
    const type = today.welfareTypeOf(scenario, id);
    return { ...type, roundIncome: type.roundIncome + 1 };
  });
}

afterEach(() => {
  Object.assign(floodTable, { rulesVersion });
  vi.restoreAllMocks();
});

async function exported(backend: MemoryBackend, path: string) {
  const folder = folderWith();
  await exportFlood(readerOn(backend.store, [floodTable]), path, folder);
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
}

const audit = (backend: MemoryBackend, path: string) => auditUnit(backend.store, unitOf(floodTable), path);

describe("after a change of rules", () => {
  async function floodedTable() {
    const room = await openTable(scenarioWith({}, { showRiskToPlayers: true }));
    await room.give("ann", "U04");
    await room.install("ann", "sandbags");
    await room.roll(7, 9);
    return room;
  }

  it("a round that was rolled before it closes with the figures that were shown, and the next has the new rules", async () => {
    const room = await floodedTable();
    // Bob's offers of houses are for a purchase that would be made under the new rules.
    const { "playerRounds/1_bob": offers, ...shown } = viewsOf(room);
    const ann = await room.playerRound("ann");
    changeRules();
    await room.goTo("dice");
    expect(viewsOf(room)).toMatchObject(shown);
    await room.next();
    expect(await room.playerRound("ann", 1)).toEqual(ann);
    expect((await room.playerRound("ann")).lines.slice(0, 2)).toMatchObject([
      { kind: "broughtForward", money: ann.spendableIncome, satisfaction: ann.personalSatisfaction },
      { kind: "income", money: 130_001 },
    ]);
    await room.roll(7, 1);
    expect([ann.costPluvialDamage, (await room.playerRound("ann")).costPluvialDamage]).toEqual([4000, 6000]);
    expect(await audit(room.backend, room.table.path)).toMatchObject({
      difference: null,
      olderRules: { version: rulesVersion },
    });
  });

  it("a late move changes only its own player's figures", async () => {
    const room = await floodedTable();
    const { "playerRounds/1_ann": ann, "houseRisks/1_U04": risk } = viewsOf(room);
    changeRules();
    await room.give("bob", "D04");
    expect(viewsOf(room)).toMatchObject({
      "playerRounds/1_ann": ann,
      "houseRisks/1_U04": risk,
      "playerRounds/1_bob": { costPluvialDamage: 6000 },
      "groupRounds/1": { report: { costPluvialDamage: 10_000 } },
    });
  });

  it("a finished table keeps its views and its export, and damage to it is still found", async () => {
    const room = await floodedTable();
    const { backend, table } = room;
    await resultOf(table.act("endGame", { round: 1 }));
    const seen = async () => [viewsOf(room), await room.group(), await exported(backend, table.path)];
    const before = await seen();
    changeRules();
    expect(await seen()).toEqual(before);
    await backend.fire("sweepFlood");
    expect(await audit(backend, table.path)).toHaveProperty("olderRules");
    expect(await seen()).toEqual(before);
    expect(await audit(backend, table.path)).toMatchObject({ difference: null });
    const path = `${table.path}/playerRounds/1_ann`;
    await backend.store.commit([
      { op: "set", path, data: { ...backend.store.peek(path)!.data, spendableIncome: 1 } },
    ]);
    expect((await audit(backend, table.path)).difference).toContain(path);
  });
});

async function storedByFirstRelease(name: string) {
  const json = gunzipSync(
    readFileSync(packageFile("test", "flood", "firstRelease", `${name}.json.gz`)),
  ).toString();
  const stored = JSON.parse(json, (_, value) => (value?.$timestamp ? new Date(value.$timestamp) : value));
  const backend = new MemoryBackend({ startAt: stored.now + 1000 });
  await backend.holdEvents(() =>
    backend.store.commit(stored.documents.map((doc) => ({ op: "set", ...doc }))),
  );
  return { ...stored, backend, table: new Client(backend.transport(stored.host)).floodTable(stored.groupId) };
}

describe.each([false, true])("a table that the first release stored (rules changed: %s)", (changed) => {
  it.each(["ended", "rolled", "unrolled"])(
    "%s, exports the same cells and passes audit, before and after the upgrade",
    async (name) => {
      const { backend, table, workshop, exported: unnamed } = await storedByFirstRelease(name);
      // A game file has gained its workshop's name.
      const game = `${JSON.stringify({ ...JSON.parse(unnamed["game.json"]), name: "W" }, null, 2)}\n`;
      const released = { ...unnamed, "game.json": game };
      changeRules(changed);
      async function expectSound() {
        expect(await audit(backend, table.path)).toMatchObject({ difference: null });
        expect(await auditUnit(backend.store, unitOf(floodWorkshop), workshop)).toMatchObject({
          difference: null,
        });
      }
      expect(await exported(backend, workshop)).toEqual(released);
      await expectSound();
      await backend.fire("sweepFlood");
      expect(await audit(backend, table.path)).toMatchObject({ olderRules: { version: 1, sealed: false } });
      expect(backend.store.peek(workshop)!.data.tables).toMatchObject([{ ended: name === "ended" }]);
      const { "codebook.csv": codebook, "manifest.csv": manifest, ...data } = released;
      expect(await exported(backend, workshop)).toMatchObject(data);
      await expectSound();
    },
  );

  it("carries a rolled round forward as its players saw it", async () => {
    const { backend, table } = await storedByFirstRelease("rolled");
    const { round } = await table.root().get();
    const playersIn = (number) =>
      backend.store
        .find({ collection: `${table.path}/playerRounds` })
        .map(({ data }) => data)
        .filter((view) => view.round === number);
    const seen = playersIn(round).map(({ requests, ...figures }) => figures);
    expect(seen.some((view) => view.costPluvialDamage + view.costFluvialDamage > 0)).toBe(true);
    changeRules(changed);
    await resultOf(table.act("nextRound", { round }));
    for (const { seat, lines, explanation, spendableIncome, personalSatisfaction, mortgageLeft } of seen) {
      const own = (number) => playersIn(number).find((view) => view.seat === seat);
      expect(own(round)).toMatchObject({ lines, explanation, spendableIncome });
      expect(own(round + 1).lines[0]).toMatchObject({
        money: spendableIncome,
        satisfaction: personalSatisfaction,
        mortgage: mortgageLeft,
      });
    }
    expect(await audit(backend, table.path)).toMatchObject({ difference: null });
  });
});

it("a first-release table with a hole in its log is not exported with a wrong journal", async () => {
  const { backend, table } = await storedByFirstRelease("ended");
  await backend.store.commit([{ op: "delete", path: `${table.path}/log/0000000003` }]);
  await expect(exported(backend, table.path)).rejects.toThrow("missing an entry of its log");
});
