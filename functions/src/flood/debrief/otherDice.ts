import { sumOf } from "../../core/index.js";
import { billFor, damageFrom, strengthOf, type Bill, type Protection } from "../dice/damage.js";
import type { Explanation } from "../dice/explanation.js";
import { byHazard, HAZARDS, type ByHazard } from "../hazard.js";
import type { TableTranscript } from "../export/transcript.js";
import type { Dice } from "../round/round.js";
import type { Scenario } from "../scenario/schema.js";
import { outlookWith } from "../dice/risk.js";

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
export function whatIf(tables: readonly TableTranscript[], round: number, dice: Dice): WhatIf[] {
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

/** What one measure saves a house in a round: the mean over the faces of both dice. */
export function expectedSaving(scenario: Scenario, explanation: Explanation, type: string): Bill {
  const protection = protectionIn(explanation);
  const strength = strengthOf(scenario, [{ type }]);
  const weaker = byHazard((hazard) => ({
    ...protection[hazard],
    measures: protection[hazard].measures - strength[hazard],
  }));
  const [paid, without] = [
    outlookWith(protection, scenario.parameters),
    outlookWith(weaker, scenario.parameters),
  ];
  return {
    cost: without.expectedCost - paid.expectedCost,
    penalty: without.expectedPenalty - paid.expectedPenalty,
  };
}
