import { clubNameKey } from "./clubNameKey.js";
import { withoutInvisibles } from "./letters.js";
import { isInnuendo, isOffensive } from "./offence.js";

export type NameCheck = { ok: true } | { ok: false; reason: string };

export const LONGEST_NAME = 50;

/** Bounds the work of a check, and the key of a name whose characters each stand for many letters. */
const LONGEST_TEXT = 4 * LONGEST_NAME;

/** Control characters, halves of characters, and the overrides that show text backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202E\u2066-\u2069]/u;
const PILED_MARKS = /\p{M}{5}/u;

/** The name as it should be stored and shown: composed, with single spaces between words and none outside. */
export function tidyName(name: string): string {
  return name.normalize("NFC").replace(/\s+/g, " ").trim();
}

interface NameRules {
  readonly subject: string;
  readonly shortest: number;
  readonly offends: (name: string) => boolean;
}

/** What is wrong with a name, as the end of a sentence about it. It never repeats the name. */
function faultOf(name: unknown, { shortest, offends }: NameRules): string | undefined {
  if (typeof name !== "string") return "must be text";
  const lengthRule = `must have ${shortest} to ${LONGEST_NAME} characters`;
  if (name.trim().length > LONGEST_TEXT) return lengthRule;
  if (UNPRINTABLE.test(name.trim())) return "cannot have line breaks or control characters";
  const length = Array.from(tidyName(withoutInvisibles(name))).length;
  if (length < shortest || length > LONGEST_NAME) return `${lengthRule}, but this has ${length}`;
  if (name.normalize("NFKD").length > LONGEST_TEXT) return lengthRule;
  if (PILED_MARKS.test(withoutInvisibles(name))) return "cannot pile accents on one letter";
  if (clubNameKey(name) === "") return "must have a letter or a digit";
  return offends(name) ? "cannot have offensive words or refer to hate figures" : undefined;
}

function checkName(name: string, rules: NameRules): NameCheck {
  const fault = faultOf(name, rules);
  return fault === undefined ? { ok: true } : { ok: false, reason: `${rules.subject} ${fault}.` };
}

const CLUB: NameRules = {
  subject: "A club's name",
  shortest: 3,
  offends: (name) => isOffensive(name) || isInnuendo(name),
};

const PERSON: NameRules = {
  subject: "A person's name",
  shortest: 2,
  offends: isOffensive,
};

/** Whether a club may have this name. Whether it is still free is settled at founding, by its `clubNameKey`. */
export function checkClubName(name: string): NameCheck {
  return checkName(name, CLUB);
}

/** Whether a manager may have this name. */
export function checkPersonName(name: string): NameCheck {
  return checkName(name, PERSON);
}
