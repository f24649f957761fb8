import {
  defineCustomGame,
  hostMember,
  ok,
  SERVER,
  type Code,
  type Game,
  type Member,
  type Timer,
} from "../core/index.js";
import { haveBotsToPlay, playBots } from "./bots/botTurns.js";
import { marketGameContract } from "./contract.js";
import { findPlayer, marketSchema, playersOf, type Market } from "./market.js";
import { fromFirstFormat } from "./migrations.js";
import { refuse } from "./refusals.js";
import { deadlineOf, isPaused, postpone } from "./rules/clock.js";
import { act } from "./rules/moves.js";
import { openMarket } from "./rules/opening.js";
import { changeStage, endStage } from "./rules/stageEnd.js";
import { haveAllActed } from "./rules/turns.js";
import { unsettledStages } from "./stage.js";
import { marketViews } from "./views/marketViews.js";

const AT_ONCE = 0;

const inPlay = (market: Market): boolean => market.stage.name !== "Finished";

/** Bots choose as soon as a stage opens. It ends when nobody is awaited, or else at its deadline. */
const timer: Timer<Market> = {
  dueAt(market) {
    if (haveBotsToPlay(market)) return AT_ONCE;
    if (market.hostPaced || isPaused(market) || !inPlay(market)) return undefined;
    return haveAllActed(market) ? AT_ONCE : (deadlineOf(market) ?? undefined);
  },
  fire: (market, { now }) =>
    haveBotsToPlay(market) ? { state: playBots(market, now) } : endStage(market, now),
  postpone,
};

function members(market: Market): Member[] {
  return [
    ...market.formerPlayers.map(({ uid, removed }) => ({ uid, role: "former", seat: null, removed })),
    ...market.hosts.map(hostMember),
    ...playersOf(market)
      .map(({ uid, role, seat }) => ({ uid, role, seat }))
      .filter((one): one is typeof one & { uid: string } => one.uid !== null),
  ];
}

/** What `members` gives, without building that list at every move. */
function roleOf(market: Market, uid: string): string | undefined {
  const player = findPlayer(market, (one) => one.uid === uid);
  if (player) return player.role;
  if (market.hosts.includes(uid)) return "host";
  return market.formerPlayers.some((one) => one.uid === uid) ? "former" : undefined;
}

function codes({ name: title, joinCode, rejoinCodes }: Market): Code[] {
  const rejoins = rejoinCodes.map(({ code, seat }): Code => ({
    code,
    opens: "rejoin",
    title,
    seatName: seat,
  }));
  return joinCode === null ? rejoins : [{ code: joinCode, opens: "join", title }, ...rejoins];
}

/** The rules of one market. */
export const marketGame: Game<Market, typeof marketGameContract> = defineCustomGame({
  contract: marketGameContract,
  format: { version: 2, schema: marketSchema, migrations: { 1: fromFirstFormat } },
  rulesVersion: 2,
  replays: { from: 1, asOf: 2 },
  open: openMarket,
  act,
  fields: {
    names: ["stage"],
    settled: ({ stage }) => ({ stage }),
    apply: changeStage,
    haltsOnFailure: true,
    unsettled: unsettledStages,
  },
  timer,
  members,
  roleOf,
  codes,
  onDelete: ({ experiment }, uid) =>
    experiment && uid !== SERVER
      ? refuse("not-allowed", "This market is part of an experiment's data. Delete the experiment instead.", {
          experimentId: experiment.id,
        })
      : ok({}),
  inPlay,
  views: marketViews,
  history: ["listings", "producerRounds", "consumerRounds"],
  round: ({ lastRound, stage }) => lastRound?.round ?? stage.round,
});
