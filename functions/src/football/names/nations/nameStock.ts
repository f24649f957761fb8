/**
 * What one nation's names are made from. The lists were written by a language model: common men's names, and
 * syllables for invented towns.
 */
export interface NameStock {
  readonly firstNames: readonly string[];
  readonly surnames: readonly string[];
  /** Any start goes with any ending. An ending with a capital is a word of its own. */
  readonly townStarts: readonly string[];
  readonly townEndings: readonly string[];
  /** In both kinds of form, # stands for a town. */
  readonly clubForms: readonly string[];
  readonly stadiumForms: readonly string[];
}

/** Keeps long lists of names to a few lines. */
export function list(commaSeparated: string): string[] {
  return commaSeparated.trim().split(/,\s+/);
}
