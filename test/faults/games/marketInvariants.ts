import { isSame, sumOf, type Input } from "../../../functions/src/core/index.js";
import {
  marketExperimentContract,
  marketGameContract,
  type ConsumerRound,
  type ProducerRound,
} from "../../../functions/src/market/index.js";
import type { WatchedStore } from "../../../testing/index.js";

const { root, views, actions } = marketGameContract;
const BETWEEN_PLAYERS = ["sales", "purchases", "rewards", "rewards-paid"];

type Round = ProducerRound | ConsumerRound;

function roundsIn(store: WatchedStore, path: string): Round[] {
  return (["producerRounds", "consumerRounds"] as const)
    .flatMap((name) =>
      store.find({ collection: `${path}/${name}` }).map(({ data }) => views[name].schema.parse(data)),
    )
    .sort((a, b) => a.round - b.round);
}

function linesOf(rounds: readonly Round[], seat: string): Round["ledger"] {
  return rounds.filter((round) => round.seat === seat && !round.practice).flatMap(({ ledger }) => ledger);
}

/** What one player pays, another receives; and at the end every balance and total is the sum of its lines. */
function moneyViolations(store: WatchedStore, path: string, rounds: readonly Round[]): string[] {
  const { settings, openStage } = root.schema.parse(store.peek(path)?.data);
  const { players } = views.monitor.schema.parse(store.peek(`${path}/monitor/current`)?.data);
  const transfers = rounds
    .flatMap(({ ledger }) => ledger)
    .filter(({ reason }) => BETWEEN_PLAYERS.includes(reason));
  const created = sumOf(transfers, ({ amount }) => amount);
  const unexplained = (openStage.name === "Finished" ? players : []).filter(
    ({ seat, role, balance, totalScore }) => {
      const lines = linesOf(rounds, seat);
      const start = role === "producer" ? settings.initialCapital : settings.initialWallet;
      return (
        balance !== start + sumOf(lines, (line) => line.amount) ||
        totalScore !== sumOf(lines, (line) => line.points)
      );
    },
  );
  return [
    ...(created === 0 ? [] : [`${path}: trade between players created ${created}`]),
    ...unexplained.map(({ seat }) => `${path}: the balance or score of ${seat} is not the sum of its lines`),
  ];
}

/** The last offer or cart that a seat had applied in a stage is what its round shows, once that stage has ended. */
function ignoredMoves(store: WatchedStore, path: string, rounds: readonly Round[]): string[] {
  const { openStage } = root.schema.parse(store.peek(path)?.data);
  const inputs = store
    .find({ collection: `${path}/log` })
    .flatMap(({ data }) => JSON.parse(String(data.inputs)) as Input[]);
  const lastMoves = new Map<Round, { id: string; chosen: unknown }>();
  for (const input of inputs) {
    if (input.kind !== "action" || (input.type !== "offer" && input.type !== "cart")) continue;
    const move = actions[input.type].payload.parse(input.payload);
    const seat = store.peek(`${path}/members/${input.uid}`)?.data.seat;
    const shown = rounds.find((round) => round.seat === seat && round.round === move.round);
    const isOpen = openStage.name === move.stage && openStage.round === move.round;
    if (seat === undefined || isOpen) continue;
    if (!shown) return [`${path}: action ${input.id} was acknowledged, and its round has no document`];
    lastMoves.set(shown, { id: input.id, chosen: "quality" in move ? move.quality : move.brandIds });
  }
  return [...lastMoves].flatMap(([shown, { id, chosen }]) => {
    const isCounted =
      "sold" in shown
        ? chosen === (shown.productQuality ?? "none")
        : isSame(
            (chosen as string[]).filter((id) => !shown.soldOut?.includes(id)),
            shown.purchasedFrom,
          );
    return isCounted ? [] : [`${path}: action ${id} was acknowledged, and did not count`];
  });
}

/** Whoever played is owed what their ledger says, the monitor adds it all up, and the budget covers it. */
function payViolations(store: WatchedStore, path: string): string[] {
  const { participants, monitor } = marketExperimentContract.views;
  const { design, totalPay } = monitor.schema.parse(store.peek(`${path}/monitor/current`)?.data);
  const {
    showUpFee,
    perPoint,
    perPointByRole,
    startingPoints = 0,
    maxBonus = Infinity,
    budget = Infinity,
  } = design.pay;
  const people = store
    .find({ collection: `${path}/participants` })
    .map(({ data }) => participants.schema.parse(data));
  const wronglyPaid = people.filter(({ status, market, points, payment, turnShare }) => {
    if (!market) return false;
    const marketPath = `marketGames/${market.id}`;
    const stored = store.peek(marketPath);
    if (status === "playing") return !stored || root.schema.parse(stored.data).openStage.name === "Finished";
    if (status !== "finished" && status !== "dropped-out") return false;
    const scored = sumOf(linesOf(roundsIn(store, marketPath), market.seat), (line) => line.points);
    const bonus = Math.min(
      Math.max(scored + startingPoints, 0) * (perPointByRole?.[market.role] ?? perPoint),
      turnShare === 0 ? 0 : maxBonus,
    );
    return points !== scored || Math.abs((payment?.total ?? -1) - showUpFee - bonus) > 0.00501;
  });
  const owed = sumOf(people, ({ payment }) => payment?.total ?? 0);
  return [
    ...wronglyPaid.map(
      ({ seat }) => `${path}: ${seat} is unpaid, or paid for points that they did not score`,
    ),
    ...(Math.abs(owed - totalPay) < 0.001
      ? []
      : [`${path}: ${owed} is owed, and the monitor says ${totalPay}`]),
    ...(totalPay <= budget ? [] : [`${path}: ${totalPay} is owed, of a budget of ${budget}`]),
  ];
}

/** For a store with nothing pending. */
export function marketViolations(store: WatchedStore): string[] {
  return [
    ...store.find({ collection: "marketGames" }).flatMap(({ path }) => {
      const rounds = roundsIn(store, path);
      return [...moneyViolations(store, path, rounds), ...ignoredMoves(store, path, rounds)];
    }),
    ...store.find({ collection: "marketExperiments" }).flatMap(({ path }) => payViolations(store, path)),
  ];
}
