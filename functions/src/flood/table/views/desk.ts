import { z } from "zod";
import { formatAmount, memberSchema } from "../../../core/index.js";
import type { Board } from "../../round/board.js";
import { houseNameOf, measureTypeOf } from "../../scenario/lookUp.js";
import { houseAtOpening, waitingFor, waitingForSchema } from "../entries.js";
import { PLAIN_NO } from "../requests.js";
import { unlessRemovable, welfareTypeAt } from "../seats.js";
import {
  claimSchema,
  journalEntrySchema,
  lostSeatSchema,
  requestSchema,
  type PlayerMove,
  type Seat,
  type Table,
} from "../state.js";
import { pendingClaims } from "../claims.js";

export const shownRequestSchema = requestSchema.extend({
  seat: z.string(),
  text: z.string().describe('Such as "Buy D04 for 160,000"'),
  name: z.string().describe("The player's"),
  house: z.string().nullable().describe("The house that a deal is about"),
  note: z.string().nullable().describe("The reason for a rejection, if it is in the facilitator's own words"),
});

function requestText(table: Table, move: PlayerMove): string {
  switch (move.kind) {
    case "sale":
      return `Sell the house for ${formatAmount(move.price ?? 0)}`;
    case "purchase":
      return `Buy ${houseNameOf(table.scenario, move.house)} for ${formatAmount(move.price ?? 0)}`;
    case "measures": {
      const names = move.measures.map((id) => measureTypeOf(table.scenario, id).name);
      return names.length > 0 ? `Buy ${names.join(" + ")}` : "Buy no measures";
    }
    case "answers":
      return "Answer the survey";
  }
}

export type ShownRequest = z.infer<typeof shownRequestSchema>;

export function requestsOf(table: Table, seat: Seat, requests = seat.requests): ShownRequest[] {
  // A sale that the last round's close turned down left the house with its owner, so this holds for it too.
  const houseOf = (move: PlayerMove): string | null =>
    move.kind === "purchase" ? move.house : move.kind === "sale" ? houseAtOpening(table, seat) : null;
  return requests.map((request) => ({
    ...request,
    seat: seat.seat,
    text: requestText(table, request.move),
    name: seat.name,
    house: houseOf(request.move),
    note: request.cause === "facilitator" && request.reason !== PLAIN_NO ? request.reason : null,
  }));
}

export const deskSchema = z.object({
  joinCode: z.string(),
  maxPlayers: z.number(),
  seats: z.array(
    z.object({
      seat: z.string(),
      name: z.string(),
      welfareType: z.string(),
      rejoinCode: z.string(),
      hasPhone: z.boolean(),
      joinedInRound: z.number(),
      away: z.boolean(),
      waitingFor: waitingForSchema,
      removable: z.boolean().describe("Whether `removeSeat` would remove it"),
    }),
  ),
  requests: z.array(shownRequestSchema).describe("The pending ones, oldest first"),
  claims: z.array(claimSchema).optional().describe("New phones that wait for `decideClaim`, if any do"),
  journal: z.array(journalEntrySchema).describe("The latest inputs; earlier ones are in journal/"),
});

export type Desk = z.infer<typeof deskSchema>;

export function deskView(table: Table, board: Board): Desk {
  const claims = pendingClaims(table);
  return {
    ...(claims.length > 0 && { claims }),
    joinCode: table.joinCode,
    maxPlayers: table.maxPlayers,
    seats: table.seats.map((seat) => ({
      seat: seat.seat,
      name: seat.name,
      welfareType: welfareTypeAt(table, seat),
      rejoinCode: seat.rejoinCode,
      hasPhone: seat.uid !== null,
      joinedInRound: seat.joinedInRound,
      away: seat.away,
      waitingFor: waitingFor(table, board, seat),
      removable: !table.ended && !unlessRemovable(table, seat),
    })),
    requests: table.seats
      .flatMap((seat) => requestsOf(table, seat))
      .filter(({ status }) => status === "pending")
      .sort((a, b) => a.id - b.id),
    journal: table.journal,
  };
}

export const tableMemberSchema = memberSchema.extend({
  rejoinCode: z.string().nullable().describe("Moves this seat to another phone"),
});

export const formerMemberSchema = lostSeatSchema.extend({ table: z.string().describe("The table's name") });
