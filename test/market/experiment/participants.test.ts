import { describe, expect, it } from "vitest";
import { auditUnit } from "../../../functions/src/runtime/index.js";
import { resultOf } from "../../../client/receipt.js";
import { unitOf } from "../../../functions/src/core/index.js";
import { marketExperiment } from "../../../functions/src/market/experiment/game.js";
import { paymentFor } from "../../../functions/src/market/experiment/pay.js";
import { verdict } from "../liveMarket.js";
import { crowd, experimentOn, liveExperiment, playStages } from "./liveExperiment.js";

const PAIR = { group: { producers: 1, consumers: 1 } };

describe("a participant id", () => {
  it("belongs to the device that first used it, until the host issues a rejoin code", async () => {
    const study = await liveExperiment(PAIR);
    await study.arrive("a", "b");
    const [oldMarket, phone] = [await study.market("a"), await study.backend.phone()];
    expect(await verdict(phone.join(study.joinCode, { participantId: "a" }))).toBe("id-in-use");
    expect(await verdict(study.phones.get("a")!.join(study.joinCode, { participantId: "z" }))).toBe(
      "already-joined",
    );

    const { code } = await resultOf(study.host.act("issueRejoinCode", { participantId: "a" }));
    expect(await resultOf(phone.join(code))).toMatchObject({ joined: { seat: "a" } });
    await study.backend.idle();
    const ready = { round: 0, stage: "SelectRole" } as const;
    expect(await verdict(oldMarket.act("ready", ready))).toBe("not-allowed");
    expect(await verdict(phone.market(oldMarket.id).act("ready", ready))).toBe("applied");
    expect(await phone.lookUp(code)).toBeUndefined();
  });

  it("is enough to come back on another device where the design allows it", async () => {
    const study = await liveExperiment({ ...PAIR, rejoinById: true });
    await study.arrive("a", "b");
    await (await study.market("a")).act("leave", {});
    study.phones.delete("a");
    await study.arrive("a");
    expect(await study.markets()).toMatchObject([{ people: 2, away: [] }]);
    expect(await study.people()).toHaveLength(2);
  });

  it.each(["{{%PROLIFIC_PID%}}", "a/b", "__proto__", ""])("cannot be %j", async (id) => {
    expect(await verdict((await (await liveExperiment()).arrive(id))[0]!)).toBe("malformed-action");
  });

  it("is never shown in a market", async () => {
    const study = await liveExperiment(PAIR);
    await study.arrive(...crowd(2));
    await playStages(study, crowd(2), 5);
    const inMarkets = study.backend.store.everything().filter(({ path }) => path.startsWith("marketGames/"));
    expect(JSON.stringify(inMarkets)).not.toContain("person");
  });
});

describe("places", () => {
  it("are limited, and one who leaves the lobby gives theirs back", async () => {
    const study = await liveExperiment({ maxParticipants: 2 });
    expect(await Promise.all((await study.arrive("a", "b", "c")).map(verdict))).toEqual([
      "applied",
      "applied",
      "full",
    ]);
    await study.lobby("a").act("leave", {});
    expect(await study.person("a")).toMatchObject({ status: "left", payment: null, completionCode: null });
    expect(await Promise.all((await study.arrive("a", "c")).map(verdict))).toEqual(["applied", "full"]);
  });

  it("a second host joins with the host code, and hosts every market, up to the limit", async () => {
    const study = await liveExperiment(PAIR);
    await study.arrive("a", "b");
    const colleague = await study.backend.phone("host");
    await resultOf(colleague.join(study.hostCode));
    await study.arrive("c", "d");
    for (const { marketId } of await study.markets()) {
      expect(await verdict(colleague.market(marketId).act("pause", {}))).toBe("applied");
    }
    expect(await verdict(study.phones.get("a")!.join(study.hostCode))).toBe("already-joined");
    const others = await Promise.all(
      crowd(19).map(async () => verdict((await study.backend.phone()).join(study.hostCode))),
    );
    expect(others).toEqual([...Array(18).fill("applied"), "too-many-hosts"]);
  });
});

describe("pay", () => {
  it.each([
    [35, { perPoint: 0.015 }, 0.53, 3.03],
    [57, { perPoint: 0.01 }, 0.57, 3.07],
    [-20, { perPoint: 0.02 }, 0, 2.5],
    [900, { perPoint: 0.02, maxBonus: 5 }, 5, 7.5],
  ])("%i points at %j are a bonus of %f", (points, rate, bonus, total) => {
    expect(paymentFor(points, { currency: "USD", showUpFee: 2.5, ...rate })).toMatchObject({ bonus, total });
  });

  it("and a completion code follow the end of the market, by how each participant ended", async () => {
    const study = await liveExperiment({
      group: { producers: 1, consumers: 3 },
      pay: { showUpFee: 2, perPoint: 0.1 },
      completionCodes: { finished: "C0MPLETE" },
    });
    await study.arrive(...crowd(4));
    await playStages(study, crowd(4), 4);
    const byRole = (await study.people()).sort((a, b) => b.market!.role.localeCompare(a.market!.role));
    const [producer, stayer, leaver, removed] = byRole.map(({ seat }) => seat) as [
      string,
      string,
      string,
      string,
    ];
    expect(await study.person(producer)).toMatchObject({
      status: "playing",
      payment: null,
      completionCode: null,
    });
    await (await study.market(leaver)).act("leave", {});
    await study.host.act("remove", { participantId: removed });
    await playStages(study, [producer, stayer], 1);

    const { points, payment, ...rest } = await study.person(producer);
    expect(rest).toMatchObject({ status: "finished", completionCode: "C0MPLETE" });
    expect(payment!.bonus).toBeCloseTo(points! / 10);
    expect(points).toBeGreaterThan(0);
    expect(await study.person(leaver)).toMatchObject({ status: "finished", completionCode: "C0MPLETE" });
    expect(await study.person(removed)).toMatchObject({
      status: "removed",
      completionCode: null,
      payment: { total: 2 },
    });
    expect(
      (await auditUnit(study.backend.store, unitOf(marketExperiment), study.host.path)).difference,
    ).toBeNull();
  });

  it("takes no code, and no market's id, from the design's seed", async () => {
    const study = await liveExperiment({ ...PAIR, seed: "1" });
    const twin = await experimentOn(study.backend, { ...PAIR, seed: "1" });
    const secrets = [];
    for (const one of [study, twin]) {
      await one.arrive("a", "b", "c");
      await study.wait(301);
      secrets.push(
        one.joinCode,
        one.hostCode,
        (await one.person("a")).market!.id,
        (await one.person("c")).completionCode,
      );
    }
    expect(new Set(secrets).size).toBe(8);
  });
});
