import { show, suggestion, type Problem } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";

const LONGEST_LIST = FLOOD_LIMITS.tablesPerFile;

/**
 * A value, with its place, in data that may not fit its schema. Cross-checks read through it and skip what is malformed, so
 * that one misspelt field does not hide a file's other problems.
 */
export class RawValue {
  constructor(
    readonly value: unknown,
    readonly path: Problem["path"] = [],
  ) {}

  at(key: string): RawValue {
    const { value } = this;
    const holdsKey = typeof value === "object" && value !== null && Object.hasOwn(value, key);
    return new RawValue(holdsKey ? (value as Record<string, unknown>)[key] : undefined, [...this.path, key]);
  }

  /** None for a list that is past every limit: its schema refuses it, and comparing its items would take long. */
  get items(): RawValue[] {
    if (!Array.isArray(this.value) || this.value.length > LONGEST_LIST) return [];
    return this.value.map((item, i) => new RawValue(item, [...this.path, i]));
  }

  get text(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  get number(): number | undefined {
    return typeof this.value === "number" ? this.value : undefined;
  }

  /** One field of each item of this list. */
  each(key: string): RawValue[] {
    return this.items.map((item) => item.at(key));
  }

  problem(message: string): Problem {
    return { path: this.path, message };
  }
}

/** A problem for each text that an earlier value holds too. `cause` follows the value in the message. */
export function repeats(values: readonly RawValue[], cause: string): Problem[] {
  const seen = new Set<string>();
  return values.flatMap((raw) => {
    if (raw.text === undefined) return [];
    if (seen.has(raw.text)) return [raw.problem(`${show(raw.text)} ${cause}`)];
    seen.add(raw.text);
    return [];
  });
}

/** Looking for a near word is slow, and a file with more misses than this has a deeper fault than spelling. */
const SUGGESTIONS = 50;

/** A problem for each text that is not the `key` of an item of `list`. A list that is missing proves nothing. */
export function unknowns(values: readonly RawValue[], what: string, list: RawValue, key: string): Problem[] {
  if (!Array.isArray(list.value) || list.value.length > LONGEST_LIST || values.length === 0) return [];
  const known = new Set(list.each(key).flatMap(({ text }) => text ?? []));
  const misses = values.filter(({ text }) => text !== undefined && !known.has(text));
  return misses.map((raw, i) => {
    const hint = i < SUGGESTIONS ? suggestion(raw.text ?? "", [...known]) : "";
    return raw.problem(`unknown ${what} ${show(raw.text)}${hint}`);
  });
}
