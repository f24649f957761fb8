import { plainLetters } from "./letters.js";
import { TERMS_IN_OTHER_SCRIPTS, WORDS_IN_OTHER_SCRIPTS } from "./offensiveTerms.js";
import { withInitialsJoined } from "./readings.js";

const TERMS = TERMS_IN_OTHER_SCRIPTS.map(plainLetters);
const WORDS = WORDS_IN_OTHER_SCRIPTS.map(plainLetters);

/** A term counts inside a word, or from the start of one. The end of a word and the start of the next meet by chance. */
export function offendsInOtherScript(name: string): boolean {
  const words = withInitialsJoined(plainLetters(name).replace(/[\s\p{P}]+/gu, " ")).split(" ");
  return words.some((word, index) => {
    const onward = words.slice(index).join("");
    return WORDS.includes(word) || TERMS.some((term) => word.includes(term) || onward.startsWith(term));
  });
}
