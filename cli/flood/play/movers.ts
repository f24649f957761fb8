import {
  RefusedError,
  resultOf,
  type FloodGroupContract,
  type FloodTable,
  type Payload,
  type View,
} from "../../../client/common.js";
import { required } from "../../../functions/src/core/index.js";
import type { Step } from "../../../functions/src/flood/index.js";
import type { Backend } from "../../backend/backend.js";

export type TableHandle = FloodTable<FloodGroupContract>;

type MoveType = "sell" | "buy" | "buyMeasures" | "answer";
type SeatMove = Payload<FloodGroupContract, MoveType> & { readonly seat: string };

/** A way of getting a game file's moves to a table. */
export interface Mover {
  /** Called once a round's seats exist. */
  welcome(seats: readonly string[]): Promise<void>;
  /** Resolves once all of a step's moves count. */
  play(round: number, step: Step, type: MoveType, moves: readonly SeatMove[]): Promise<void>;
}

/** The facilitator enters every move, in any step. A step's moves go together: their order changes no number. */
export function byFacilitator(table: TableHandle): Mover {
  return {
    welcome: () => Promise.resolve(),
    async play(_round, _step, type, moves) {
      await Promise.all(moves.map((move) => resultOf(table.act(type, move))));
    },
  };
}

/** What a transcript may hold, and only a facilitator may enter. */
const BEYOND_A_PLAYER = ["unaffordable", "not-for-sale"];

/** Each player has a phone. The facilitator steps the table on and approves the deals. */
export function byPhones(table: TableHandle, backend: Backend): Mover {
  const phones = new Map<string, TableHandle>();
  const readDesk = async (): Promise<View<FloodGroupContract, "desk">> =>
    required(await table.view("desk", "current").get(), "desk");

  /** Sends one seat's moves, and returns those that are left for the facilitator. */
  async function send(phone: TableHandle, type: MoveType, moves: readonly SeatMove[]): Promise<SeatMove[]> {
    const left: SeatMove[] = [];
    for (const move of moves) {
      const receipt = await phone.act(type, move);
      if (receipt.status === "applied") continue;
      if (!BEYOND_A_PLAYER.includes(receipt.refusal.code)) throw new RefusedError(receipt.refusal);
      left.push(move);
    }
    return left;
  }

  return {
    async welcome(seats) {
      if (seats.length === 0) return;
      const joining = (await readDesk()).seats.filter(({ seat }) => seats.includes(seat));
      await Promise.all(
        joining.map(async ({ seat, rejoinCode }) => {
          const phone = await backend.phone();
          await resultOf(phone.join(rejoinCode));
          phones.set(seat, phone.floodTable(table.id));
        }),
      );
    },
    async play(round, step, type, moves) {
      if (moves.length === 0) return;
      await resultOf(table.act("goToStep", { round, step }));
      const movesOf = (seat: string): SeatMove[] => moves.filter((move) => move.seat === seat);
      const left = await Promise.all([...phones].map(([seat, phone]) => send(phone, type, movesOf(seat))));
      const { requests } = await readDesk();
      await Promise.all(requests.map(({ id }) => resultOf(table.act("approve", { round, request: id }))));
      await byFacilitator(table).play(round, step, type, left.flat());
    },
  };
}
