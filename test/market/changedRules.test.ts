// A later release really changes two rules here: what an item is worth, and how points are paid.
import { afterEach, expect, it, vi } from "vitest";
import { marketExperiment, marketGame } from "../../functions/src/market/index.js";
import { auditAll, crowd, exportOf, liveExperiment, playStages } from "./experiment/liveExperiment.js";

const release = vi.hoisted(() => ({ extra: 0 }));

vi.mock("../../functions/src/market/rules/trade.js", async (original) => {
  const rules: any = await original();
  const dearer = (settings) => ({ ...settings, highValue: settings.highValue + release.extra, lowValue: settings.lowValue + release.extra });
  return {
    ...rules,
    valueOf: (item, settings) => rules.valueOf(item, dearer(settings)),
    verdictOn: (trade, settings) => rules.verdictOn(trade, dearer(settings)),
  };
});
vi.mock("../../functions/src/market/experiment/pay.js", async (original) => {
  const rules: any = await original();
  return { ...rules, paymentFor: (points, ...rest) => rules.paymentFor(points + release.extra, ...rest) };
});

function upgrade(by: number) {
  release.extra += 100 * by;
  for (const game of [marketGame, marketExperiment] as any[]) game.rulesVersion += by;
}

afterEach(() => upgrade(-1));

it("finished rounds and settled pay keep their figures, and a market in play carries them forward", async () => {
  const study = await liveExperiment({
    settings: { rounds: 2 },
    treatments: [{ name: "warrants" }],
    group: { producers: 1, consumers: 1 },
    pay: { perPoint: 0.01 },
  });
  const { backend, host } = study;
  const [over, inResults, betweenRounds] = [0, 2, 4].map((from) => crowd(6).slice(from, from + 2));
  for (const [ids, stages] of [[over, 9], [inResults, 4], [betweenRounds, 5]] as const) {
    await study.arrive(...ids);
    await playStages(study, ids, stages);
  }
  const before = await exportOf(backend, host.id);

  upgrade(1);
  backend.env.cache.clear();
  await study.arrive(...crowd(6));
  for (const id of crowd(6)) await (await study.market(id)).act("comeBack", {});
  expect(await exportOf(backend, host.id)).toEqual(before);

  await playStages(study, [...inResults, ...betweenRounds], 5);
  const after = await exportOf(backend, host.id);
  expect(after["purchases.csv"].split("\n")).toEqual(expect.arrayContaining(before["purchases.csv"].split("\n")));
  for (const { market, points } of (await study.people()).slice(2).filter(({ market }) => market.role === "consumer")) {
    const rounds = await study.hostPhone.market(market.id).views("consumerRounds").get();
    const [first, second] = rounds.map(({ data }) => data.score);
    expect([second - first, points]).toEqual([100, first + second]);
  }
  const audits = await auditAll(backend);
  expect(audits).toMatchObject(Array(4).fill({ difference: null, olderRules: { version: 2, sealed: true } }));

  const { market } = await study.person(over[0]);
  const damaged = [`marketGames/${market.id}/consumerRounds/1_c1`];
  await backend.store.commit(damaged.map((path) => ({ op: "update", path, data: { score: 1000 } })));
  expect((await auditAll(backend)).flatMap(({ difference }) => difference ?? [])).toEqual([
    expect.stringContaining("1_c1 was changed"),
  ]);
});
