import { median } from "simple-statistics";

export interface Figure {
  readonly name: string;
  readonly value: number;
  /** What the value was worked out from. */
  readonly from: string;
}

export const rounded = (value: number): number => Number(value.toPrecision(3));

export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

type Sample = (turn: number) => Promise<number> | number;

/** The medians of a measurement and its baseline. They take turns, so a busy machine slows both alike. */
export async function compare(
  turns: { warmUp: number; measured: number },
  measure: Sample,
  baseline: Sample,
): Promise<{ measured: number; baseline: number; ratio: number }> {
  const pairs: [number, number][] = [];
  for (let turn = 0; turn < turns.warmUp + turns.measured; turn++) {
    const pair: [number, number] = [await measure(turn), await baseline(turn)];
    if (turn >= turns.warmUp) pairs.push(pair);
  }
  const [ours, floor] = [median(pairs.map(([one]) => one)), median(pairs.map(([, other]) => other))];
  return { measured: rounded(ours), baseline: rounded(floor), ratio: rounded(ours / floor) };
}
