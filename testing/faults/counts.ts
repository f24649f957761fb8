/** How often each thing has happened. What never has is left out. */
export type Counts<Name extends string = string> = Partial<Record<Name, number>>;

export function count<Name extends string>(counts: Counts<Name>, name: Name, times = 1): void {
  counts[name] = (counts[name] ?? 0) + times;
}
