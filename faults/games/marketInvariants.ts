import { isSame, sumOf } from "../../functions/src/core/index.js";
import { marketGameContract } from "../../functions/src/market/contract.js";
import type { ConsumerRound, ProducerRound } from "../../functions/src/market/documents.js";
import { participantViewSchema } from "../../functions/src/market/experiment/documents.js";
import type { MemoryStore } from "../../testing/index.js";

const { root, views, actions } = marketGameContract;
const BETWEEN_PLAYERS = ["sales", "purchases", "rewards", "rewards-paid"];

type Round = ProducerRound | ConsumerRound;

function roundsIn(store: MemoryStore, path: string): Round[] {
  return (["producerRounds", "consumerRounds"] as const)
    .flatMap((name) =>
      store.find({ collection: `${path}/${name}` }).map(({ data }) => views[name].schema.parse(data)),
    )
    .sort((a, b) => a.round - b.round);
}

/** What one player pays, another receives; and every balance and total is the sum of its lines. */
function moneyViolations(store: MemoryStore, path: string, rounds: readonly Round[]): string[] {
  const { settings } = root.schema.parse(store.peek(path)?.data);
  const { players } = views.monitor.schema.parse(store.peek(`${path}/monitor/current`)?.data);
  const transfers = rounds
    .flatMap(({ ledger }) => ledger)
    .filter(({ reason }) => BETWEEN_PLAYERS.includes(reason));
  const created = sumOf(transfers, ({ amount }) => amount);
  const unexplained = players.filter(({ seat, role, balance, totalScore }) => {
    const lines = rounds.filter((round) => round.seat === seat).flatMap(({ ledger }) => ledger);
    const start = role === "producer" ? settings.initialCapital : settings.initialWallet;
    return (
      balance !== start + sumOf(lines, (line) => line.amount) ||
      totalScore !== sumOf(lines, (line) => line.points)
    );
  });
  return [
    ...(created === 0 ? [] : [`${path}: trade between players created ${created}`]),
    ...unexplained.map(({ seat }) => `${path}: the balance or score of ${seat} is not the sum of its lines`),
  ];
}

/** An offer or a cart that was acknowledged is what its round shows. The workload sends one a seat and round. */
function ignoredMoves(store: MemoryStore, path: string, rounds: readonly Round[]): string[] {
  return store.find({ collection: `${path}/actions` }).flatMap(({ id, data }) => {
    if (data.status !== "applied" || (data.type !== "offer" && data.type !== "cart")) return [];
    const move = actions[data.type].payload.parse(data.payload);
    const seat = store.peek(`${path}/members/${String(data.uid)}`)?.data.seat;
    const shown = rounds.find((round) => round.seat === seat && round.round === move.round);
    const chosen = "quality" in move ? move.quality : move.brandIds;
    const counted = shown && ("sold" in shown ? shown.productQuality : shown.purchasedFrom);
    return isSame(chosen, counted) ? [] : [`${path}: action ${id} was acknowledged, and did not count`];
  });
}

function participantViolations(store: MemoryStore, path: string): string[] {
  return store.find({ collection: `${path}/participants` }).flatMap(({ id, data }) => {
    const { market, points, payment } = participantViewSchema.parse(data);
    const score = market
      ? store.peek(`marketGames/${market.id}/players/${market.seat}`)?.data.totalScore
      : null;
    return payment && points === score
      ? []
      : [`${path}: ${id} is unpaid, or paid for points that they did not score`];
  });
}

/** For a store whose markets have all finished. */
export function marketViolations(store: MemoryStore): string[] {
  return [
    ...store.find({ collection: "marketGames" }).flatMap(({ path }) => {
      const rounds = roundsIn(store, path);
      return [...moneyViolations(store, path, rounds), ...ignoredMoves(store, path, rounds)];
    }),
    ...store
      .find({ collection: "marketExperiments" })
      .flatMap(({ path }) => participantViolations(store, path)),
  ];
}
