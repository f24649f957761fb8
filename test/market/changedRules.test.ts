import { expect, it } from "vitest";
import { marketExperiment, marketGame } from "../../functions/src/market/index.js";
import { gameTriggers } from "../../functions/src/runtime/index.js";
import { MemoryBackend } from "../../testing/index.js";
import { auditAll, crowd, exportOf, liveExperiment, playStages } from "./experiment/liveExperiment.js";

/** A later release, whose rules and views all work from a changed copy of one stored field. */
function withChanged(game: any, field: string, change: (stored: any) => object) {
  const seen = (state) => ({ ...state, [field]: change(state[field]) });
  const kept = (state, outcome) => ({ ...outcome, state: { ...outcome.state, [field]: state[field] } });
  return {
    ...game,
    rulesVersion: game.rulesVersion + 1,
    act(state, move) {
      const acted = game.act(seen(state), move);
      return acted.ok ? { ok: true, value: kept(state, acted.value) } : acted;
    },
    timer: { ...game.timer, fire: (state, times) => kept(state, game.timer.fire(seen(state), times)) },
    views: (state) => ({ ...game.views(seen(state)), "": game.views(state)[""] }),
  };
}

/** Every item is worth 100 more, and every point is paid ten times over. */
const LATER = [
  withChanged(marketExperiment, "design", (design) => ({ ...design, pay: { ...design.pay, perPoint: 0.1 } })),
  withChanged(marketGame, "settings", (old) => ({
    ...old,
    highValue: old.highValue + 100,
    lowValue: old.lowValue + 100,
  })),
];

it("finished rounds and settled pay keep their figures, and a market in play carries them forward", async () => {
  let games = [marketExperiment, marketGame] as any[];
  const triggers = {
    experiment: gameTriggers("marketExperiments/{id}", () => Promise.resolve(games[0])),
    market: gameTriggers("marketGames/{id}", () => Promise.resolve(games[1])),
  };
  const study = await liveExperiment(
    {
      settings: { rounds: 2 },
      treatments: [{ name: "warrants" }],
      group: { producers: 1, consumers: 1 },
      pay: { perPoint: 0.01 },
    },
    new MemoryBackend({ triggers }),
  );
  const { backend, host } = study;
  const [over, inResults, betweenRounds] = [0, 2, 4].map((from) => crowd(6).slice(from, from + 2));
  for (const [ids, stages] of [
    [over, 9],
    [inResults, 4],
    [betweenRounds, 5],
  ] as const) {
    await study.arrive(...ids);
    await playStages(study, ids, stages);
  }
  const before = await exportOf(backend, host.id, games);

  games = LATER;
  backend.env.cache.clear();
  await study.arrive(...crowd(6));
  for (const id of crowd(6)) await (await study.market(id)).act("comeBack", {});
  expect(await exportOf(backend, host.id, games)).toEqual(before);

  await playStages(study, [...inResults, ...betweenRounds], 5);
  const after = await exportOf(backend, host.id, games);
  expect(after["purchases.csv"].split("\n")).toEqual(
    expect.arrayContaining(before["purchases.csv"].split("\n")),
  );
  for (const { market, points } of (await study.people())
    .slice(2)
    .filter(({ market }) => market.role === "consumer")) {
    const rounds = await study.hostPhone.market(market.id).views("consumerRounds").get();
    const [first, second] = rounds.map(({ data }) => data.score);
    expect([second - first, points]).toEqual([100, first + second]);
  }
  const audits = await auditAll(backend, LATER);
  const versions = [marketExperiment, marketGame, marketGame, marketGame].map(
    ({ rulesVersion }) => rulesVersion,
  );
  expect(audits).toMatchObject(
    versions.map((version) => ({ difference: null, olderRules: { version, sealed: true } })),
  );

  const { market } = await study.person(over[0]);
  const damaged = [`marketGames/${market.id}/consumerRounds/1_c1`];
  await backend.store.commit(damaged.map((path) => ({ op: "update", path, data: { score: 1000 } })));
  expect((await auditAll(backend, LATER)).flatMap(({ difference }) => difference ?? [])).toEqual([
    expect.stringContaining("1_c1 was changed"),
  ]);
});
