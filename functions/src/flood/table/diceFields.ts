import { ok, show, type Fields } from "../../core/index.js";
import { byHazard, HAZARDS } from "../hazard.js";
import { refuse } from "../refusals.js";
import type { Dice } from "../round/round.js";
import { roll, unlessOpen } from "./progress.js";
import type { Table } from "./state.js";

export function diceDocument(dice: Dice | null): {
  pluvialFloodIntensity: number | null;
  fluvialFloodIntensity: number | null;
  appliedDice: Dice | null;
} {
  return {
    pluvialFloodIntensity: dice?.pluvial ?? null,
    fluvialFloodIntensity: dice?.fluvial ?? null,
    appliedDice: dice,
  };
}

/** "01" and "1.0" are other documents than round 1's. */
const roundOf = (id: string): number | undefined => (/^[1-9]\d*$/.test(id) ? Number(id) : undefined);

function acceptedDice(table: Table, round: number | undefined): Dice | null {
  if (round === undefined) return null;
  return round === table.round.number ? table.round.dice : (table.pastDice[round - 1] ?? null);
}

export const diceFields: Fields<Table> = {
  collection: "groupRounds",
  // Only the server writes `appliedDice`. It is watched so that it comes back if an admin replaces the document.
  names: Object.keys(diceDocument(null)),
  haltsOnFailure: false,
  settled: (table, id) => diceDocument(acceptedDice(table, roundOf(id))),
  apply(table, { id, values }) {
    const round = roundOf(id);
    if (round === undefined) return refuse("too-early", `There is no round ${show(id)}.`);
    const dice = byHazard((hazard) => values[`${hazard}FloodIntensity`]);
    const accepted = acceptedDice(table, round);
    if (accepted && HAZARDS.every((hazard) => dice[hazard] === accepted[hazard])) return ok({ state: table });
    const rolled = unlessOpen(table, round) ?? roll(table, dice);
    return rolled.ok ? ok({ state: rolled.value }) : rolled;
  },
};
