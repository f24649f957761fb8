/** What is left of a name without its letter case, spaces and punctuation: "Round income" is `roundIncome`. */
export function looseName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** The known word that was meant: the same one, or else the only one that is spelt the same loosely. */
export function wordMeant(word: string, known: readonly string[]): string | undefined {
  if (known.includes(word)) return word;
  const loose = looseName(word);
  const alike = known.filter((other) => looseName(other) === loose);
  // In a number, punctuation matters: 1.0 is not 10.
  return /\D/.test(loose) && alike.length === 1 ? alike[0] : undefined;
}
