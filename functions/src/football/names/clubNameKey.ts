import { latinLookAlike, plainLetters } from "./letters.js";

/**
 * Two names are the same name if their keys are equal. A key has only letters, marks and digits, so that of any
 * name that `checkClubName` accepts is a valid document id. Keys are stored: a change here needs a migration.
 */
export function clubNameKey(name: string): string {
  // These signs would otherwise be spelt out as letters.
  const key = plainLetters(name.replace(/[™℠]/g, "")).replace(/[^\p{L}\p{M}\p{N}]/gu, "");
  // "Аrsenal" with a Cyrillic А is Arsenal. A name that is really in another script is left as it is.
  const asLatin = Array.from(key, latinLookAlike).join("");
  return /[a-z]/.test(key) && /^[a-z\d]+$/.test(asLatin) ? asLatin : key;
}
