import { plainLetters } from "../names/letters.js";

const SHORTEST = 2;
const LONGEST = 8;

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** What an app can do to typed text without a table of letters. It leaves ø and ł as they are. */
const withoutAccents = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Firestore has no search in text, so a document lists how each word of its name begins: "ki", "kie", "kier"... */
export function searchTermsOf(name: string): string[] {
  const spellings = /^[ -~]*$/.test(name) ? [name.toLowerCase()] : [withoutAccents(name), plainLetters(name)];
  const terms = new Set<string>();
  for (const word of spellings.flatMap(wordsOf)) {
    const letters = Array.from(word).slice(0, LONGEST);
    for (let end = Math.min(SHORTEST, letters.length); end <= letters.length; end++)
      terms.add(letters.slice(0, end).join(""));
  }
  return [...terms];
}
