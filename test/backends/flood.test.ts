import { describe, expect, it } from "vitest";
import { auditUnit, getDoc } from "../../functions/src/runtime/index.js";
import { resultOf } from "../../client/receipt.js";
import { PermissionDenied } from "../../client/transport.js";
import { unitOf } from "../../functions/src/core/index.js";
import { floodTable } from "../../functions/src/flood/table/game.js";
import { correctedRecord, scenarioWith, seedFile } from "../flood/given.js";
import { openTableOn, verdictOf } from "../flood/room.js";
import { runCli } from "../support/cli.js";
import { liveBackend } from "../support/backend.js";

describe("the flood game on a backend", () => {
  it("plays the real workshop through the triggers, with the output that it has in process", async () => {
    const play = (...flags: string[]) => runCli("play", seedFile("workshop-2025.json"), "--json", ...flags);
    const { stdout } = await play("--backend");
    expect(JSON.parse(stdout).playerRounds).toEqual(correctedRecord());
    expect(stdout).toBe((await play()).stdout);
  });

  it("plays a round from phones, and takes dice and corrections from a phone or an admin", async () => {
    const backend = await liveBackend();
    const { table, ann, bob, goTo, approveAll, roll, next } = await openTableOn(backend, scenarioWith(), [
      "ann",
      "bob",
    ]);
    await goTo("buying");
    await resultOf(ann.act("buy", { round: 1, house: "U04" }));
    await expect(bob.view("desk", "current").get()).rejects.toThrow(PermissionDenied);
    await expect(bob.view("playerRounds", "1_ann").get()).rejects.toThrow(PermissionDenied);
    await approveAll();
    await goTo("measures");
    await resultOf(ann.act("buyMeasures", { round: 1, measures: ["sandbags", "flood-insurance"] }));

    const bill = ann.view("playerRounds", "1_ann");
    await roll(1, 9);
    expect(await bill.get()).toMatchObject({ costFluvialDamage: 4000, satisfactionFluvialPenalty: 2 });
    expect(await verdictOf(table.roll(1, { pluvial: "eight" as never, fluvial: 13 }))).toBe("bad-dice");

    const groupRound = `${table.path}/groupRounds/1`;
    const dice = { pluvialFloodIntensity: 1, fluvialFloodIntensity: 7 };
    await backend.store.commit([{ op: "set", path: groupRound, data: dice }]);
    await bill.until(({ costFluvialDamage }) => costFluvialDamage === 0);
    expect(await ann.view("houseGroups", "U04").get()).toMatchObject({
      measures: [{ consumedInRound: null }],
    });

    await next();
    expect(await verdictOf(table.roll(1, { pluvial: 2, fluvial: 2 }))).toBe("round-over");
    expect((await getDoc(backend.store, groupRound))!.data).toMatchObject({
      fluvialFloodIntensity: 7,
      appliedDice: { fluvial: 7 },
    });
    expect(await auditUnit(backend.store, unitOf(floodTable), table.path)).toMatchObject({
      difference: null,
    });
  });

  it("opens a workshop from a stored scenario, for a co-host and a player who is dealt a table", async () => {
    const backend = await liveBackend();
    const [host, colleague, player] = await Promise.all([
      backend.phone("host"),
      backend.phone("host"),
      backend.phone(),
    ]);
    const stored = host.floodScenario();
    await resultOf(stored.act("create", { scenario: scenarioWith() }));
    const { scenario } = (await stored.root().get())!;
    const workshop = host.floodWorkshop();
    const { hostCode, playerCode, tables } = await resultOf(
      workshop.act("create", { name: "W", scenario, tables: [{}, {}] }),
    );
    await workshop.views("tables").until((lines) => lines.length === 2);

    await resultOf(colleague.join(hostCode));
    const { table } = await resultOf(player.floodWorkshop(workshop.id).act("join", { code: playerCode }));
    await resultOf(player.join(table!.joinCode, { name: "Ann" }));
    const theirs = colleague.floodTable(table!.groupId);
    await theirs.view("members", colleague.uid).until();
    await resultOf(theirs.act("goToStep", { round: 1, step: "buying" }));
    expect(await colleague.floodWorkshop(workshop.id).view("tables", table!.groupId).get()).toMatchObject({
      step: "buying",
      notReady: [{ name: "Ann", waitingFor: "house" }],
    });
    await expect(player.floodTable(tables[1]!.groupId).root().get()).rejects.toThrow(PermissionDenied);
    await expect(player.floodScenario(stored.id).root().get()).rejects.toThrow(PermissionDenied);
  });
});
