import { describe, expect, it } from "vitest";
import { crowd, liveExperiment, playStages } from "./experiment/liveExperiment.js";
import { liveMarket, verdict } from "./liveMarket.js";

describe("a market that its host ends early", () => {
  it("plays out the open round, so that a false warrant is still paid for", async () => {
    const market = await liveMarket({ hostPaced: true });
    await market.skipTo("ProducerChoice");
    await market.offer("p1", "low", true);
    await market.skipTo("ConsumerChoice");
    await market.buy("c1", "p1");
    await market.host.act("endEarly", {});
    await market.skipTo("Feedback");
    await market.judge("c1", "p1", { challenge: true });
    await market.skipTo("Finished");
    expect(await market.stage()).toBe("Finished 1");
    expect(await market.player("c1")).toMatchObject({ totalScore: 3 });
  });

  it.each(["SelectRole", "Results", "Finished"] as const)(
    "in %s ends with the balances of one that was planned so",
    async (stage) => {
      const planned = await liveMarket({ hostPaced: true, settings: { rounds: 1 } });
      await planned.skipTo("Finished");
      const cut = await liveMarket({ hostPaced: true, settings: { rounds: stage === "Finished" ? 1 : 5 } });
      if (stage !== "SelectRole") await cut.skipTo(stage);
      expect(await verdict(cut.host.act("endEarly", {}))).toBe("applied");
      if (stage !== "Finished") await cut.skipTo("Finished");
      expect(await cut.stage()).toBe("Finished 1");
      expect((await cut.monitor()).players).toEqual((await planned.monitor()).players);
    },
  );

  it("cannot be ended by a player", async () => {
    const market = await liveMarket();
    expect(await verdict(market.phone("c1").act("endEarly", {}))).toBe("not-allowed");
    expect((await market.root()).settings.rounds).toBe(5);
  });
});

it("an experiment that is ended early starts no new market, and gives everyone their pay and code", async () => {
  const study = await liveExperiment({
    settings: { rounds: 5 },
    group: { producers: 1, consumers: 1 },
    lobby: { whenTimeIsUp: "fill-with-bots" },
    pay: { showUpFee: 2 },
  });
  await study.arrive(...crowd(5));
  await playStages(study, crowd(4), 6);
  expect(await verdict(study.lobby("person5").act("endEarly", {}))).toBe("not-allowed");
  await study.host.act("endEarly", {});
  await playStages(study, crowd(4), 3);

  const finished = { openStage: { name: "Finished", round: 2 } };
  expect(await study.markets()).toMatchObject([finished, finished]);
  expect(await study.statuses()).toEqual([...Array(4).fill("finished"), "released"]);
  for (const person of await study.people()) {
    expect(person).toMatchObject({ payment: { total: 2 }, completionCode: expect.any(String) });
  }
  expect(await verdict((await study.arrive("late"))[0]!)).toBe("closed");
});
