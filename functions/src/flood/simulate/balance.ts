import { mean, quantile } from "simple-statistics";
import { playBotGame, type BotTable } from "./botGame.js";
import type { Bot } from "./bots.js";
import { outcomesOf, type Outcome, type Stay } from "./outcomes.js";

/** Null where nobody was in the group. */
type Figure = number | null;

export interface PlayerFigures {
  readonly players: number;
  readonly meanSatisfaction: Figure;
  readonly satisfactionP10: Figure;
  readonly satisfactionP90: Figure;
  readonly winShare: Figure;
  readonly meanMoney: Figure;
  readonly inDebtShare: Figure;
  readonly meanDamage: Figure;
  readonly floodedShare: Figure;
  readonly homelessShare: Figure;
}

export interface CommunityFigures {
  readonly residentRounds: number;
  readonly residentShare: Figure;
  readonly floodedShare: Figure;
  readonly meanDamage: Figure;
  readonly meanTax: Figure;
  readonly meanSatisfactionChange: Figure;
}

export interface Balance {
  readonly scenario: string;
  readonly seed: string;
  readonly games: number;
  readonly playersPerGame: number;
  readonly byBot: readonly ({ readonly bot: Bot } & PlayerFigures)[];
  readonly byWelfareType: readonly ({ readonly welfareType: string } & PlayerFigures)[];
  readonly byWelfareTypeAndBot: readonly ({
    readonly welfareType: string;
    readonly bot: Bot;
  } & PlayerFigures)[];
  readonly byCommunity: readonly ({ readonly community: string } & CommunityFigures)[];
}

function meanOf<T>(items: readonly T[], valueOf: (item: T) => number | boolean): Figure {
  return items.length === 0 ? null : Number(mean(items.map((item) => Number(valueOf(item)))).toFixed(4));
}

function playerFigures(outcomes: readonly Outcome[]): PlayerFigures {
  const stays = outcomes.flatMap((outcome) => outcome.stays);
  const scores = outcomes.map(({ satisfaction }) => satisfaction);
  const scoreAt = (share: number): Figure =>
    scores.length === 0 ? null : Number(quantile(scores, share).toFixed(4));
  return {
    players: outcomes.length,
    meanSatisfaction: meanOf(outcomes, ({ satisfaction }) => satisfaction),
    satisfactionP10: scoreAt(0.1),
    satisfactionP90: scoreAt(0.9),
    winShare: meanOf(outcomes, ({ win }) => win),
    meanMoney: meanOf(outcomes, ({ money }) => money),
    inDebtShare: meanOf(outcomes, ({ money }) => money < 0),
    meanDamage: meanOf(stays, ({ damage }) => damage),
    floodedShare: meanOf(stays, ({ flooded }) => flooded),
    homelessShare: meanOf(stays, ({ community }) => community === null),
  };
}

function communityFigures(all: readonly Stay[], id: string): CommunityFigures {
  const stays = all.filter(({ community }) => community === id);
  return {
    residentRounds: stays.length,
    residentShare: meanOf(all, ({ community }) => community === id),
    floodedShare: meanOf(stays, ({ flooded }) => flooded),
    meanDamage: meanOf(stays, ({ damage }) => damage),
    meanTax: meanOf(stays, ({ tax }) => tax),
    meanSatisfactionChange: meanOf(stays, ({ satisfactionChange }) => satisfactionChange),
  };
}

/** In every round, each bot looks at every house, and each house is rolled for. */
export const workOfGame = ({ scenario, players }: Pick<BotTable, "scenario" | "players">): number =>
  scenario.rounds * players * (scenario.houses.length + scenario.measureTypes.length);

/** Lets bots play a scenario many times, and says how each kind of player and each community fared. */
export function balanceOf(table: BotTable, games: number, onGame?: () => void): Balance {
  const { scenario, bots, seed, players } = table;
  const outcomes = Array.from({ length: games }, (_, game) => {
    const played = outcomesOf(playBotGame(table, game));
    onGame?.();
    return played;
  }).flat();

  const figuresFor = <Group extends Partial<Pick<Outcome, "bot" | "welfareType">>>(group: Group) => {
    const { bot, welfareType } = group;
    const isIn = (one: Outcome): boolean =>
      one.bot === (bot ?? one.bot) && one.welfareType === (welfareType ?? one.welfareType);
    return { ...group, ...playerFigures(outcomes.filter(isIn)) };
  };
  const welfareTypes = scenario.welfareTypes.map(({ id }) => id);
  const stays = outcomes.flatMap((outcome) => outcome.stays);
  return {
    scenario: scenario.id,
    seed,
    games,
    playersPerGame: players,
    byBot: bots.map((bot) => figuresFor({ bot })),
    byWelfareType: welfareTypes.map((welfareType) => figuresFor({ welfareType })),
    byWelfareTypeAndBot: welfareTypes.flatMap((welfareType) =>
      bots.map((bot) => figuresFor({ welfareType, bot })),
    ),
    byCommunity: scenario.communities.map(({ id }) => ({ community: id, ...communityFigures(stays, id) })),
  };
}
