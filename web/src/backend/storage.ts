/** Undefined where the browser forbids storage. The app then works until the page is closed. */
export function browserStorage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** Undefined if nothing is kept under the key, or if it is damaged. */
export function recall<T>(key: string, revive?: Parameters<JSON["parse"]>[1]): T | undefined {
  try {
    return JSON.parse(browserStorage()?.getItem(`roundkeeper-${key}`) ?? "", revive) as T;
  } catch {
    return undefined;
  }
}

/** Undefined removes the key. All that is kept this way is a convenience, so a full storage is no fault. */
export function keep(key: string, value: unknown): void {
  try {
    if (value === undefined) browserStorage()?.removeItem(`roundkeeper-${key}`);
    else browserStorage()?.setItem(`roundkeeper-${key}`, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}
