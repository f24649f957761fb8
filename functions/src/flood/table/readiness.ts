import { z } from "zod";
import { playerAt, type Board } from "../round/board.js";
import { questionsIn } from "../scenario/lookUp.js";
import { hasEntered } from "./entries.js";
import type { Seat, Table } from "./state.js";
import { isBefore } from "./steps.js";

export const waitingForSchema = z
  .enum(["house", "approval", "player"])
  .nullable()
  .describe("Why a seat is not ready: it has no house, waits for the facilitator, or has yet to act");
export type WaitingFor = z.infer<typeof waitingForSchema>;

function hasActed(table: Table, seat: Seat, hasHouse: boolean): boolean {
  if (seat.readyFor.includes(table.step)) return true;
  switch (table.step) {
    case "selling":
      return !hasHouse || hasEntered(table, seat, "sale") || hasEntered(table, seat, "purchase");
    case "measures":
      return hasEntered(table, seat, "measures");
    case "survey":
      return seat.answers.length === questionsIn(table.scenario, table.round.number).length;
    case "buying":
    case "dice":
      return true;
    default:
      return false;
  }
}

/** What keeps a seat from being ready in the table's step, or null. */
export function waitingFor(table: Table, board: Board, seat: Seat): WaitingFor {
  if (table.ended || seat.away) return null;
  if (seat.requests.some(({ status }) => status === "pending")) return "approval";
  const hasHouse = playerAt(board, seat.seat).house !== null;
  if (!hasHouse && !isBefore(table.step, "buying")) return "house";
  return hasActed(table, seat, hasHouse) ? null : "player";
}
