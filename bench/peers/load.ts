import { setTimeout } from "node:timers/promises";
import { millisecondsOf } from "../figure.js";
import type { Move } from "./contender.js";

/** Each phone sends its next move as soon as the last is answered. Gives the moves a second. */
export async function flatOut(phones: readonly Move[], movesEach: number): Promise<number> {
  const play = async (move: Move): Promise<void> => {
    for (let i = 0; i < movesEach; i++) await move();
  };
  return (phones.length * movesEach * 1000) / (await millisecondsOf(() => Promise.all(phones.map(play))));
}

/**
 * Each phone sends a move a second, and they take their turns evenly. Gives each move's wait, from when it was
 * due, so a server that holds a phone up is charged for the moves that this delays.
 */
export async function paced(phones: readonly Move[], goesOn: (second: number) => boolean): Promise<number[]> {
  const start = performance.now();
  const waits: number[] = [];
  async function play(move: Move, i: number): Promise<void> {
    // A step of the golden ratio keeps the phones of one market apart.
    const offset = (i * 0.618034) % 1;
    for (let second = 0; goesOn(second); second++) {
      const due = start + (second + offset) * 1000;
      const isEarly = due > performance.now();
      if (isEarly) await setTimeout(due - performance.now());
      const from = isEarly ? performance.now() : due;
      await move();
      waits.push(performance.now() - from);
    }
  }
  await Promise.all(phones.map(play));
  return waits;
}
