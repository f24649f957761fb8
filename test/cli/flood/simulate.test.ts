import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readScenario } from "../../../cli/flood/scenarioSource.js";
import { balanceOf } from "../../../functions/src/flood/simulate/balance.js";
import { balanceText } from "../../../cli/flood/simulate/balanceText.js";
import { playBotGame, type BotTable } from "../../../functions/src/flood/simulate/botGame.js";
import { BOTS, type Bot } from "../../../functions/src/flood/simulate/bots.js";
import { sumOf } from "../../../functions/src/core/index.js";
import { anyScenario } from "./anyScenario.js";
import { seedFile } from "./scratch.js";

const scenario = readScenario(seedFile("scenario-2025.json"));
const table: BotTable = { scenario, players: 6, bots: BOTS, seed: "1" };
const balance = (changes: Partial<BotTable> = {}, games = 30) => balanceOf({ ...table, ...changes }, games);

const accountsOf = (bots: readonly Bot[]) =>
  [0, 1, 2, 3, 4].flatMap((game) =>
    playBotGame({ ...table, bots }, game).rounds.flatMap((round) => round.beforeDice.players),
  );

describe("bots", () => {
  it.each([
    ["careless", []],
    ["insured", ["flood-insurance"]],
    [
      "protective",
      [
        "green-garden",
        "sandbags",
        "self-activating-wall",
        "underground-rainbarrel",
        "waterproof-walls-floors",
      ],
    ],
  ] as const)("that are %s buy only their own kind of protection", (bot, expected) => {
    const bought = accountsOf([bot]).flatMap(({ lines }) =>
      lines.filter(({ kind }) => kind === "measure").map(({ subject }) => subject),
    );
    const protecting = scenario.measureTypes.filter(
      (type) => type.pluvialProtection + type.fluvialProtection > 0,
    );
    expect(
      protecting
        .map(({ id }) => id)
        .filter((id) => bought.includes(id))
        .sort(),
    ).toEqual(expected);
  });

  it("never buy what a player could not afford", () => {
    const moneyAfterBuying = accountsOf(BOTS).flatMap(({ lines }) =>
      lines.flatMap(({ kind, money }, i) =>
        ["measure", "purchase"].includes(kind) && money < 0
          ? [sumOf(lines.slice(0, i + 1), (line) => line.money)]
          : [],
      ),
    );
    expect(moneyAfterBuying.length).toBeGreaterThan(100);
    expect(Math.min(...moneyAfterBuying)).toBeGreaterThanOrEqual(0);
  });

  it("play any valid scenario to its end", () => {
    fc.assert(
      fc.property(anyScenario, fc.integer({ min: 1, max: 8 }), (scenario, players) => {
        const result = balance({ scenario, players }, 2);
        expect(sumOf(result.byBot, (one) => one.players)).toBe(2 * players);
        expect(balanceText(result)).not.toMatch(/NaN|undefined/);
      }),
      { seed: 4, numRuns: 40 },
    );
  });
});

describe("a scenario's balance", () => {
  it("is the same for the same seed, and not for another", () => {
    expect(balance({}, 5)).toEqual(balance({}, 5));
    expect(balance({ seed: "2" }, 5).byBot).not.toEqual(balance({}, 5).byBot);
  });

  it("counts each welfare type once a game, and one win", () => {
    const { byWelfareType } = balance();
    expect(byWelfareType.map(({ players }) => players)).toEqual([30, 30, 30, 30, 30, 30]);
    expect(sumOf(byWelfareType, ({ winShare }) => winShare!)).toBeCloseTo(1, 2);
  });

  it("shows that protection keeps the water out", () => {
    const [careless, insured, protective] = BOTS.map(
      (bot) => balance({ bots: [bot] }).byBot[0]!.floodedShare!,
    );
    expect(insured).toBeLessThan(careless!);
    expect(protective).toBeLessThan(insured!);
  });

  it("floods a careless resident as often as the dice say", () => {
    const plain = {
      ...scenario,
      news: [],
      houses: scenario.houses.map((house) => ({ ...house, initialMeasures: [] })),
    };
    const { byCommunity } = balance({ scenario: plain, bots: ["careless"] }, 120);
    // Dry when the rain die is at most 6 of 10, and the river die at most 6 of 12.
    expect(byCommunity.find(({ community }) => community === "unbesvillage")!.floodedShare).toBeCloseTo(
      1 - 0.6 * 0.5,
      1,
    );
  });

  it("shows a welfare type that can afford no house", () => {
    const [poorest, ...others] = scenario.welfareTypes;
    const welfareTypes = [{ ...poorest!, roundIncome: poorest!.livingCosts, maximumMortgage: 0 }, ...others];
    expect(balance({ scenario: { ...scenario, welfareTypes } }, 5).byWelfareType[0]!.homelessShare).toBe(1);
  });
});
