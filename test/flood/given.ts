import { parse } from "csv-parse/sync";
import { readFileSync } from "node:fs";
import { packageFile } from "../../cli/packageFiles.js";
import { recordedTableSchema } from "../../functions/src/flood/gameFile/schema.js";
import { playTable, type Scenario, type Settlement } from "../../functions/src/flood/index.js";
import { scenarioSchema, type Effect, type MeasureType } from "../../functions/src/flood/scenario/schema.js";

export const seedFile = (name: string) => packageFile("seed", "flood", name);
export const seedJson = (name: string) => JSON.parse(readFileSync(seedFile(name), "utf8"));
export const seedCsv = (name: string) =>
  parse<Record<string, any>>(readFileSync(seedFile(name)), { columns: true, cast: true });

/** Protection against rain and river: Naturcity 8 and 10, Dyketown 6 and 10, Unbesvillage 8 and 7. */
export const scenario2024 = scenarioSchema.parse(seedJson("scenario-2024.json"));
/** Naturcity 6 and 9, Dyketown 4 and 9, Unbesvillage 6 and 6. */
export const scenario2025 = scenarioSchema.parse(seedJson("scenario-2025.json"));

/** The 2025 scenario without its news, and with some changes. */
export function scenarioWith(
  changes: Partial<Scenario> = {},
  parameters: Partial<Scenario["parameters"]> = {},
): Scenario {
  return { ...scenario2025, news: [], parameters: { ...scenario2025.parameters, ...parameters }, ...changes };
}

export const news = (round: number, ...effects: Effect[]) => ({
  round,
  title: `News of round ${round}`,
  effects,
});

/** A one-time measure of a house, unless `changes` says otherwise. */
export function measureType(
  id: string,
  rain: number,
  river: number,
  changes: Partial<MeasureType> = {},
): MeasureType {
  const sandbags = scenario2025.measureTypes.find((type) => type.id === "sandbags")!;
  return { ...sandbags, id, name: id, pluvialProtection: rain, fluvialProtection: river, ...changes };
}

/** One round in short: what each seat sells for, buys and installs, and the rain and river dice. */
export interface Moves {
  sell?: Record<string, number | undefined>;
  buy?: Record<string, string | [house: string, price: number]>;
  install?: Record<string, string[]>;
  dice?: [rain: number, river: number];
}

/** Every seat that moves has an income of 130,000: it starts with 50,000 and can borrow 200,000. */
export function recordedTable(rounds: Moves[], seats: string[] = ["ann"]) {
  const movers = rounds.flatMap(({ sell, buy, install }) => Object.keys({ ...sell, ...buy, ...install }));
  return recordedTableSchema.parse({
    name: "Table",
    players: [...new Set([...seats, ...movers])].map((seat) => ({ seat, welfareType: "income-130k" })),
    rounds: rounds.map(({ sell = {}, buy = {}, install = {}, dice = [1, 1] }) => ({
      sales: Object.entries(sell).map(([seat, price]) => ({ seat, price })),
      purchases: Object.entries(buy).map(([seat, deal]) =>
        typeof deal === "string" ? { seat, house: deal } : { seat, house: deal[0], price: deal[1] },
      ),
      measures: Object.entries(install).map(([seat, measures]) => ({ seat, measures })),
      dice: { pluvial: dice[0], fluvial: dice[1] },
    })),
  });
}

export function play(scenario: Scenario, ...rounds: Moves[]): readonly Settlement[] {
  const played = playTable(scenario, recordedTable(rounds));
  if (played.problems.length > 0) throw new Error(played.problems[0]!.message);
  return played.rounds;
}

export const lastOf = (scenario: Scenario, ...rounds: Moves[]) => play(scenario, ...rounds).at(-1)!;

export const refusalsOf = (scenario: Scenario, ...rounds: Moves[]) =>
  playTable(scenario, recordedTable(rounds)).problems.map(({ message }) => message);

export const playerOf = (round: Settlement, seat = "ann") =>
  round.players.find((player) => player.seat === seat)!;
export const assessmentOf = (round: Settlement, code: string) =>
  round.assessments.find((house) => house.code === code)!;
export const linesOf = (round: Settlement, kind: string, seat = "ann") =>
  playerOf(round, seat).lines.filter((line) => line.kind === kind);

/** The cost and the penalty of both hazards together. */
export function billOf(round: Settlement, seat = "ann") {
  const { pluvial, fluvial } = round.assessments.find(({ owner }) => owner === seat)!.bill;
  return [pluvial.cost + fluvial.cost, pluvial.penalty + fluvial.penalty];
}

export const consumedAt = (round: Settlement, code: string) =>
  assessmentOf(round, code).consumed.map(({ type }) => type);

/** The 96 recorded player-rounds, with the 22 cells put right in which the record breaks the rules. */
export function correctedRecord() {
  const corrections = seedCsv("workshop-2025.corrections.csv");
  return seedCsv("workshop-2025.recorded.csv").map((row) => {
    const own = corrections.filter(({ round, seat }) => round === row.round && seat === row.seat);
    return { ...row, ...Object.fromEntries(own.map(({ field, correct }) => [field, correct])) };
  });
}
