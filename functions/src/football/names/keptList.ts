import { englishDataset, RegExpMatcher, resolveLeetSpeakTransformer } from "obscenity";
import { TERMS_ON_THEIR_OWN } from "./offensiveTerms.js";

/** Names of real places and people, such as Åbo. */
const INNOCENT = ["abo", "hooker", "scat", ...TERMS_ON_THEIR_OWN];
/** The list takes the Vietnamese name Bích for a misspelling. */
const INNOCENT_SPELLING = "bich";
/** "FK" begins the name of a hundred real clubs. */
const SHORTEST = 3;

let matcher: RegExpMatcher | undefined;

/** Whether a word, without its accents, is on the list that the obscenity library keeps. A part of one is not enough. */
export function isListed(word: string): boolean {
  if (word === INNOCENT_SPELLING) return false;
  matcher ??= new RegExpMatcher({
    ...englishDataset.build(),
    blacklistMatcherTransformers: [resolveLeetSpeakTransformer()],
  });
  return matcher.getAllMatches(word).some((match) => {
    const term = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? "";
    const isWhole = match.startIndex === 0 && /^s?$/.test(word.slice(match.endIndex + 1));
    return isWhole && match.matchLength >= SHORTEST && /\p{L}/u.test(word) && !INNOCENT.includes(term);
  });
}
