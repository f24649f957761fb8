import { ok, type Refused, type Result } from "../../core/index.js";
import type { ByHazard } from "../hazard.js";
import { refuse } from "../refusals.js";
import { withDice } from "../round/moves.js";
import { nextRound, settle } from "../round/settle.js";
import type { Table } from "./state.js";
import { isBefore, type Step } from "./steps.js";

/** Why nothing meant for this round can count now, if that is so. */
export function unlessOpen(table: Table, round: number): Refused | undefined {
  const open = table.round.number;
  if (table.ended) return refuse("game-over", "The game has ended, so nothing can change any more.");
  if (round < open) return refuse("round-over", `Round ${round} has closed; the table is in round ${open}.`);
  if (round > open)
    return refuse("too-early", `Round ${round} has not opened; the table is in round ${open}.`);
  return undefined;
}

export function goToStep(table: Table, step: Step): Result<Table> {
  const { round } = table;
  if (step === "selling" && round.number === 1) return refuse("no-such-step", "Round 1 has no selling step.");
  if (step === "summary" && !round.dice) return refuse("dice-missing", "Roll the dice before the summary.");
  return ok({ ...table, step, round: { ...round, taxed: round.taxed || !isBefore(step, "taxes") } });
}

/** The first roll of a round takes the table to the dice step; a correction leaves it where it is. */
export function roll(table: Table, dice: ByHazard<unknown>): Result<Table> {
  const round = withDice(table.scenario, table.round, dice);
  if (!round.ok) return round;
  const rolled = { ...table, round: round.value };
  return table.round.dice ? ok(rolled) : goToStep(rolled, "dice");
}

export function openNextRound(table: Table): Result<Table> {
  const { scenario, round } = table;
  if (round.number >= scenario.rounds) {
    return refuse("last-round", `Round ${round.number} is the scenario's last. End the game instead.`);
  }
  if (!round.dice) return refuse("dice-missing", `Roll the dice of round ${round.number} first.`);
  return ok({
    ...table,
    round: nextRound(settle(scenario, round)),
    step: "news",
    pastDice: [...table.pastDice, round.dice],
    seats: table.seats.map((seat) => ({ ...seat, readyFor: [], requests: [], answers: [] })),
  });
}

export function endGame(table: Table): Table {
  return { ...table, ended: true, seats: table.seats.map((seat) => ({ ...seat, requests: [] })) };
}
