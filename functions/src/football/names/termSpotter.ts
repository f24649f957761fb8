/** The letters that a sign or letter is written for, to slip a word past a filter. */
const STANDS_FOR = new Map(
  Object.entries({
    "0": "ou",
    "1": "il",
    "2": "z",
    "3": "e",
    "4": "a",
    "5": "s",
    "6": "g",
    "7": "t",
    "8": "b",
    "9": "g",
    "@": "au",
    $: "s",
    "€": "e",
    "¢": "c",
    "©": "c",
    _: "aeiou",
    "!": "i",
    "|": "il",
    "+": "t",
    "*": "aeiouchns",
    "#": "aeiouh",
    v: "u",
  }),
);

/** The characters besides letters that can be part of a word, for use in a regular expression's class. */
export const SIGNS = [...STANDS_FOR.keys()].filter((sign) => !/\p{L}/u.test(sign)).join("");

interface Branch {
  /** The letters so far. */
  readonly spelt: string;
  readonly next: Map<string, Branch>;
  isTerm: boolean;
}

function treeOf(terms: readonly string[]): Branch {
  const root: Branch = { spelt: "", next: new Map(), isTerm: false };
  for (const term of terms) {
    let branch = root;
    for (const letter of term) {
      const child = branch.next.get(letter) ?? {
        spelt: branch.spelt + letter,
        next: new Map(),
        isTerm: false,
      };
      branch.next.set(letter, child);
      branch = child;
    }
    branch.isTerm = true;
  }
  return root;
}

/** A character either spells a term's next letter or repeats its last. It never skips one: Niger is no slur. */
function follow(branches: ReadonlySet<Branch>, character: string): Set<Branch> {
  const reached = new Set<Branch>();
  for (const letter of character + (STANDS_FOR.get(character) ?? "")) {
    for (const branch of branches) {
      const child = branch.next.get(letter);
      if (child !== undefined) reached.add(child);
      if (branch.spelt.endsWith(letter)) reached.add(branch);
    }
  }
  return reached;
}

export interface Sighting {
  readonly term: string;
  readonly start: number;
  /** Just past its last character. */
  readonly end: number;
}

export type Spotter = (text: string) => Sighting[];

/** Finds every place where a text spells one of the terms, with letters disguised or repeated, from left to right. */
export function spotterOf(terms: readonly string[]): Spotter {
  const root = treeOf(terms);
  return (text) => {
    const sightings: Sighting[] = [];
    for (let start = 0; start < text.length; start++) {
      let branches = new Set([root]);
      for (let end = start + 1; end <= text.length && branches.size > 0; end++) {
        branches = follow(branches, text.charAt(end - 1));
        for (const { isTerm, spelt } of branches) if (isTerm) sightings.push({ term: spelt, start, end });
      }
    }
    // Digits and signs alone spell nothing: 455 is a number.
    return sightings.filter(({ start, end }) => /[a-z]/.test(text.slice(start, end)));
  };
}
