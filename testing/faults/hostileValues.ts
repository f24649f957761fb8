import { LIMITS, type Random } from "../../functions/src/core/index.js";

const nested = (depth: number): unknown => (depth === 0 ? 1 : { in: nested(depth - 1) });

const NUMBERS = [-1, 0, -0, 0.5, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e308, NaN, Infinity];

/** Names that objects inherit, ids that Firestore reserves, and text that is awkward in a path or a file. */
const TEXTS = [
  ...["__proto__", "constructor", "toString", "__x__", "", " ", ".", "..", "a/b", "a_b", "@server"],
  ...["\u0000", "\u202e", "😀".repeat(40), "=1+1", "x".repeat(2000)],
];

const OTHERS = [
  ...[
    null,
    true,
    [],
    {},
    [null],
    { constructor: 1 },
    new Date(0),
    new Uint8Array(8),
    nested(LIMITS.payloadDepth + 1),
  ],
  "x".repeat(LIMITS.payloadBytes),
  // Nearly a whole document, which leaves no room for a receipt.
  "x".repeat(1_048_200),
];

/** Mostly of the same type as the true value, since those get past a schema and reach the rules. */
function hostileValue(inPlaceOf: unknown, random: Random): unknown {
  const sameType = typeof inPlaceOf === "number" ? NUMBERS : typeof inPlaceOf === "string" ? TEXTS : OTHERS;
  const values = random.chance(0.7) ? sameType : [...NUMBERS, ...TEXTS, ...OTHERS];
  return values[random.int(0, values.length - 1)];
}

/** A copy of a payload in which one value, at any depth, is hostile. */
export function withHostileValue(value: unknown, random: Random): unknown {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (entries.length === 0 || random.chance(0.1)) return hostileValue(value, random);
  const [key, item] = random.pick<[string, unknown]>(entries);
  const changed = withHostileValue(item, random);
  return Array.isArray(value) ? value.with(Number(key), changed) : { ...(value as object), [key]: changed };
}
