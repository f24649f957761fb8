import { latinLookAlike, plainLetters } from "./letters.js";
import { SIGNS } from "./termSpotter.js";

/** A name's words run together, and the places in that text where one word gives way to the next. */
export interface Reading {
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

function readingOf(words: string): Reading {
  const breaks = [0];
  let text = "";
  for (const word of words.split(" ")) {
    text += word;
    breaks.push(text.length);
  }
  return { text, breaks };
}

/** The ways in which a reader might divide a name into words. Most names have only one. */
export function readingsOf(name: string): Reading[] {
  const splitAtCapitals = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  const divisions = [...new Set([name, splitAtCapitals, withBlanksMarked(name)])]
    .map(asLatin)
    .flatMap((spelling) => SEPARATORS.map((separator) => spelling.replace(separator, " ").trim()))
    .flatMap((words) => [words, withInitialsJoined(words)]);
  return [...new Set(divisions)].map(readingOf);
}
