import { formatAmount } from "../../../functions/src/core/index.js";
import type { Balance } from "../../../functions/src/flood/index.js";
import { table, type Cell } from "../../output/report.js";

type PlayerFigures = Omit<Balance["byBot"][number], "bot">;

const whole = (value: number | null): Cell => (value === null ? null : Math.round(value));
const tenths = (value: number | null): Cell => value?.toFixed(1).replace(/^-0\.0$/, "0.0") ?? null;
const percent = (share: number | null): Cell => (share === null ? null : `${Math.round(share * 100)}%`);

const PLAYER_HEAD = [
  "Satisfaction",
  "P10",
  "P90",
  "Wins",
  "Money",
  "In debt",
  "Flooded",
  "Damage",
  "No house",
];

const playerCells = (figures: PlayerFigures): Cell[] => [
  tenths(figures.meanSatisfaction),
  whole(figures.satisfactionP10),
  whole(figures.satisfactionP90),
  percent(figures.winShare),
  whole(figures.meanMoney),
  percent(figures.inDebtShare),
  percent(figures.floodedShare),
  whole(figures.meanDamage),
  percent(figures.homelessShare),
];

export function balanceText(balance: Balance): string {
  const { scenario, seed, games, playersPerGame, byBot, byWelfareType, byWelfareTypeAndBot } = balance;
  const scoresOf = (id: string): Cell[] =>
    byWelfareTypeAndBot
      .filter(({ welfareType }) => welfareType === id)
      .map((one) => tenths(one.meanSatisfaction));
  return [
    `Scenario ${scenario}, seed ${seed}. Games: ${formatAmount(games)}. Bots at each table: ${playersPerGame}.`,
    table(
      "By welfare type",
      ["Welfare type", ...PLAYER_HEAD],
      byWelfareType.map((one) => [one.welfareType, ...playerCells(one)]),
    ),
    table(
      "By bot",
      ["Bot", ...PLAYER_HEAD],
      byBot.map((one) => [one.bot, ...playerCells(one)]),
    ),
    table(
      "Satisfaction by welfare type and bot",
      ["Welfare type", ...byBot.map(({ bot }) => bot)],
      byWelfareType.map(({ welfareType }) => [welfareType, ...scoresOf(welfareType)]),
    ),
    table(
      "By community, for a resident in a round",
      ["Community", "Residents", "Flooded", "Damage", "Tax", "Satisfaction change"],
      balance.byCommunity.map((one) => [
        one.community,
        percent(one.residentShare),
        percent(one.floodedShare),
        whole(one.meanDamage),
        whole(one.meanTax),
        tenths(one.meanSatisfactionChange),
      ]),
    ),
    "Satisfaction, wins, money and debt are at the end of a game; flooded, damage and no house are per round.\n" +
      `Eight in ten players end between P10 and P90. In an even game each wins ${percent(1 / playersPerGame)} of the time.`,
  ].join("\n\n");
}
