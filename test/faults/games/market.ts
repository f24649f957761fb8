import { resultOf, type Client } from "../../../client/common.js";
import { required, type Random } from "../../../functions/src/core/index.js";
import type { Stage } from "../../../functions/src/market/index.js";
import type { FaultyBackend, Workload } from "../../../testing/index.js";
import { marketViolations } from "./marketInvariants.js";

type Market = ReturnType<Client["market"]>;
type Study = ReturnType<Client["marketExperiment"]>;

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
  if (random.chance(0.08)) {
    await market.act("leave", {});
    return random.chance(0.6) && market.act("comeBack", {});
  }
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
    const { openStage, nextStage } = await host.root().until();
    if (!nextStage) return;
    const { name: stage, round } = openStage;
    await Promise.all([
      ...[...seats].map(([seat, market]) => choose(market, seat, openStage, random)),
      random.chance(0.2) && host.advance(random.chance(0.8) ? nextStage : { name: "Lunch", round: 1 }),
      random.chance(0.1) && host.act("extend", { round, stage, seconds: 10 }),
      random.chance(0.03) && host.act("endEarly", {}),
    ]);
    const now = await host.root().get();
    if (now?.openStage.name !== stage) continue;
    await backend.wait(Math.max(0, (now.stageEndsAt?.getTime() ?? 0) - backend.now()));
    await host.act(now.paused ? "resume" : "timeUp", {});
  }
}

/** A market that its host fills: one seat with a bot, and at times one for a second time. */
async function playAlone(backend: FaultyBackend, random: Random): Promise<void> {
  const host = (await backend.phone("host")).market();
  const length = random.pick([{ rounds: 1 }, { rounds: 1 }, { rounds: 2 }, { rounds: 1, practiceRounds: 1 }]);
  const plan = {
    settings: {
      ...length,
      stageSeconds: STAGE_SECONDS,
      ...random.pick([{}, {}, { maxUnits: 1, ratings: false }]),
    },
    ...(random.chance(0.2) && {
      blocks: [true, false].map((rematch) => ({ name: `${rematch}`, rounds: 1, settings: { rematch } })),
    }),
    producers: [{}, {}],
    consumers: [{}, {}],
  };
  let code = required((await resultOf(host.act("create", plan))).joinCode, "join code");
  const seats = new Map<string, Market>();
  const sit = async (seat: string, withCode: string): Promise<void> => {
    const market = (await backend.phone()).market(host.id);
    await resultOf(market.act("join", { code: withCode, seat }));
    seats.set(seat, market);
  };
  await Promise.all(["p1", "c1", "c2"].map((seat) => sit(seat, code)));
  if (random.chance(0.4)) {
    await resultOf(host.act("remove", { seat: "c2", keepOpen: random.chance(0.5) }));
    ({ code } = await resultOf(host.act("changeCode", {})));
    await sit("c2", code);
  }
  if (random.chance(0.4)) await sit("c1", (await resultOf(host.act("issueRejoinCode", { seat: "c1" }))).code);
  await resultOf(host.act("seatBot", { seat: "p2", bot: random.pick(["cheating", "adaptive"] as const) }));
  await playOut(backend, host, seats, random);
}

const DESIGN = {
  name: "Under faults",
  treatments: [{ name: "warrants", settings: { rounds: 1, stageSeconds: STAGE_SECONDS } }],
  group: { producers: 1, consumers: 1 },
  consent: "May we?",
  instructions: "Play {rounds} round.",
  quiz: { attempts: 2, questions: [{ id: "sum", text: "1 + 1?", type: "number" as const, answer: 2 }] },
  lobby: { waitSeconds: 3600, readySeconds: 3600 },
  exitSurvey: [{ id: "remarks", text: "Any remarks?", type: "text" as const }],
  pay: { showUpFee: 1, perPoint: 0.01, maxBonus: 1, budget: 6 },
};

async function walkToLobby(study: Study, random: Random): Promise<void> {
  await resultOf(study.act("consent", { agree: true }));
  await resultOf(study.act("readPage", { page: 0 }));
  if (random.chance(0.2)) await study.act("answerQuiz", { answers: { sum: 3 } });
  await resultOf(study.act("answerQuiz", { answers: { sum: 2 } }));
  await study.act("ready", {});
}

/** What a host, and a third arrival who will not be seated, may do while the market is in play. */
function episodes(backend: FaultyBackend, host: Study, third: Study, hostCode: string, random: Random) {
  const participantId = "third";
  return [
    async () => {
      await Promise.all([host.act("pause", {}), host.act("extend", { seconds: 5 }), third.act("timeUp", {})]);
      await host.act("resume", {});
    },
    async () => {
      await (await backend.phone("host")).marketExperiment(host.id).act("join", { code: hostCode });
      await host.act("changeCode", { which: random.pick(["join", "host"] as const) });
    },
    async () => {
      await Promise.all([third.act("leave", {}), host.act("issueRejoinCode", { participantId })]);
      await host.act("remove", { participantId, duplicate: random.chance(0.5) });
    },
    () =>
      Promise.all([third.act("consent", { agree: false }), host.act("erase", { participantId: "second" })]),
    () => Promise.all([host.act("close", {}), host.act("endEarly", {})]),
  ];
}

/** Three people arrive for a market of two, one of them twice. Two walk the whole path. */
async function playExperiment(backend: FaultyBackend, random: Random): Promise<void> {
  const hostPhone = await backend.phone("host");
  const host = hostPhone.marketExperiment();
  const { joinCode: code, hostCode } = await resultOf(host.act("create", DESIGN));
  const arrive = async (participantId: string) => {
    const phone = await backend.phone();
    const study = phone.marketExperiment(host.id);
    const spellings = random.chance(0.3) ? [participantId, ` ${participantId} `] : [participantId];
    await Promise.all(spellings.map((id) => resultOf(study.act("join", { code, participantId: id }))));
    return { participantId, phone, study };
  };
  const [first, second, third] = await Promise.all([arrive("first"), arrive("second"), arrive("third")]);
  await Promise.all([first, second].map(({ study }) => walkToLobby(study, random)));

  const seats = new Map<string, Market>();
  for (const { participantId, phone } of [first, second]) {
    const { market } = await host.view("participants", participantId).until(({ step }) => step !== "lobby");
    if (market) seats.set(market.seat, phone.market(market.id));
  }
  const [market] = seats.values();
  if (!market) return;
  await hostPhone.market(market.id).view("members", hostPhone.uid).until();
  const chosen = episodes(backend, host, third.study, hostCode, random).filter(() => random.chance(0.4));
  await Promise.all([
    playOut(backend, hostPhone.market(market.id), seats, random),
    ...chosen.map((run) => run()),
  ]);
  await host.view("participants", "first").until(({ step }) => step !== "game");
  await first.study.act("answerSurvey", { answers: { remarks: "None" } });
  await host.act("markPaid", { batch: 1 });
  if (random.chance(0.3)) await first.study.act("erase", {});
}

export const marketWorkload: Workload = {
  name: "market",
  play: (backend, random) => (random.chance(0.5) ? playAlone : playExperiment)(backend, random),
  violations: marketViolations,
};
