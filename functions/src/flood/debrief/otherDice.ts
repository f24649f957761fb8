import { required, sumOf } from "../../core/index.js";
import { billFor, damageFrom, houseLevel, type Protection } from "../dice/damage.js";
import { savingsOf, type Explanation } from "../dice/explanation.js";
import { measuresConsumed } from "../dice/oneTimeMeasures.js";
import { byHazard, HAZARDS, type ByHazard } from "../hazard.js";
import type { TableRecord } from "../record/record.js";
import type { Dice, Measure } from "../round/round.js";
import type { Scenario } from "../scenario/schema.js";
import type { RecordedPlayer } from "./players.js";

/* What other dice would have done to a house, as it stood when the real ones fell. */

export interface Outcome {
  readonly flooded: boolean;
  readonly cost: number;
  readonly penalty: number;
}

export interface WhatIf {
  readonly tableId: string;
  readonly table: string;
  readonly seat: string;
  readonly name: string;
  readonly house: string;
  readonly real: Outcome;
  readonly imagined: Outcome;
}

const protectionIn = (explanation: Explanation): ByHazard<Protection> =>
  byHazard((hazard) => {
    const { baseProtection: base, newsChange: news, houseProtection } = explanation[hazard];
    return { base, news, measures: houseProtection - base - news };
  });

function outcomeOf(hazards: readonly { houseDamage: number; cost: number; penalty: number }[]): Outcome {
  return {
    flooded: hazards.some(({ houseDamage }) => houseDamage > 0),
    cost: sumOf(hazards, ({ cost }) => cost),
    penalty: sumOf(hazards, ({ penalty }) => penalty),
  };
}

/** Each owner's bill of one round beside the bill for these dice. Later rounds are not played again. */
export function whatIf(tables: readonly TableRecord[], round: number, dice: Dice): WhatIf[] {
  return tables.flatMap(({ id: tableId, name: table, scenario, rounds }) =>
    (rounds.find(({ number }) => number === round)?.players ?? []).flatMap(
      ({ seat, name, house, explanation }) => {
        if (!explanation || house === null) return [];
        const imagined = HAZARDS.map((hazard) => {
          const damage = damageFrom(dice[hazard], protectionIn(explanation)[hazard]);
          return { houseDamage: damage.house, ...billFor(damage, scenario.parameters[hazard]) };
        });
        const real = outcomeOf(HAZARDS.map((hazard) => explanation[hazard]));
        return { tableId, table, seat, name, house, real, imagined: outcomeOf(imagined) };
      },
    ),
  );
}

/** The measures that protected a player, with the price and age that decide which one-time measure goes first. */
function measuresOf(
  table: TableRecord,
  { round, seat, house }: RecordedPlayer,
  explanation: Explanation,
): Measure[] {
  return explanation.measures.map(({ type }) => {
    const isPersonal = table.scenario.measureTypes.some(
      (one) => one.id === type && one.attachesTo === "player",
    );
    const bought = table.measures.findLast(
      (one) =>
        one.type === type &&
        one.round <= round &&
        (isPersonal && one.seat !== null ? one.seat === seat : one.house === house),
    );
    const { price, round: boughtInRound } = required(bought, "measure");
    return { type, house, seat: null, price, boughtInRound, consumedInRound: null };
  });
}

function everyRoll({ parameters }: Scenario): Dice[] {
  const faces = byHazard((hazard) =>
    Array.from({ length: parameters[hazard].dieSides }, (_, face) => face + 1),
  );
  return faces.pluvial.flatMap((pluvial) => faces.fluvial.map((fluvial) => ({ pluvial, fluvial })));
}

/** For each measure of a player's explanation, in its order: the mean of its `savedCost` over all pairs of dice. */
export function expectedSavings(table: TableRecord, player: RecordedPlayer): number[] {
  const { explanation } = player;
  if (!explanation?.measures.length) return [];
  const { scenario } = table;
  const protection = protectionIn(explanation);
  const measures = measuresOf(table, player, explanation);
  const rolls = everyRoll(scenario).map((dice) => {
    const spare = byHazard((hazard) => Math.max(houseLevel(protection[hazard]) - dice[hazard], 0));
    return savingsOf(
      scenario,
      { protection, measures, consumed: measuresConsumed(scenario, measures, spare) },
      dice,
    );
  });
  return measures.map((_, index) => sumOf(rolls, (savings) => savings[index]?.savedCost ?? 0) / rolls.length);
}
