// Sees through the ways in which a word is disguised: signs for letters, repeated letters and false spaces.
import { latinLookAlike, plainLetters } from "./letters.js";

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

export interface Found {
  readonly term: string;
  readonly start: number;
  /** Just past its last character. */
  readonly end: number;
}

export type TermFinder = (text: string) => Found[];

/** Finds every place where a text spells one of the terms, with letters disguised or repeated, from left to right. */
export function finderOf(terms: readonly string[]): TermFinder {
  let root: Branch | undefined;
  return (text) => {
    // Built on first use: few calls check a name, and every cold start would pay for it.
    root ??= treeOf(terms);
    const finds: Found[] = [];
    for (let start = 0; start < text.length; start++) {
      let branches = new Set([root]);
      for (let end = start + 1; end <= text.length && branches.size > 0; end++) {
        branches = follow(branches, text.charAt(end - 1));
        for (const { isTerm, spelt } of branches) if (isTerm) finds.push({ term: spelt, start, end });
      }
    }
    // Digits and signs alone spell nothing: 455 is a number.
    return finds.filter(({ start, end }) => /[a-z]/.test(text.slice(start, end)));
  };
}

/** A name's words run together, and the places in that text where one word gives way to the next. */
export interface Division {
  readonly text: string;
  /** In order, from 0 to the text's length. */
  readonly breaks: readonly number[];
}

/** A sign may stand for a letter ("Sh!t") or part two words ("F*u*c*k"), and so may a digit. */
const SEPARATORS = [new RegExp(`[^\\p{L}${SIGNS}]+`, "gu"), /[^\p{L}\d]+/gu, /\P{L}+/gu];

/** "f u c k town" becomes "fuck town". */
export function withInitialsJoined(words: string): string {
  return words.replace(/(?<=(?:^| )\S) (?=\S(?: |$))/g, "");
}

/** "f.ck" and "sh-t" become "f_ck" and "sh_t". Initials, such as "f.g" or "t.t.s", have no letter blanked out. */
function withBlanksMarked(name: string): string {
  return name.replace(/(?<!\S)(\p{L}+)[.\-?](\p{L}+)(?!\S)/gu, (word, before: string, after: string) =>
    before.length + after.length > 2 ? `${before}_${after}` : word,
  );
}

function asLatin(name: string): string {
  return Array.from(plainLetters(name), latinLookAlike).join("");
}

function divisionOf(words: string): Division {
  const breaks = [0];
  let text = "";
  for (const word of words.split(" ")) {
    text += word;
    breaks.push(text.length);
  }
  return { text, breaks };
}

/** The ways in which a reader might divide a name into words. Most names have only one. */
export function divisionsOf(name: string): Division[] {
  const splitAtCapitals = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  const divisions = [...new Set([name, splitAtCapitals, withBlanksMarked(name)])]
    .map(asLatin)
    .flatMap((spelling) => SEPARATORS.map((separator) => spelling.replace(separator, " ").trim()))
    .flatMap((words) => [words, withInitialsJoined(words)]);
  return [...new Set(divisions)].map(divisionOf);
}
