import { describe, expect, it } from "vitest";
import { verdict } from "../liveMarket.js";
import { crowd, liveExperiment, type Plan } from "./liveExperiment.js";

describe("the lobby", () => {
  it("makes 16 full markets of 100 people who join at once, some twice, and seats nobody twice", async () => {
    const study = await liveExperiment();
    const receipts = await study.arrive(...crowd(100), ...crowd(25));
    expect(new Set(receipts.map(({ status }) => status))).toEqual(new Set(["applied"]));
    expect((await study.monitor()).participants).toMatchObject({ playing: 96, waiting: 4 });
    expect(await study.host.view("lobby", "current").get()).toEqual({ waiting: 4, needed: 6 });

    const markets = await study.markets();
    expect(markets.map(({ people, bots }) => [people, bots])).toEqual(Array(16).fill([6, 0]));
    const seated = markets.flatMap(({ marketId }) =>
      study.backend.store
        .find({ collection: `marketGames/${marketId}/members` })
        .filter(({ data }) => data.seat),
    );
    expect([seated.length, new Set(seated.map(({ id }) => id)).size]).toEqual([96, 96]);
    expect(study.backend.logs).toEqual([]);
  });

  it("assigns treatments in balanced blocks and deals roles, both by the seed", async () => {
    const assignment = async (seed: string) => {
      const study = await liveExperiment({ seed, group: { producers: 1, consumers: 1 } });
      await study.arrive(...crowd(24));
      const roles = (await study.people()).map(({ market }) => market!.role);
      return { treatments: (await study.markets()).map(({ treatment }) => treatment), roles };
    };
    const first = await assignment("a");
    for (let i = 0; i < 12; i += 2)
      expect(first.treatments.slice(i, i + 2).sort()).toEqual(["reputation", "warrants"]);
    expect(await assignment("a")).toEqual(first);
    const other = await assignment("b");
    expect(other.treatments).not.toEqual(first.treatments);
    expect(other.roles).not.toEqual(first.roles);
  });

  it("gives each market its treatment's settings and size", async () => {
    const treatment = { name: "big", settings: { price: 7 }, group: { producers: 1, consumers: 3 } };
    const study = await liveExperiment({ settings: { price: 9, rounds: 2 }, treatments: [treatment] });
    await study.arrive(...crowd(4));
    const root = await (await study.market("person1")).root().get();
    expect(root).toMatchObject({
      settings: { price: 7, rounds: 2, capitalTopUp: 7 },
      stageEndsAt: expect.any(Date),
    });
    expect((await study.people()).filter(({ market }) => market?.role === "consumer")).toHaveLength(3);
  });

  it("alternates the roles of people who each play alone against bots", async () => {
    const lobby = { waitSeconds: 0, whenTimeIsUp: "fill-with-bots" } as const;
    const study = await liveExperiment({ treatments: [{ name: "solo" }], lobby });
    for (const id of crowd(6)) await study.arrive(id);
    expect((await study.markets()).map(({ bots }) => bots)).toEqual(Array(6).fill(5));
    expect((await study.people()).filter(({ market }) => market!.role === "producer")).toHaveLength(3);
  });
});

describe("when the wait runs out with someone not ready", () => {
  async function timedOut(lobby: Plan["lobby"], ready = 3) {
    const study = await liveExperiment({
      lobby: { waitSeconds: 60, readySeconds: 40, ...lobby },
      pay: { showUpFee: 1.5 },
    });
    await study.arrive(...crowd(ready + 1));
    await study.wait(30);
    for (const id of crowd(ready)) await study.lobby(id).act("ready", {});
    await study.wait(20);
    expect(await study.statuses()).toEqual([...Array(ready).fill("waiting"), "not-ready"]);
    study.backend.advance(10_000);
    await Promise.all([...crowd(ready + 1).map((id) => study.lobby(id).act("timeUp", {})), study.wait(0)]);
    await study.backend.idle();
    expect((await study.people()).at(-1)).toMatchObject({
      status: "released",
      releaseReason: "not-ready",
      message: expect.stringContaining("did not confirm"),
      payment: { total: 1.5 },
      completionCode: expect.any(String),
    });
    return study;
  }

  it("the rest start short, with someone in each role", async () => {
    const study = await timedOut({ whenTimeIsUp: "start-short" }, 2);
    expect(await study.markets()).toMatchObject([{ people: 2, bots: 0 }]);
    expect((await study.people()).map(({ market }) => market?.role).sort()).toEqual([
      "consumer",
      "producer",
      undefined,
    ]);
  });

  it("or bots fill the seats", async () => {
    expect(await (await timedOut({ whenTimeIsUp: "fill-with-bots" })).markets()).toMatchObject([
      { people: 3, bots: 3 },
    ]);
  });

  it.each<[Plan["lobby"], number]>([
    [{ whenTimeIsUp: "release" }, 3],
    [{ whenTimeIsUp: "fill-with-bots", minPeople: 4 }, 3],
    [{ whenTimeIsUp: "start-short" }, 1],
  ])("or all are let go with a reason: %j with %i ready", async (lobby, ready) => {
    const study = await timedOut(lobby, ready);
    expect(await study.markets()).toEqual([]);
    expect(await study.statuses()).toEqual(Array(ready + 1).fill("released"));
    expect((await study.person("person1")).releaseReason).toBe("too-few-people");
    expect(await verdict(study.lobby("person1").act("ready", {}))).toBe("not-in-lobby");
  });
});

describe("the wait", () => {
  const lobby = { readyCheck: false };

  it("is each person's own", async () => {
    const study = await liveExperiment({ lobby });
    await study.arrive("early");
    await study.wait(200);
    await study.arrive("late");
    await study.wait(101);
    expect(await study.statuses()).toEqual(["released", "waiting"]);
  });

  it("stands still in a pause, as do the markets, and can be extended", async () => {
    const study = await liveExperiment({ lobby });
    await study.arrive(...crowd(7));
    await study.host.act("pause", {});
    await study.wait(1000);
    expect(await study.markets()).toMatchObject([{ paused: true, openStage: { name: "SelectRole" } }]);
    await study.host.act("resume", {});
    await study.host.act("extend", { seconds: 100 });
    await study.wait(395);
    expect(await study.markets()).toMatchObject([{ paused: false }]);
    expect((await study.person("person7")).status).toBe("waiting");
    await study.wait(5);
    expect((await study.person("person7")).status).toBe("released");
  });

  it.each([false, true])("ends for everyone when the host closes the lobby; paused: %s", async (paused) => {
    const study = await liveExperiment({ lobby: { whenTimeIsUp: "fill-with-bots" } });
    await study.arrive("a", "b");
    await study.wait(100);
    if (paused) await study.host.act("pause", {});
    await study.lobby("a").act("ready", {});
    expect(await verdict(study.lobby("a").act("close", {}))).toBe("not-allowed");
    await study.host.act("close", {});
    expect(await study.people()).toMatchObject([
      { status: "playing" },
      { status: "released", releaseReason: "closed" },
    ]);
    expect(await verdict((await study.arrive("c"))[0]!)).toBe("closed");
    expect(await study.markets()).toMatchObject([{ paused }]);
  });
});
