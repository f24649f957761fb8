import type { Contract, Data } from "../functions/src/core/index.js";
import { GameHandle, segment } from "./gameHandle.js";
import type { Receipt } from "./receipt.js";

/** Compares by the named keys, since Firestore does not keep key order. */
function agree(a: unknown, b: unknown, keys: readonly string[]): boolean {
  return keys.every((key) => ((a as Data | null)?.[key] ?? null) === ((b as Data | null)?.[key] ?? null));
}

export class FloodTable<C extends Contract> extends GameHandle<C> {
  /** For the facilitator. Rolling again in an open round corrects the dice. */
  roll(round: number, dice: { pluvial: number; fluvial: number }): Promise<Receipt<null>> {
    const hazards = ["pluvial", "fluvial"];
    const written = (data: Data): Data => ({
      pluvial: data.pluvialFloodIntensity,
      fluvial: data.fluvialFloodIntensity,
    });
    return this.writeFields(
      `${this.path}/groupRounds/${segment(round)}`,
      { pluvialFloodIntensity: dice.pluvial, fluvialFloodIntensity: dice.fluvial },
      {
        isSettled: (data) => agree(written(data), data.appliedDice, hazards),
        isAccepted: (data) => agree(dice, data.appliedDice, hazards),
      },
    );
  }
}

export class Market<C extends Contract> extends GameHandle<C> {
  /** For the host: ends the open stage by naming its successor. */
  advance(stage: { name: string; round: number }): Promise<Receipt<null>> {
    const keys = ["name", "round"];
    return this.writeFields(
      this.path,
      { stage },
      {
        isSettled: (data) => agree(data.stage, data.openStage, keys),
        isAccepted: (data) => agree(stage, data.openStage, keys),
      },
    );
  }
}
