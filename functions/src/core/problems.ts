import { closest, distance } from "fastest-levenshtein";
import type { z } from "zod";

/** One thing wrong with some data: where, and a sentence with the value and the cause. */
export interface Problem {
  readonly path: readonly (string | number)[];
  readonly message: string;
}

export type Checked<T> = { ok: true; value: T } | { ok: false; problems: Problem[] };

/** A value as it should appear inside a message: quoted and short. */
export function show(value: unknown): string {
  if (value === undefined) return "nothing";
  const text = typeof value === "number" ? String(value) : JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 59).replace(/\p{Cs}$/u, "")}…` : text;
}

/** ` (did you mean "rating"?)`, or nothing when no known word is close. */
export function suggestion(word: string, known: readonly string[]): string {
  if (known.length === 0 || word.length > 100) return "";
  const lower = known.map((other) => other.toLowerCase());
  const best = closest(word.toLowerCase(), lower);
  const near = distance(word.toLowerCase(), best) <= Math.max(1, Math.floor(word.length / 4));
  return near ? ` (did you mean ${show(known[lower.indexOf(best)])}?)` : "";
}

/** `tables[0].rounds[2].dice` */
export function placeOf(path: Problem["path"]): string {
  return path.map((key, i) => (typeof key === "number" ? `[${key}]` : i === 0 ? key : `.${key}`)).join("");
}

export function describeProblem({ path, message }: Problem): string {
  return path.length === 0 ? message : `${placeOf(path)}: ${message}`;
}

const KINDS: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
};
const UNITS: Record<string, string> = { string: " characters", array: " items" };

/** Separates the messages of one `unrecognized_keys` issue, which becomes a problem for each key. */
const NEXT_KEY = "\n";

const plainWords: z.core.$ZodErrorMap = (issue) => {
  const value = show(issue.input);
  const oneOf = (values: readonly unknown[]): string => values.map(show).join(", ");
  switch (issue.code) {
    case "invalid_type": {
      const kind = KINDS[issue.expected] ?? issue.expected;
      return issue.input === undefined ? `is missing; it must be ${kind}` : `${value} is not ${kind}`;
    }
    case "too_small":
    case "too_big": {
      const [words, bound] =
        issue.code === "too_small"
          ? [issue.inclusive === false ? "more than" : "at least", issue.minimum]
          : [issue.inclusive === false ? "less than" : "at most", issue.maximum];
      const unit = UNITS[issue.origin];
      const size = Array.isArray(issue.input) ? `a list of ${issue.input.length}` : value;
      return `${size} must ${unit ? "have" : "be"} ${words} ${bound}${unit ?? ""}`;
    }
    case "invalid_value":
      return issue.input === undefined
        ? `is missing; it must be one of ${oneOf(issue.values)}`
        : `${value} is not one of ${oneOf(issue.values)}`;
    case "invalid_format":
      return `${value} does not have the form ${issue.pattern ?? issue.format}`;
    case "unrecognized_keys": {
      const known = Object.keys((issue.inst as Partial<z.ZodObject> | undefined)?.shape ?? {});
      return issue.keys.map((key) => `unknown field ${show(key)}${suggestion(key, known)}`).join(NEXT_KEY);
    }
    default:
      return `${value} is not a form that is allowed here`;
  }
};

/** Parses data from outside, and lists all of its problems in plain words. */
export function check<T>(schema: z.ZodType<T>, data: unknown): Checked<T> {
  // Options cost zod as much as a small parse does, so only data that has failed is parsed with them.
  const first = schema.safeParse(data);
  const parsed = first.success ? first : schema.safeParse(data, { error: plainWords });
  if (parsed.success) return { ok: true, value: parsed.data };
  const problems = parsed.error.issues.flatMap((issue): Problem[] => {
    const path = issue.path.map((key) => (typeof key === "number" ? key : String(key)));
    if (issue.code !== "unrecognized_keys") return [{ path, message: issue.message }];
    const messages = issue.message.split(NEXT_KEY);
    return issue.keys.map((key, i) => ({ path: [...path, key.slice(0, 60)], message: messages[i] ?? "" }));
  });
  return { ok: false, problems };
}
