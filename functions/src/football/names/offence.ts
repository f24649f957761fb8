import { latinLookAlike, plainLetters } from "./letters.js";
import { COMPANIONS, TERMS_ANYWHERE, TERMS_IN_OTHER_SCRIPTS } from "./offensiveTerms.js";

/** What gets written for a letter to slip a word past a filter. */
const DISGUISES: Record<string, string> = {
  a: "4@*",
  b: "8",
  c: "¢*",
  e: "3€*",
  g: "96",
  i: "1!|*",
  l: "1|",
  o: "0*",
  s: "5$",
  t: "7+",
  u: "v*",
  z: "2",
};

/** An l for an i would turn Nazilli into a term, so only terms that are unmistakable allow these. */
const WIDER_DISGUISES: Record<string, string> = { ...DISGUISES, i: "1!|*ly", l: "1|i", u: "v*@40y" };

const SIGNS = "\\d@*¢€!|$+";
const SEPARATORS = new RegExp(`[^\\p{L}${SIGNS}]+`, "u");

/** Any of the terms, with each letter disguised or repeated. A double letter stays double: Niger is no slur. */
function anyOf(terms: readonly string[], disguises: Record<string, string>): string {
  const stretched = (run: string, letter: string): string =>
    `[${letter}${disguises[letter] ?? ""}]{${run.length},}`;
  return terms.map((term) => term.replace(/(.)\1*/g, stretched)).join("|");
}

const UNMISTAKABLE = anyOf(TERMS_ANYWHERE, WIDER_DISGUISES);
const INSIDE_A_WORD = new RegExp(`(${UNMISTAKABLE})`);

/** Matches a word that is one of the terms, with nothing around it but companions, a plural, digits and signs. */
function wholeWord(terms: readonly string[]): RegExp {
  const around = `(?:(?:${[...COMPANIONS, ...terms].join("|")})s?){0,3}`;
  const term = `${anyOf(terms, DISGUISES)}|(?:${UNMISTAKABLE})(?:ers?|ing|ed)?`;
  return new RegExp(`^[${SIGNS}]*?${around}(${term})[sz]?${around}[${SIGNS}]*$`);
}

/** Digits and signs alone spell nothing: 455 is a number. */
function spells(pattern: RegExp, word: string): boolean {
  return /[a-z]/.test(pattern.exec(word)?.[1] ?? "");
}

function wordsOf(text: string, separators: RegExp): string[] {
  const latin = Array.from(plainLetters(text), latinLookAlike).join("");
  return latin.split(separators).filter((word) => word !== "");
}

/** "f u c k town" has the words "fuck" and "town". */
function withInitialsJoined(words: readonly string[]): string[] {
  return words
    .join(" ")
    .replace(/(?<=(?:^| )\S) (?=\S(?: |$))/g, "")
    .split(" ");
}

/** Every stretch of two or more neighbouring words, joined up. */
function stretchesOf(words: readonly string[]): string[] {
  return words.flatMap((_, first) =>
    words.slice(first + 1).map((_, more) => words.slice(first, first + more + 2).join("")),
  );
}

/** A capital may start a new word, and a sign may part two words or stand for a letter. */
function readingsOf(name: string): string[][] {
  const readings = [
    wordsOf(name, SEPARATORS),
    wordsOf(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "), SEPARATORS),
    wordsOf(name, /[^\p{L}\d]+/u),
    wordsOf(name, /\P{L}+/u),
  ];
  return [...new Map(readings.map((words) => [words.join(" "), words])).values()];
}

/** Shorter terms turn up by chance across neighbouring words and initials, as in A.S.S.E. */
const SHORTEST_SPLIT_TERM = 4;

const OTHER_SCRIPTS = TERMS_IN_OTHER_SCRIPTS.map(plainLetters);

/** A number that stands for two neo-Nazi slogans. */
const HATE_NUMBER = /(?<!\d)14\W?88(?!\d)/;

/** Makes a test for names that holds a term: one of these as a word, or an unmistakable one anywhere. */
export function offenceDetector(termsAsWords: readonly string[]): (name: string) => boolean {
  const asWord = wholeWord(termsAsWords);
  const acrossWords = wholeWord(termsAsWords.filter((term) => term.length >= SHORTEST_SPLIT_TERM));
  const offends = (words: readonly string[]): boolean =>
    withInitialsJoined(words).some((word) => spells(INSIDE_A_WORD, word) || spells(asWord, word)) ||
    stretchesOf(words).some((stretch) => spells(acrossWords, stretch));

  return (name) => {
    const plain = plainLetters(name);
    const unspaced = plain.replace(/[\s\p{P}]/gu, "");
    if (HATE_NUMBER.test(plain) || OTHER_SCRIPTS.some((term) => unspaced.includes(term))) return true;
    return readingsOf(name).some(offends);
  };
}
