// The smallest games that reach every document trigger. Each trigger must answer twice, because the sweep, which
// comes once a minute, could answer once in the place of a missing one.
import { resultOf, type Client, type Receipt } from "../../client/common.js";
import { required } from "../../functions/src/core/index.js";
import type { Scenario } from "../../functions/src/flood/index.js";
import { stageAfter } from "../../functions/src/market/index.js";
import { readScenario } from "../flood/scenarioSource.js";
import { packageFile } from "../packageFiles.js";

export interface Players {
  /** For every game of this run. */
  readonly id: string;
  /** Has every role. */
  readonly host: Client;
  readonly player: Client;
  readonly rival: Client;
  /** Waits for something that only the named function brings about. */
  readonly from: <T>(functionName: string, answer: Promise<T>) => Promise<T>;
  /** Notes a unit that the game has made besides its own. */
  readonly made: (path: string) => void;
}

/** Waits for the result of an action on the game itself. */
type Act = <T>(receipt: Promise<Receipt<T>>) => Promise<T>;

export interface TinyGame {
  readonly name: string;
  readonly collection: string;
  /** The function that answers its actions, and so its `delete`. */
  readonly onAction: string;
  readonly sweep: string;
  play(players: Players, act: Act): Promise<void>;
}

const NAME = "Roundkeeper doctor";
const scenario = (): Scenario => readScenario(packageFile("seed", "flood", "scenario-2025.json"));

async function storeScenario({ id, host }: Players, act: Act): Promise<void> {
  await act(host.floodScenario(id).act("create", { scenario: scenario() }));
}

async function playWorkshop({ id, host, player, from, made }: Players, act: Act): Promise<void> {
  const plan = { name: NAME, scenario: scenario(), tables: [{ name: "Table 1" }] };
  const { tables } = await act(host.floodWorkshop(id).act("create", plan));
  const table = host.floodTable(required(tables[0], "table").groupId);
  made(table.path);
  await from("onFloodAction", table.view("members", host.uid).until());
  const { joinCode } = await from("onFloodAction", table.view("desk", "current").until());
  await from("onFloodAction", resultOf(player.join(joinCode, { name: "Player" })));
  for (const die of [1, 2])
    await from("onDiceRolled", resultOf(table.roll(1, { pluvial: die, fluvial: die })));
}

async function playMarket({ id, host, player, rival, from }: Players, act: Act): Promise<void> {
  const market = host.market(id);
  const plan = { name: NAME, hostPaced: true, producers: [{}], consumers: [{}] };
  const { joinCode } = await act(market.act("create", plan));
  for (const phone of [player, rival]) await act(phone.join(required(joinCode, "join code")));
  let { stage } = await market.root().until();
  for (let ended = 0; ended < 2; ended++) {
    stage = required(stageAfter(stage, 1), "next stage");
    await from("onStageEnded", resultOf(market.advance(stage)));
  }
}

async function openExperiment({ id, host }: Players, act: Act): Promise<void> {
  await act(host.marketExperiment(id).act("create", { name: NAME, treatments: [{ name: "only" }] }));
}

async function playWorld({ id, host, player, from }: Players, act: Act): Promise<void> {
  const world = host.footballWorld(id);
  await act(
    world.act("create", {
      name: NAME,
      timeZone: "Etc/UTC",
      npcClubs: 2,
      settings: { league: { divisionSize: 2 } },
    }),
  );
  await from(
    "onFootballJob",
    world.root().until(({ status }) => status !== "building"),
  );
  const club = {
    name: "Harbour Town",
    nation: "England",
    kit: { primary: "#003da5", secondary: "#ffffff" },
  } as const;
  await act(player.footballWorld(id).act("foundClub", club));
  const { tick } = await act(world.act("advance", { by: "slot", count: 1 }));
  await from(
    "onFootballJob",
    world.root().until((now) => now.settledTick >= tick),
  );
}

export const TINY_GAMES: readonly TinyGame[] = [
  {
    name: "A flood scenario",
    collection: "floodScenarios",
    onAction: "onFloodScenarioAction",
    sweep: "sweepFlood",
    play: storeScenario,
  },
  {
    name: "A flood workshop",
    collection: "floodWorkshops",
    onAction: "onFloodWorkshopAction",
    sweep: "sweepFlood",
    play: playWorkshop,
  },
  {
    name: "A market",
    collection: "marketGames",
    onAction: "onMarketAction",
    sweep: "sweepMarket",
    play: playMarket,
  },
  {
    name: "A market experiment",
    collection: "marketExperiments",
    onAction: "onMarketExperimentAction",
    sweep: "sweepMarket",
    play: openExperiment,
  },
  {
    name: "A football world",
    collection: "footballWorlds",
    onAction: "onFootballAction",
    sweep: "sweepFootball",
    play: playWorld,
  },
];
