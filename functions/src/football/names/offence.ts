import { plainLetters } from "./letters.js";
import {
  GLUED_AFTER,
  GLUED_BEFORE,
  MISSPELLINGS,
  TERMS_ANYWHERE,
  TERMS_AS_WORDS,
  TERMS_ON_THEIR_OWN,
} from "./offensiveTerms.js";
import { offendsInOtherScript } from "./otherScripts.js";
import { readingsOf, type Reading } from "./readings.js";
import { SIGNS, spotterOf, type Sighting, type Spotter } from "./termSpotter.js";

const spotAnywhere = spotterOf(TERMS_ANYWHERE);
const spotWords = spotterOf(TERMS_AS_WORDS);
const spotAmbiguous = spotterOf(TERMS_ON_THEIR_OWN);

const ALL_TERMS = [...TERMS_ANYWHERE, ...TERMS_AS_WORDS, ...TERMS_ON_THEIR_OWN];
const spotBefore = spotterOf([...GLUED_BEFORE, ...ALL_TERMS]);
const spotAfter = spotterOf([...GLUED_AFTER, ...ALL_TERMS, "s", "z"]);
const spotCompany = spotterOf([...GLUED_BEFORE, ...GLUED_AFTER, ...ALL_TERMS, "s", "z", "the", "of"]);

/** Whether a text is nothing but the spotter's words, digits and signs. */
function consistsOf(spot: Spotter, text: string): boolean {
  const sightings = spot(text);
  const reached = new Set([0]);
  for (let place = 0; place < text.length; place++) {
    if (!reached.has(place)) continue;
    if (SIGNS.includes(text.charAt(place))) reached.add(place + 1);
    for (const { start, end } of sightings) if (start === place) reached.add(end);
  }
  return reached.has(text.length);
}

function isSplit({ breaks }: Reading, { start, end }: Sighting): boolean {
  return breaks.some((place) => start < place && place < end);
}

/** Shorter terms turn up by chance across neighbouring words and initials, as in A.S.S.E. */
const SHORTEST_SPLIT_TERM = 4;

/**
 * Whether the term is a word, but for what people glue to an insult. One that is split over several words must fill
 * them, or Pen Island would be a term and "land".
 */
function standsAsWord(reading: Reading, sighting: Sighting): boolean {
  const { text, breaks } = reading;
  const { term, start, end } = sighting;
  const wordStart = breaks.findLast((place) => place <= start);
  const wordEnd = breaks.find((place) => place >= end);
  const before = text.slice(wordStart, start);
  const after = text.slice(end, wordEnd);
  if (isSplit(reading, sighting))
    return term.length >= SHORTEST_SPLIT_TERM && before === "" && /^s?$/.test(after);
  return consistsOf(spotBefore, before) && consistsOf(spotAfter, after);
}

/** Whether any reading of the name has a term that passes the test. */
function holds(
  name: string,
  spot: Spotter,
  test: (reading: Reading, sighting: Sighting) => boolean,
): boolean {
  return readingsOf(name).some((reading) => spot(reading.text).some((sighting) => test(reading, sighting)));
}

/** Three capitals are a club's initials: FCK play in Copenhagen. */
const INITIALS = /(?<!\p{L})\p{Lu}{3}(?!\p{L})/gu;

function hasMisspelling(name: string): boolean {
  const words = plainLetters(name.replace(INITIALS, " ")).split(/\P{L}+/u);
  return words.some((word) => MISSPELLINGS.includes(word.replace(/s$/, "")));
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
    holds(name, spotAnywhere, (reading, term) => !isSplit(reading, term) || standsAsWord(reading, term)) ||
    holds(name, spotWords, standsAsWord)
  );
}

/** Whether a word that can be innocent has nothing beside it to make it so: "Cock FC", but not "Cock Bridge FC". */
export function isInnuendo(name: string): boolean {
  return holds(
    name,
    spotAmbiguous,
    (reading, term) => standsAsWord(reading, term) && consistsOf(spotCompany, reading.text),
  );
}
