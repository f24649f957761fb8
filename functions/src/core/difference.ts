export interface Difference {
  readonly path: readonly (string | number)[];
  readonly left: unknown;
  readonly right: unknown;
}

const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !(value instanceof Date);

/** The first place where two stored values differ. Key order does not count, nor does a key set to undefined. */
export function firstDifference(left: unknown, right: unknown): Difference | undefined {
  if (left === right) return undefined;
  if (left instanceof Date && right instanceof Date && left.getTime() === right.getTime()) return undefined;
  if (!isContainer(left) || !isContainer(right) || Array.isArray(left) !== Array.isArray(right)) {
    return { path: [], left, right };
  }
  const onlyRight = Object.keys(right).filter((key) => !Object.hasOwn(left, key));
  for (const key of [...Object.keys(left), ...onlyRight]) {
    const inner = firstDifference(left[key], right[key]);
    if (inner) return { ...inner, path: [Array.isArray(left) ? Number(key) : key, ...inner.path] };
  }
  return undefined;
}

export function isSame(left: unknown, right: unknown): boolean {
  return firstDifference(left, right) === undefined;
}
