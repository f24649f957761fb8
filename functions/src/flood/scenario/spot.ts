import { show, suggestion, type Problem } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";

const LONGEST_LIST = FLOOD_LIMITS.tablesPerFile;

/**
 * A place in data that may not fit its schema. Cross-checks read through it and skip what is malformed, so
 * that one misspelt field does not hide a file's other problems.
 */
export class Spot {
  constructor(
    readonly value: unknown,
    readonly path: Problem["path"] = [],
  ) {}

  at(key: string): Spot {
    const { value } = this;
    const holdsKey = typeof value === "object" && value !== null && Object.hasOwn(value, key);
    return new Spot(holdsKey ? (value as Record<string, unknown>)[key] : undefined, [...this.path, key]);
  }

  /** None for a list that is past every limit: its schema refuses it, and comparing its items would take long. */
  get items(): Spot[] {
    if (!Array.isArray(this.value) || this.value.length > LONGEST_LIST) return [];
    return this.value.map((item, i) => new Spot(item, [...this.path, i]));
  }

  get text(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  get number(): number | undefined {
    return typeof this.value === "number" ? this.value : undefined;
  }

  /** One field of each item of this list. */
  each(key: string): Spot[] {
    return this.items.map((item) => item.at(key));
  }

  problem(message: string): Problem {
    return { path: this.path, message };
  }
}

/** A problem for each text that an earlier spot holds too. `cause` follows the value in the message. */
export function repeats(spots: readonly Spot[], cause: string): Problem[] {
  const seen = new Set<string>();
  return spots.flatMap((spot) => {
    if (spot.text === undefined) return [];
    if (seen.has(spot.text)) return [spot.problem(`${show(spot.text)} ${cause}`)];
    seen.add(spot.text);
    return [];
  });
}

/** Looking for a near word is slow, and a file with more misses than this has a deeper fault than spelling. */
const SUGGESTIONS = 50;

/** A problem for each text that is not the `key` of an item of `list`. A list that is missing proves nothing. */
export function unknowns(spots: readonly Spot[], what: string, list: Spot, key: string): Problem[] {
  if (!Array.isArray(list.value) || list.value.length > LONGEST_LIST || spots.length === 0) return [];
  const known = new Set(list.each(key).flatMap(({ text }) => text ?? []));
  const misses = spots.filter(({ text }) => text !== undefined && !known.has(text));
  return misses.map((spot, i) => {
    const hint = i < SUGGESTIONS ? suggestion(spot.text ?? "", [...known]) : "";
    return spot.problem(`unknown ${what} ${show(spot.text)}${hint}`);
  });
}
