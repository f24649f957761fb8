import { formatAmount, type Refused } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { refuse } from "../refusals.js";
import { initialMeasuresOf } from "../round/board.js";
import { isReleased } from "../round/market.js";
import { jsonBytes } from "../scenario/check.js";
import { measuresOn } from "./figures.js";
import type { Table } from "./state.js";

/** Of the figures that a roll adds for a measure, and for a house. */
const SAVING_BYTES = 35;
const FLOOD_BYTES = 220;

/** With what the roll and later rounds will store, so that a table can always play on to its end. */
function bytesNeeded(table: Table): number {
  const { scenario, round, figures } = table;
  const toCome = scenario.houses.filter((plan) => !isReleased(plan, round.number)).flatMap(initialMeasuresOf);
  const measures = [...measuresOn(scenario, round, figures.players), ...toCome];
  const standing = measures.filter(({ consumedInRound }) => consumedInRound === null);
  const ofTheRoll = round.dice ? 0 : SAVING_BYTES * standing.length + FLOOD_BYTES * scenario.houses.length;
  // When the round closes, its baskets and their lines make way for the measures themselves.
  const lines = figures.players.map((player) => player.lines.filter(({ kind }) => kind === "measure"));
  const ofLaterRounds =
    jsonBytes(measures.slice(round.opening.measures.length)) - jsonBytes([round.baskets, lines]);
  return jsonBytes(table) + ofTheRoll + Math.max(ofLaterRounds, 0);
}

/** For the moves that can fill a table's state. One that makes room is never refused. */
export function unlessFits(before: Table, after: Table): Refused | undefined {
  const limit = FLOOD_LIMITS.tableBytes;
  const bytes = bytesNeeded(after);
  if (bytes <= limit || bytes <= bytesNeeded(before)) return undefined;
  const message = `With this move the table would hold more than its ${formatAmount(limit)} bytes.`;
  return refuse("table-too-large", message, { case: "bytes", limit });
}
