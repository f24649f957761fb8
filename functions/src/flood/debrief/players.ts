import { required, sumOf } from "../../core/index.js";
import { HAZARDS } from "../hazard.js";
import { counted, type TableTranscript } from "../export/transcript.js";
import { planOf, welfareTypeOf } from "../scenario/lookUp.js";
import { ranked } from "../settlement/ranking.js";

export type RecordedRound = TableTranscript["rounds"][number];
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
  /** At their own table, since each rolls its own dice. Null for a seat that never ran a risk. */
  readonly rank: number | null;
  /** The rolls without a house that count against that rank. */
  readonly satOut: number;
  readonly stays: readonly Stay[];
  readonly cost: number;
  readonly expectedCost: number;
  readonly floods: number;
  readonly expectedFloods: number;
}

/** A round that is open and has no dice yet has nothing to look back on. */
export const playedRounds = (table: TableTranscript): RecordedRound[] =>
  counted(table).rounds.filter(({ closed, dice }) => closed || dice !== null);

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

function staysOf(table: TableTranscript, seat: string): Stay[] {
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

function startOf({ scenario }: TableTranscript, welfareType: string): Balances {
  const { initialMoney, initialSatisfaction } = welfareTypeOf(scenario, welfareType);
  return { money: initialMoney, satisfaction: initialSatisfaction };
}

function careerOf(
  table: TableTranscript,
  { seat, name, welfareType }: TableTranscript["seats"][number],
): Omit<Career, "rank" | "satOut"> {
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

/** A table that has ended keeps the standings that its players saw. */
function careersAt(table: TableTranscript): Career[] {
  const careers = table.seats.map((seat) => careerOf(table, seat));
  const contenders = careers.map(({ seat, satisfaction, stays }) => {
    const risked = stays.filter(({ community }) => community !== null).length;
    return { seat, satisfaction, risked, satOut: stays.length - risked };
  });
  const standings = table.standings ?? ranked(contenders);
  return careers
    .map((career) => {
      const { rank = null, satOut = 0 } = standings.find(({ seat }) => seat === career.seat) ?? {};
      return { ...career, rank, satOut };
    })
    .sort((a, b) => (a.rank ?? careers.length + 1) - (b.rank ?? careers.length + 1));
}

/** Table by table, best first, and the unranked last. */
export const careersOf = (tables: readonly TableTranscript[]): Career[] => tables.flatMap(careersAt);
