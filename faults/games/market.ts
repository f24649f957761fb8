import type { Client } from "../../client/client.js";
import { resultOf } from "../../client/receipt.js";
import { required, type Random } from "../../functions/src/core/index.js";
import type { Stage } from "../../functions/src/market/stage.js";
import type { FaultyBackend, Workload } from "../../testing/index.js";
import { marketViolations } from "./marketInvariants.js";

type Market = ReturnType<Client["market"]>;

/** Long enough for most moves to beat the deadline under faults, and short enough for some to miss it. */
const STAGE_SECONDS = 120;

/** Whatever the stage asks, chosen blindly: some of it is unaffordable, unwarranted or late. */
async function choose(
  market: Market,
  seat: string,
  { name, round }: Stage,
  random: Random,
): Promise<unknown> {
  const task = (await market.view("players", seat).get())?.task;
  if (!task || random.chance(0.1)) return undefined;
  if (random.chance(0.05)) return market.act("leave", {});
  if (task === "ready")
    return market.act("ready", { round, stage: name === "Results" ? name : "SelectRole" });
  if (task === "rebrand") return market.act("rebrand", { round, changedBrand: random.chance(0.5) });
  if (task === "offer") {
    return market.act("offer", { round, quality: random.pick(["high", "low"]), warrant: random.chance(0.7) });
  }
  const listings = (await market.view("listings", round).get())?.listings ?? [];
  const brandIds = listings.filter(() => random.chance(0.8)).map(({ brandId }) => brandId);
  if (task === "cart") return market.act("cart", { round, brandIds });
  const items = brandIds.map((brandId) => ({ brandId, rating: -1 as const, challenge: random.chance(0.6) }));
  return market.act("feedback", { round, items });
}

/** The players, the host and the clock all race to end each stage. */
async function playOut(
  backend: FaultyBackend,
  host: Market,
  seats: Map<string, Market>,
  random: Random,
): Promise<void> {
  for (;;) {
    const { openStage, nextStage, stageEndsAt } = await host.root().until();
    if (!nextStage) return;
    await Promise.all([
      ...[...seats].map(([seat, market]) => choose(market, seat, openStage, random)),
      random.chance(0.2) && host.advance(random.chance(0.8) ? nextStage : { name: "Lunch", round: 1 }),
      random.chance(0.03) && host.act("endEarly", {}),
    ]);
    const isStillOpen = (await host.root().get())?.openStage.name === openStage.name;
    if (!isStillOpen) continue;
    await backend.wait(Math.max(0, (stageEndsAt?.getTime() ?? 0) - backend.now()));
    await host.act("timeUp", {});
  }
}

async function playAlone(backend: FaultyBackend, random: Random): Promise<void> {
  const host = (await backend.phone("host")).market();
  const { joinCode } = await resultOf(
    host.act("create", {
      settings: { rounds: random.chance(0.25) ? 2 : 1, stageSeconds: STAGE_SECONDS },
      producers: [{}, { bot: "cheating" }],
      consumers: [{}, {}],
    }),
  );
  const joining = ["p1", "c1", "c2"].map(async (seat) => {
    const market = (await backend.phone()).market(host.id);
    await resultOf(market.act("join", { code: required(joinCode, "join code"), seat }));
    return [seat, market] as const;
  });
  await playOut(backend, host, new Map(await Promise.all(joining)), random);
}

/** Three people arrive for a market of two, one of them twice. The odd one out is released. */
async function playExperiment(backend: FaultyBackend, random: Random): Promise<void> {
  const host = await backend.phone("host");
  const experiment = host.marketExperiment();
  const { joinCode } = await resultOf(
    experiment.act("create", {
      name: "Under faults",
      treatments: [{ name: "warrants", settings: { rounds: 1, stageSeconds: STAGE_SECONDS } }],
      group: { producers: 1, consumers: 1 },
      lobby: { waitSeconds: 600 },
      pay: { showUpFee: 1, perPoint: 0.01 },
    }),
  );
  const phones = await Promise.all([backend.phone(), backend.phone(), backend.phone()]);
  await Promise.all([...phones, random.pick(phones)].map((phone) => resultOf(phone.join(joinCode))));

  const seats = new Map<string, Market>();
  for (const phone of phones) {
    const { market } = await experiment
      .view("participants", phone.uid)
      .until(({ status }) => status !== "waiting");
    if (market) seats.set(market.seat, phone.market(market.id));
  }
  const [market] = seats.values();
  if (market) await playOut(backend, host.market(market.id), seats, random);
}

export const marketWorkload: Workload = {
  name: "market",
  play: (backend, random) => (random.chance(0.6) ? playAlone : playExperiment)(backend, random),
  violations: (store) => Promise.resolve(marketViolations(store)),
};
