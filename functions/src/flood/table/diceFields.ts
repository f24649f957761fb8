import { ok, show, type FieldChange, type Fields, type Result } from "../../core/index.js";
import { byHazard, HAZARDS } from "../hazard.js";
import { refuse } from "../refusals.js";
import type { Dice } from "../round/round.js";
import { conclude, outcomeOf } from "./act.js";
import { roll, unlessOpen } from "./progress.js";
import type { Table } from "./state.js";
import { diceDocument } from "./views/floodReport.js";

/** "01" and "1.0" are other documents than round 1's. */
const roundOf = (id: string): number | undefined => (/^[1-9]\d*$/.test(id) ? Number(id) : undefined);

function acceptedDice(table: Table, round: number | undefined): Dice | null {
  if (round === undefined) return null;
  return round === table.round.number ? table.round.dice : (table.pastDice[round - 1] ?? null);
}

function judgeDice(table: Table, { id, values }: FieldChange): Result<Table> {
  const round = roundOf(id);
  if (round === undefined) {
    return refuse("too-early", `There is no round ${show(id)}.`, {
      case: "round",
      round: id,
      open: table.round.number,
    });
  }
  const dice = byHazard((hazard) => values[`${hazard}FloodIntensity`]);
  const accepted = acceptedDice(table, round);
  if (accepted && HAZARDS.every((hazard) => dice[hazard] === accepted[hazard])) return ok(table);
  return unlessOpen(table, round) ?? roll(table, dice);
}

/** The facilitator rolls by writing to `groupRounds/{round}`, and sends no action. */
export const diceFields: Fields<Table> = {
  collection: "groupRounds",
  // Only the server writes `appliedDice`. It is watched so that it comes back if an admin replaces the document.
  names: Object.keys(diceDocument(null)),
  haltsOnFailure: false,
  settled: (table, id) => diceDocument(acceptedDice(table, roundOf(id))),
  apply: (table, change) =>
    conclude(table, outcomeOf(judgeDice(table, change)), { type: "roll", at: change.at }),
};
