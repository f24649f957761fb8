import { required, sumOf } from "../../core/index.js";
import { HAZARDS } from "../hazard.js";
import type { TableRecord } from "../record/record.js";
import { planOf, welfareTypeOf } from "../scenario/lookUp.js";

export type RecordedRound = TableRecord["rounds"][number];
export type RecordedPlayer = RecordedRound["players"][number];

export interface Balances {
  readonly money: number;
  readonly satisfaction: number;
}

/** What the dice did to a house's owner, beside what could be expected of them. */
export interface Roll {
  readonly cost: number;
  readonly expectedCost: number;
  readonly flooded: boolean;
  readonly floodChance: number;
}

/** One player at the end of one round. */
export interface Stay extends Balances {
  readonly round: number;
  readonly community: string | null;
  /** Null without a house, and in a round that ended without dice. */
  readonly roll: Roll | null;
  readonly answers: RecordedPlayer["answers"];
}

/** One player's whole game. The balances are the latest. */
export interface Career extends Balances {
  readonly tableId: string;
  readonly table: string;
  readonly seat: string;
  readonly name: string;
  readonly welfareType: string;
  /** Among the players that are looked at together. Null for a seat that never had a house. */
  readonly rank: number | null;
  readonly stays: readonly Stay[];
  readonly cost: number;
  readonly expectedCost: number;
  readonly floods: number;
  readonly expectedFloods: number;
}

/** A round that is open and has no dice yet has nothing to look back on. */
export const playedRounds = ({ rounds }: TableRecord): RecordedRound[] =>
  rounds.filter(({ closed, dice }) => closed || dice !== null);

function rollOf({ dice, houses }: RecordedRound, player: RecordedPlayer): Roll | null {
  const { explanation, house } = player;
  if (!dice || !explanation) return null;
  const { floodChance, expectedCost } = required(houses.find(({ code }) => code === house)?.risk, "risk");
  return {
    cost: player.costPluvialDamage + player.costFluvialDamage,
    flooded: HAZARDS.some((hazard) => explanation[hazard].houseDamage > 0),
    floodChance,
    expectedCost,
  };
}

function staysOf(table: TableRecord, seat: string): Stay[] {
  return playedRounds(table).flatMap((round) => {
    const player = round.players.find((one) => one.seat === seat);
    if (!player) return [];
    return {
      round: round.number,
      community: player.house === null ? null : planOf(table.scenario, player.house).community,
      money: player.spendableIncome,
      satisfaction: player.personalSatisfaction,
      roll: rollOf(round, player),
      answers: player.answers,
    };
  });
}

function startOf({ scenario }: TableRecord, welfareType: string): Balances {
  const { initialMoney, initialSatisfaction } = welfareTypeOf(scenario, welfareType);
  return { money: initialMoney, satisfaction: initialSatisfaction };
}

function careerOf(
  table: TableRecord,
  { seat, name, welfareType }: TableRecord["seats"][number],
): Omit<Career, "rank"> {
  const stays = staysOf(table, seat);
  const { money, satisfaction } = stays.at(-1) ?? startOf(table, welfareType);
  const rolls = stays.flatMap(({ roll }) => roll ?? []);
  return {
    ...{ tableId: table.id, table: table.name, seat, name, welfareType, money, satisfaction, stays },
    cost: sumOf(rolls, (roll) => roll.cost),
    expectedCost: sumOf(rolls, (roll) => roll.expectedCost),
    floods: rolls.filter((roll) => roll.flooded).length,
    expectedFloods: sumOf(rolls, (roll) => roll.floodChance),
  };
}

/** Best first, and the unranked last. Equal satisfaction shares a rank. */
export function careersOf(tables: readonly TableRecord[]): Career[] {
  const all = tables.flatMap((table) => table.seats.map((seat) => careerOf(table, seat)));
  const housed = all.filter(({ stays }) => stays.some(({ community }) => community !== null));
  const ranked = housed
    .toSorted((a, b) => b.satisfaction - a.satisfaction)
    .map((one, _, sorted) => ({
      ...one,
      rank: 1 + sorted.findIndex((other) => other.satisfaction === one.satisfaction),
    }));
  return [...ranked, ...all.filter((one) => !housed.includes(one)).map((one) => ({ ...one, rank: null }))];
}
