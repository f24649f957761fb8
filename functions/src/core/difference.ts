export interface Difference {
  readonly path: readonly (string | number)[];
  readonly left: unknown;
  readonly right: unknown;
}

const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !(value instanceof Date);

/** Whether two stored values are equal. Key order does not count, nor does a key set to undefined. */
export function isSame(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (!isContainer(left) || !isContainer(right)) {
    return left instanceof Date && right instanceof Date && left.getTime() === right.getTime();
  }
  if (Array.isArray(left) || Array.isArray(right)) {
    if (!Array.isArray(left) || !Array.isArray(right)) return false;
    return left.length === right.length && left.every((item, i) => isSame(item, right[i]));
  }
  // Each commit compares every view, so this builds no lists of keys.
  for (const key in left) if (!isSame(left[key], right[key])) return false;
  for (const key in right) if (right[key] !== undefined && !Object.hasOwn(left, key)) return false;
  return true;
}

/** The first place where two stored values are not the same. */
export function firstDifference(left: unknown, right: unknown): Difference | undefined {
  if (isSame(left, right)) return undefined;
  if (isContainer(left) && isContainer(right) && Array.isArray(left) === Array.isArray(right)) {
    for (const key of new Set([...Object.keys(left), ...Object.keys(right)])) {
      const inner = firstDifference(left[key], right[key]);
      if (inner) return { ...inner, path: [Array.isArray(left) ? Number(key) : key, ...inner.path] };
    }
  }
  return { path: [], left, right };
}
