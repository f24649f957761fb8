import { required, sumOf } from "../../core/index.js";
import type { TableTranscript } from "../export/transcript.js";
import type { Dice } from "../round/round.js";
import type { Question, Scenario } from "../scenario/schema.js";
import { measureAccounts, type MeasureAccount } from "./measures.js";
import { careersOf, playedRounds, type Balances, type Career, type Roll, type Stay } from "./players.js";

/** The mean balances of some players at the end of each round. Null where there were none. */
export interface Course {
  readonly id: string;
  readonly rounds: readonly (Balances | null)[];
}

/** The rolls that followed one answer to a question, or a range of answers. */
export interface AnswerGroup {
  readonly from: string | number;
  readonly to: string | number;
  readonly answers: number;
  readonly floodChance: number;
  readonly floodedShare: number;
}

export interface Perception {
  readonly question: Question;
  readonly groups: readonly AnswerGroup[];
  /** For a number: each player's mean answer, and their mean chance in the rounds in which they gave one. */
  readonly players: readonly {
    readonly player: Career;
    readonly answer: number;
    readonly floodChance: number;
  }[];
}

/** The figures to talk through after a game. All come from what the players saw, and none from a replay. */
export interface Debrief {
  readonly scenario: Scenario;
  readonly ended: boolean;
  /** The numbers of the rounds that have been played. */
  readonly rounds: readonly number[];
  readonly tables: readonly {
    readonly id: string;
    readonly name: string;
    readonly dice: readonly (Dice | null)[];
  }[];
  readonly players: readonly Career[];
  readonly byTable: readonly Course[];
  readonly byHousehold: readonly Course[];
  readonly byCommunity: readonly Course[];
  readonly perceptions: readonly Perception[];
  readonly measures: readonly MeasureAccount[];
  readonly movingReasons: readonly { readonly text: string; readonly given: number }[];
}

/** More different numbers than this are put together in ranges. */
const MOST_ANSWERS = 10;
const RANGES = 5;

const meanOf = <T>(items: readonly T[], value: (item: T) => number): number =>
  sumOf(items, value) / items.length;

function coursesOf(
  ids: readonly string[],
  { players, rounds }: Pick<Debrief, "players" | "rounds">,
  groupOf: (player: Career, stay: Stay) => string | null,
): Course[] {
  const meanIn = (id: string, round: number): Balances | null => {
    const stays = players.flatMap((one) =>
      one.stays.filter((stay) => stay.round === round && groupOf(one, stay) === id),
    );
    if (stays.length === 0) return null;
    return {
      money: meanOf(stays, (stay) => stay.money),
      satisfaction: meanOf(stays, (stay) => stay.satisfaction),
    };
  };
  return ids
    .map((id) => ({ id, rounds: rounds.map((round) => meanIn(id, round)) }))
    .filter((course) => course.rounds.some(Boolean));
}

interface Answered extends Roll {
  readonly value: string | number;
}

function answeredBy({ stays }: Career, question: Question): Answered[] {
  return stays.flatMap(({ answers, roll }) => {
    const answer = answers.find((one) => one.question === question.id);
    return answer && roll ? { ...roll, value: answer.value } : [];
  });
}

/** The answers that belong together, in the order of the choices or from low to high. */
function groupsOf(answered: readonly Answered[], { choices }: Question): Answered[][] {
  const sorted = answered.toSorted((a, b) => Number(a.value) - Number(b.value));
  const values = choices ?? [...new Set(sorted.map(({ value }) => value))];
  if (choices || values.length <= MOST_ANSWERS)
    return values.map((one) => answered.filter(({ value }) => value === one));
  const [low, high] = [Number(values[0]), Number(values.at(-1))];
  const rangeOf = ({ value }: Answered): number =>
    Math.min(Math.floor(((Number(value) - low) / (high - low)) * RANGES), RANGES - 1);
  return Array.from({ length: RANGES }, (_, range) => sorted.filter((one) => rangeOf(one) === range));
}

function perceptionOf(question: Question, players: readonly Career[]): Perception {
  const byPlayer = players
    .map((player) => ({ player, answered: answeredBy(player, question) }))
    .filter(({ answered }) => answered.length > 0);
  const groups = groupsOf(
    byPlayer.flatMap(({ answered }) => answered),
    question,
  ).filter((group) => group.length > 0);
  return {
    question,
    groups: groups.map((group) => ({
      from: required(group[0], "answer").value,
      to: required(group.at(-1), "answer").value,
      answers: group.length,
      floodChance: meanOf(group, (one) => one.floodChance),
      floodedShare: meanOf(group, (one) => Number(one.flooded)),
    })),
    players: (question.type === "number" ? byPlayer : []).map(({ player, answered }) => ({
      player,
      answer: meanOf(answered, ({ value }) => Number(value)),
      floodChance: meanOf(answered, (one) => one.floodChance),
    })),
  };
}

/** Of one table, or of the tables of a workshop, which share a scenario. */
export function debriefOf(tables: readonly TableTranscript[]): Debrief {
  const { scenario } = required(tables[0], "table");
  const played = tables.map(playedRounds);
  const rounds = Array.from(
    { length: Math.max(...played.map(({ length }) => length)) },
    (_, index) => index + 1,
  );
  const players = careersOf(tables);
  // A seat that never had a house only piles up income, which would bend every mean.
  const ranked = { rounds, players: players.filter(({ rank }) => rank !== null) };
  const ids = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);
  const reasons = played.flat().flatMap((round) => round.players.map(({ moving }) => moving?.reason));
  return {
    scenario,
    ended: tables.every(({ ended, seats }) => ended || seats.length === 0),
    rounds,
    tables: tables.map(({ id, name }, index) => ({
      id,
      name,
      dice: rounds.map((round) => played[index]?.[round - 1]?.dice ?? null),
    })),
    players,
    byTable: coursesOf(ids(tables), ranked, ({ tableId }) => tableId),
    byHousehold: coursesOf(ids(scenario.welfareTypes), ranked, ({ welfareType }) => welfareType),
    byCommunity: coursesOf(ids(scenario.communities), ranked, (_, { community }) => community),
    perceptions: (scenario.questions ?? [])
      .filter(({ type }) => type !== "text")
      .map((question) => perceptionOf(question, players))
      .filter(({ groups }) => groups.length > 0),
    measures: measureAccounts(tables, scenario),
    movingReasons: (scenario.movingReasons ?? [])
      .map(({ id, text }) => ({ text, given: reasons.filter((reason) => reason === id).length }))
      .filter(({ given }) => given > 0),
  };
}
