import anyAscii from "any-ascii";

/** Pairs of a Cyrillic or Greek letter and the Latin one that it, or its capital, looks like. */
const LOOK_ALIKES = new Map(
  "аa вb сc ԁd еe һh нh іi јj кk ӏl мm оo рp ԛq ѕs тt уy ԝw хx αa βb εe ζz ηh ιi κk μm νn οo ρp τt υy χx"
    .split(" ")
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

export function latinLookAlike(letter: string): string {
  return LOOK_ALIKES.get(letter) ?? letter;
}

export function withoutInvisibles(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
}

/**
 * Lower case, with compatibility forms (Ｆ, ﬁ, 𝐅) as plain letters and Latin ones as ASCII. Marks are dropped
 * where they are accents, and kept in the scripts where they make another letter (й, ガ, कि).
 */
export function plainLetters(text: string): string {
  return withoutInvisibles(text.normalize("NFKD"))
    .replace(/[\u{1F150}-\u{1F189}\u{1F1E6}-\u{1F1FF}]/gu, (letter) => anyAscii(letter)) // Letters in black circles and boxes
    .replace(/[\u02B0-\u02FF\u0640]/g, "") // Apostrophes that count as letters, and the Arabic stretching line
    .toUpperCase() // Going through capitals unites ς with σ, and ı with i
    .toLowerCase()
    .replaceAll("ς", "σ")
    .replace(/(?<=^|[\p{Script=Latin}\p{Script=Greek}]|[^\p{L}\p{M}])\p{M}+/gu, "")
    .replace(/(?![a-z])\p{Script=Latin}/gu, (letter) => anyAscii(letter).toLowerCase())
    .normalize("NFC");
}
