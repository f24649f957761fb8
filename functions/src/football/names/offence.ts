import {
  divisionsOf,
  finderOf,
  SIGNS,
  withInitialsJoined,
  type Division,
  type Found,
  type TermFinder,
} from "./disguises.js";
import { isListed } from "./keptList.js";
import { plainLetters } from "./letters.js";
import {
  GLUED_AFTER,
  GLUED_BEFORE,
  MISSPELLINGS,
  TERMS_ANYWHERE,
  TERMS_AS_WORDS,
  TERMS_DESPITE_ACCENTS,
  TERMS_IN_OTHER_SCRIPTS,
  TERMS_ON_THEIR_OWN,
  WORDS_IN_OTHER_SCRIPTS,
} from "./offensiveTerms.js";

const findAnywhere = finderOf(TERMS_ANYWHERE);
const findWords = finderOf(TERMS_AS_WORDS);
const findAmbiguous = finderOf(TERMS_ON_THEIR_OWN);

const ALL_TERMS = [...TERMS_ANYWHERE, ...TERMS_AS_WORDS, ...TERMS_ON_THEIR_OWN];
const findBefore = finderOf([...GLUED_BEFORE, ...ALL_TERMS]);
const findAfter = finderOf([...GLUED_AFTER, ...ALL_TERMS, "s", "z"]);
const findCompany = finderOf([...GLUED_BEFORE, ...GLUED_AFTER, ...ALL_TERMS, "s", "z", "the", "of"]);

/** Whether a text is nothing but the finder's words, digits and signs. */
function consistsOf(find: TermFinder, text: string): boolean {
  const finds = find(text);
  const reached = new Set([0]);
  for (let place = 0; place < text.length; place++) {
    if (!reached.has(place)) continue;
    if (SIGNS.includes(text.charAt(place))) reached.add(place + 1);
    for (const { start, end } of finds) if (start === place) reached.add(end);
  }
  return reached.has(text.length);
}

function isSplit({ breaks }: Division, { start, end }: Found): boolean {
  return breaks.some((place) => start < place && place < end);
}

/** Shorter terms turn up by chance across neighbouring words and initials, as in A.S.S.E. */
const SHORTEST_SPLIT_TERM = 4;

/**
 * Whether the term is a word, but for what people glue to an insult. One that is split over several words must fill
 * them, or Pen Island would be a term and "land".
 */
function standsAsWord(division: Division, found: Found): boolean {
  const { text, breaks } = division;
  const { term, start, end } = found;
  const wordStart = breaks.findLast((place) => place <= start);
  const wordEnd = breaks.find((place) => place >= end);
  const before = text.slice(wordStart, start);
  const after = text.slice(end, wordEnd);
  if (isSplit(division, found))
    return term.length >= SHORTEST_SPLIT_TERM && before === "" && /^s?$/.test(after);
  return consistsOf(findBefore, before) && consistsOf(findAfter, after);
}

/** Terms up to this long are what many innocent words become without their accents: JäPS play in Järvenpää. */
const LONGEST_CHANCE_TERM = 4;

const ACCENTED_LETTER = /[À-ÖØ-öø-ɏḀ-ỿ]/u;

/** The name as it is searched for each kind of term. Words with accents are hidden from the short ones. */
function spellingsOf(name: string): { spelling: string; counts: (term: string) => boolean }[] {
  const unaccented = name
    .normalize("NFC")
    .replace(/[\p{L}\p{M}]+/gu, (word) => (ACCENTED_LETTER.test(word) ? "word" : word));
  const isDistinct = (term: string): boolean =>
    term.length > LONGEST_CHANCE_TERM || TERMS_DESPITE_ACCENTS.includes(term);
  const everyTerm = { spelling: unaccented, counts: () => true };
  return unaccented === name ? [everyTerm] : [everyTerm, { spelling: name, counts: isDistinct }];
}

/** Whether the name, however it is divided into words, has a term that passes the test. */
function holds(name: string, find: TermFinder, test: (division: Division, found: Found) => boolean): boolean {
  return spellingsOf(name).some(({ spelling, counts }) =>
    divisionsOf(spelling).some((division) =>
      find(division.text).some((found) => counts(found.term) && test(division, found)),
    ),
  );
}

/** Three capitals are a club's initials: FCK play in Copenhagen. */
const INITIALS = /(?<!\p{L})\p{Lu}{3}(?!\p{L})/gu;

function hasMisspelling(name: string): boolean {
  return spellingsOf(name).some(({ spelling, counts }) =>
    plainLetters(spelling.replace(INITIALS, " "))
      .split(/\P{L}+/u)
      .map((word) => word.replace(/s$/, ""))
      .some((word) => MISSPELLINGS.includes(word) && counts(word)),
  );
}

const OTHER_TERMS = TERMS_IN_OTHER_SCRIPTS.map(plainLetters);
const OTHER_WORDS = WORDS_IN_OTHER_SCRIPTS.map(plainLetters);

/** A term counts inside a word, or from the start of one. The end of a word and the start of the next meet by chance. */
function offendsInOtherScript(name: string): boolean {
  const words = withInitialsJoined(plainLetters(name).replace(/[\s\p{P}]+/gu, " ")).split(" ");
  return words.some((word, index) => {
    const onward = words.slice(index).join("");
    return (
      OTHER_WORDS.includes(word) || OTHER_TERMS.some((term) => word.includes(term) || onward.startsWith(term))
    );
  });
}

/** A number that stands for two neo-Nazi slogans. */
const HATE_NUMBER = /(?<!\d)14\W?88(?!\d)/;

/** Short for "association" in the Romance languages, as in Ass. Sportiva Roma. */
const ASSOCIATION = /\bass\.(?= ?(?:d?e?sport|d[ei]port|calci|atl|cultur|recrea|dilettant))/gi;

export function isOffensive(typed: string): boolean {
  const name = typed.replace(ASSOCIATION, " ");
  return (
    HATE_NUMBER.test(plainLetters(name)) ||
    offendsInOtherScript(name) ||
    hasMisspelling(name) ||
    plainLetters(name.replace(INITIALS, " "))
      .split(/[^\p{L}\d]+/u)
      .some(isListed) ||
    holds(name, findAnywhere, (division, term) => !isSplit(division, term) || standsAsWord(division, term)) ||
    holds(name, findWords, standsAsWord)
  );
}

/** Whether a word that can be innocent has nothing beside it to make it so: "Cock FC", but not "Cock Bridge FC". */
export function isInnuendo(name: string): boolean {
  return holds(
    name,
    findAmbiguous,
    (division, term) => standsAsWord(division, term) && consistsOf(findCompany, division.text),
  );
}
