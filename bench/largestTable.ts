import { median } from "simple-statistics";
import { Client, resultOf, type Receipt } from "../client/index.js";
import { required } from "../functions/src/core/index.js";
import { FLOOD_LIMITS, type Scenario } from "../functions/src/flood/index.js";
import { MemoryBackend } from "../testing/index.js";
import { rounded, type Figure } from "./figure.js";
import { recordedWorkshop, tableBeforeDice } from "./setUp.js";

const USUAL_PLAYERS = 8;
const { playersPerTable, measureTypes, dieSides } = FLOOD_LIMITS;

/** Milliseconds of CPU for a move and all that it sets off, in an instance that has to read the state. */
async function cpuOf(backend: MemoryBackend, move: () => Promise<Receipt>): Promise<number> {
  Object.assign(backend.env, { cache: undefined });
  const start = process.cpuUsage();
  await resultOf(move());
  await backend.idle();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

async function usualRoll(): Promise<number> {
  const samples: number[] = [];
  for (let turn = 0; turn < 61; turn++) {
    const backend = new MemoryBackend();
    const [, id] = (await tableBeforeDice(backend, "usual", USUAL_PLAYERS)).split("/");
    const table = new Client(backend.transport("host1")).floodTable(id);
    samples.push(await cpuOf(backend, () => table.roll(1, { pluvial: 10, fluvial: 12 })));
  }
  return median(samples.slice(20));
}

/** Measures of many strengths, so that the search for the fewest that hold a flood is at its hardest. */
function largestScenario(): Scenario {
  const { scenario } = recordedWorkshop();
  const {
    parameters,
    houses,
    measureTypes: [model],
  } = scenario;
  const hazard = (of: "pluvial" | "fluvial") => ({ ...parameters[of], dieSides });
  return {
    ...scenario,
    parameters: { ...parameters, pluvial: hazard("pluvial"), fluvial: hazard("fluvial") },
    houses: Array.from({ length: playersPerTable }, (_, i) => ({
      ...required(houses[i % houses.length], "house"),
      ...{ code: `H${i}`, availableRound: 1, initialMeasures: [] },
    })),
    measureTypes: Array.from({ length: measureTypes }, (_, i) => ({
      ...required(model, "measure"),
      ...{ id: `m${i}`, name: `Measure ${i}`, cost: i + 1, costPercentOfHouse: 0, costPercentOfIncome: 0 },
      ...{ pluvialProtection: 1 + (i % 8), fluvialProtection: 1 + ((i * 5) % 9) },
      ...({ attachesTo: "house", lasts: "untilUsed" } as const),
    })),
    welfareTypes: scenario.welfareTypes.map((type) => ({ ...type, initialMoney: 1e7, maximumMortgage: 1e7 })),
  };
}

/** Plays two rounds, and gives the dearest move of each type. */
async function largestTable(): Promise<Map<string, number>> {
  const backend = new MemoryBackend();
  const scenario = largestScenario();
  const players = Array.from({ length: playersPerTable }, (_, i) => ({ seat: `p${i + 1}` }));
  const table = (await backend.phone("host")).floodTable();
  await resultOf(table.act("create", { name: "Largest", scenario, players, maxPlayers: playersPerTable }));
  const dearest = new Map<string, number>();
  const time = async (type: string, move: () => Promise<Receipt>): Promise<unknown> =>
    dearest.set(type, Math.max(dearest.get(type) ?? 0, await cpuOf(backend, move)));

  const measures = scenario.measureTypes.map(({ id }) => id);
  for (const [i, { seat }] of players.entries()) {
    const house = required(scenario.houses[i], "house").code;
    await time("buy", () => table.act("buy", { round: 1, seat, house }));
    await time("buyMeasures", () => table.act("buyMeasures", { round: 1, seat, measures }));
  }
  for (const [round, die] of [
    [1, 60],
    [2, dieSides],
  ] as const) {
    await time("roll", () => table.roll(round, { pluvial: die, fluvial: die }));
    await time("ready", () => table.act("ready", { round, seat: "p1", step: "news" }));
    await time("nextRound", () => table.act("nextRound", { round }));
  }
  return dearest;
}

export async function largestTableRatio(): Promise<Figure> {
  const usual = await usualRoll();
  const [type, slowest] = required([...(await largestTable())].sort((a, b) => b[1] - a[1])[0], "move");
  return {
    name: "largestTableRatio",
    value: rounded(slowest / usual),
    from: `${rounded(slowest)} ms for ${type} over ${rounded(usual)} ms`,
  };
}
