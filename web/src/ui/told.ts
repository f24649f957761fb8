// The server and the checks of a scenario write English, and what they wrote is stored. To tell it in another language,
// it is matched against the sentences that they can write, which are keys in the catalogue like any other text.
import escapeStringRegexp from "escape-string-regexp";
import { intl, language, number } from "./text.js";

interface Phrase {
  readonly english: string;
  readonly pattern: RegExp;
}

const phrases: Phrase[] = [];

/** Makes sentences known to `told`. They must be literals, so that they can be collected for translation. */
export function knowPhrases(...sentences: string[]): void {
  for (const english of sentences) {
    const source = english
      .split(/\{(\w+)\}/)
      .map((part, index) => (index % 2 === 0 ? escapeStringRegexp(part) : `(?<${part}>.+?)`));
    // A whole sentence may have another after it.
    phrases.push({
      english,
      pattern: new RegExp(`^${source.join("")}${english.endsWith(".") ? "(?= |$)" : "(?<!\\.)$"}`, "s"),
    });
  }
}

const fixedLength = ({ english }: Phrase): number => english.replace(/\{\w+\}/g, "").length;

/** A value is a name, which stays as it is, or an amount, or a word that is a phrase of its own. */
function toldValue(name: string, value: string): string {
  if (name.endsWith("Phrase")) return told(value);
  return value.replace(/(?<=^|£)\d{1,3}(,\d{3})+\b/g, (digits) => number(Number(digits.replaceAll(",", ""))));
}

/** The text in the user's language, as far as its sentences are known. */
export function told(text: string | null): string {
  if (!text || language === "en") return text ?? "";
  const [first] = phrases
    .flatMap((phrase) => {
      const match = phrase.pattern.exec(text);
      return match ? { phrase, length: match[0].length, values: match.groups ?? {} } : [];
    })
    .sort((a, b) => a.length - b.length || fixedLength(b.phrase) - fixedLength(a.phrase));
  if (!first) return text;
  const { phrase, length, values } = first;
  const worded = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, toldValue(name, value)]),
  );
  const sentence = intl.formatMessage({ id: phrase.english, defaultMessage: phrase.english }, worded, {
    ignoreTag: true,
  });
  return `${sentence} ${told(text.slice(length + 1))}`.trim();
}
