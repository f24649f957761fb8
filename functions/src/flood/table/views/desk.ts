import { z } from "zod";
import { formatAmount, memberSchema, type Member } from "../../../core/index.js";
import type { Board } from "../../round/board.js";
import { measureTypeOf } from "../../scenario/lookUp.js";
import { waitingFor, waitingForSchema } from "../readiness.js";
import { welfareTypeAt } from "../seats.js";
import { requestSchema, type PlayerMove, type Seat, type Table } from "../state.js";

export const shownRequestSchema = requestSchema.extend({
  seat: z.string(),
  text: z.string().describe('Such as "Buy D04 for 160,000"'),
});

function requestText(table: Table, move: PlayerMove): string {
  switch (move.kind) {
    case "sale":
      return `Sell the house for ${formatAmount(move.price ?? 0)}`;
    case "purchase":
      return `Buy ${move.house} for ${formatAmount(move.price ?? 0)}`;
    case "measures": {
      const names = move.measures.map((id) => measureTypeOf(table.scenario, id).name);
      return names.length > 0 ? `Buy ${names.join(" + ")}` : "Buy no measures";
    }
    case "answers":
      return "Answer the survey";
  }
}

export function requestsOf(table: Table, { seat, requests }: Seat): z.infer<typeof shownRequestSchema>[] {
  return requests.map((request) => ({ ...request, seat, text: requestText(table, request.move) }));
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
    }),
  ),
  requests: z.array(shownRequestSchema).describe("The pending ones, oldest first"),
});

export function deskView(table: Table, board: Board): z.infer<typeof deskSchema> {
  return {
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
    })),
    requests: table.seats
      .flatMap((seat) => requestsOf(table, seat))
      .filter(({ status }) => status === "pending")
      .sort((a, b) => a.id - b.id),
  };
}

export const tableMemberSchema = memberSchema.extend({
  rejoinCode: z.string().nullable().describe("Moves this seat to another phone"),
});

export function membersOf({ seats, hosts }: Table): Member[] {
  return [
    ...seats.flatMap(({ uid, seat, rejoinCode }) => (uid ? { uid, role: "player", seat, rejoinCode } : [])),
    ...hosts.map((uid) => ({ uid, role: "host", seat: null, rejoinCode: null })),
  ];
}
