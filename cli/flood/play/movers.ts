import type { Client, FloodGroupContract } from "../../../client/client.js";
import type { Payload } from "../../../client/gameHandle.js";
import type { FloodTable } from "../../../client/hostFields.js";
import { resultOf } from "../../../client/receipt.js";
import { required } from "../../../functions/src/core/result.js";
import type { Step } from "../../../functions/src/flood/table/steps.js";
import type { Backend } from "../../backend/backend.js";

export type TableHandle = FloodTable<FloodGroupContract>;

type MoveType = "sell" | "buy" | "buyMeasures" | "answer";
type SeatMove = Payload<FloodGroupContract, MoveType> & { readonly seat: string };

/** A way of getting a game file's moves to a table. */
export interface Mover {
  /** Called once a round's seats exist. */
  welcome(seats: readonly string[]): Promise<void>;
  reach(round: number, step: Step): Promise<void>;
  /** Resolves once the move counts. */
  make(type: MoveType, move: SeatMove): Promise<void>;
}

/** The facilitator enters every move, and may do so in any step. */
export function byFacilitator(table: TableHandle): Mover {
  return {
    welcome: () => Promise.resolve(),
    reach: () => Promise.resolve(),
    async make(type, move) {
      await resultOf(table.act(type, move));
    },
  };
}

/** What a record may hold, and only a facilitator may enter. */
const BEYOND_A_PLAYER = ["unaffordable", "not-for-sale"];

/** Each player has a phone. The facilitator steps the table on and approves the deals. */
export function byPhones(table: TableHandle, backend: Backend): Mover {
  const phones = new Map<string, Client>();
  const desk = table.view("desk", "current");

  async function approve({ round, seat }: SeatMove): Promise<void> {
    const { requests } = await desk.until((view) => view.requests.some((request) => request.seat === seat));
    const { id } = required(
      requests.find((request) => request.seat === seat),
      "request",
    );
    await resultOf(table.act("approve", { round, request: id }));
  }

  return {
    async welcome(seats) {
      if (seats.length === 0) return;
      const joining = required(await desk.get(), "desk").seats.filter(({ seat }) => seats.includes(seat));
      await Promise.all(
        joining.map(async ({ seat, rejoinCode }) => {
          const phone = await backend.phone();
          await resultOf(phone.join(rejoinCode));
          phones.set(seat, phone);
        }),
      );
    },
    async reach(round, step) {
      await resultOf(table.act("goToStep", { round, step }));
    },
    async make(type, move) {
      const sent = required(phones.get(move.seat), "phone").floodTable(table.id).act(type, move);
      const receipt = await sent;
      if (receipt.status === "refused" && BEYOND_A_PLAYER.includes(receipt.refusal.code)) {
        await resultOf(table.act(type, move));
      } else if ((await resultOf(sent)).outcome !== "entered") {
        await approve(move);
      }
    },
  };
}
