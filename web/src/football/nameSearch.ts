/** The index holds the first letters of each word of a name, from the fewest to the most. */
export const FEWEST_LETTERS = 2;
const MOST_LETTERS = 8;

const wordsOf = (text: string): string[] =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export interface NameSearch {
  /** What the index is asked for: the longest word that was typed. */
  readonly term: string;
  /** Whether a name that the index found has the other words too. */
  readonly fits: (name: string) => boolean;
}

/** Undefined if too little was typed to search for. */
export function nameSearch(typed: string): NameSearch | undefined {
  const [longest = "", ...others] = wordsOf(typed).sort((a, b) => b.length - a.length);
  const letters = Array.from(longest);
  if (letters.length < FEWEST_LETTERS) return undefined;
  return {
    term: letters.slice(0, MOST_LETTERS).join(""),
    fits: (name) => others.every((other) => wordsOf(name).some((word) => word.startsWith(other))),
  };
}
