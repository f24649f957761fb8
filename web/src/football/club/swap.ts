import type { Squad } from "../documents.js";

export type Lineup = NonNullable<Squad["lineup"]>;
export type Tactics = Lineup["tactics"];

/**
 * The tactics once two players have changed places, in the eleven or with the bench. Both become the chairman's own
 * picks, and the other places stay as they were: his, or the manager's.
 */
export function swapped({ tactics, sheet }: Lineup, first: string, second: string): Tactics {
  const eleven = sheet.eleven.map(({ player }, place) => {
    const here = player?.id ?? null;
    if (here === first || here === second) return here === first ? second : first;
    const named = tactics.formation ? (tactics.eleven[place] ?? null) : null;
    return named === first || named === second ? null : named;
  });
  return { formation: sheet.formation, style: tactics.style, eleven };
}

/** The places of each row, from the keeper forwards: "4-4-2" gives [0], [1, 2, 3, 4] and so on. */
export function rowsOf(formation: string): number[][] {
  let place = 0;
  return [1, ...formation.split("-").map(Number)].map((size) => Array.from({ length: size }, () => place++));
}
