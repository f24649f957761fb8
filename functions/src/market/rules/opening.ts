import { joinCodeFor, ok, SERVER, show, sumOf, type Outcome, type Result } from "../../core/index.js";
import type { MoveOf, PayloadOf } from "../actions.js";
import type { Block } from "../blocks.js";
import { playersOf, type Market } from "../market.js";
import type { Consumer, Producer } from "../player.js";
import { refuse } from "../refusals.js";
import { settingsFrom } from "../settings.js";
import { FIRST_STAGE } from "../stage.js";
import { startClock } from "./clock.js";

type Plan = PayloadOf<"create">;

const BRAND_SEED_WARNING =
  "brandSeed: a player who knows or guesses it can tell which new brand replaced which. Leave it out of a live game.";

function newSeat(seat: string, { uid, agent }: { uid?: string; agent?: true }, balance: number) {
  return {
    seat,
    uid: uid ?? null,
    agent,
    presence: "present" as const,
    droppedOut: false,
    timeoutsRunning: 0,
    choseAfterMs: null,
    balance,
    totalScore: 0,
    decisions: { asked: 0, made: 0 },
    erased: false,
    ledger: [],
    turns: [],
  };
}

function newProducers(plan: Plan, capital: number): Producer[] {
  return plan.producers.map(({ seat, bot, ...occupant }, index) => ({
    ...newSeat(seat ?? `p${index + 1}`, occupant, capital),
    role: "producer",
    bot: bot ?? null,
    lessons: [],
    brand: null,
    changedBrand: false,
    reviews: [0, 0],
    listedReviews: [0, 0],
    claims: [0, 0],
    offer: null,
  }));
}

function newConsumers(plan: Plan, wallet: number): Consumer[] {
  return plan.consumers.map(({ seat, bot, ...occupant }, index) => ({
    ...newSeat(seat ?? `c${index + 1}`, occupant, wallet),
    role: "consumer",
    bot: bot ?? null,
    cart: [],
    purchasedFrom: [],
    consumerReviews: {},
    challenged: [],
    itemResults: [],
  }));
}

function blocksOf({ blocks, settings }: Plan): Block[] | undefined {
  const roundsBefore = (index?: number): number =>
    sumOf(blocks?.slice(0, index) ?? [], ({ rounds }) => rounds);
  return blocks?.map(({ name, textsId, settings: own }, index) => ({
    name,
    firstRound: roundsBefore(index) + 1,
    settings: settingsFrom(settings, own, { rounds: roundsBefore() }),
    ...(textsId && { textsId }),
  }));
}

export function openMarket(
  move: MoveOf<"create">,
  unit: { id: string; seed: string },
): Result<Outcome<Market>> {
  const plan = move.payload;
  const { experiment } = plan;
  const blocks = blocksOf(plan);
  const settings = blocks?.[0]?.settings ?? settingsFrom(plan.settings);
  const market: Market = {
    id: unit.id,
    name: plan.name,
    seed: unit.seed,
    brandSeed: plan.brandSeed ?? null,
    settings,
    plannedRounds: settings.rounds,
    blocks,
    learning: plan.learning,
    tellsOfBots: experiment?.tellsOfBots,
    hostPaced: plan.hostPaced,
    experiment: experiment
      ? { id: experiment.id, group: experiment.group, treatment: experiment.treatment }
      : null,
    hosts: experiment?.hosts ?? [move.uid],
    joinCode: experiment ? null : joinCodeFor(unit.seed),
    formerPlayers: [],
    stage: FIRST_STAGE,
    clock: { startedAt: move.now, endsAt: null, pausedAt: null },
    producers: newProducers(plan, settings.initialCapital),
    consumers: newConsumers(plan, settings.initialWallet),
    lastRound: null,
    brandsUsed: [],
  };

  const players = playersOf(market);
  if (move.uid !== SERVER && (experiment || players.some(({ uid, agent }) => uid !== null || agent))) {
    return refuse("not-allowed", "Only an experiment may send `experiment` or a seat's `uid`.");
  }
  const twin = players.find(({ seat }, index) => players.findIndex((other) => other.seat === seat) < index);
  if (twin) return refuse("duplicate-seat", `Two seats are named ${show(twin.seat)}.`, { seat: twin.seat });
  const warnings = plan.brandSeed === undefined ? {} : { warnings: [BRAND_SEED_WARNING] };
  return ok({ state: startClock(market, move.now), result: { joinCode: market.joinCode, ...warnings } });
}
