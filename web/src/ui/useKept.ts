import { useState, type SetStateAction } from "react";

/** The tab's own storage, which outlives a reload and goes when the tab is closed. A browser may forbid it. */
function inTab<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

/**
 * State that survives a reload, a change of language and Back. Without a key it is ordinary state.
 * @param key Names the game and the round too, so that nothing turns up where it was not typed.
 */
export function useKept<T>(key: string | undefined, initial: T): [T, (next: SetStateAction<T>) => void] {
  const name = `roundkeeper-typed:${key}`;
  const read = (): T => (key && inTab((storage) => JSON.parse(storage.getItem(name) ?? "") as T)) || initial;
  const [state, setState] = useState(() => ({ key, value: read() }));
  if (state.key !== key) setState({ key, value: read() });
  function set(next: SetStateAction<T>): void {
    const after = (value: T): T => (next instanceof Function ? next(value) : next);
    // Stored at once, since the form may be gone by the time that its move has counted.
    if (key) inTab((storage) => storage.setItem(name, JSON.stringify(after(read()))));
    setState(({ value }) => ({ key, value: after(value) }));
  }
  return [state.value, set];
}
