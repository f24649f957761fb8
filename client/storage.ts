/** `localStorage` and React Native's `AsyncStorage` both fit. */
export interface OutboxStorage {
  getItem(key: string): string | null | Promise<string | null>;
  setItem(key: string, value: string): void | Promise<void>;
}

// Storage that is full or forbidden must not keep a phone from playing. What it lacks then lasts as long as the app runs.

export async function readItem(storage: OutboxStorage | undefined, key: string): Promise<string | null> {
  try {
    return (await storage?.getItem(key)) ?? null;
  } catch {
    return null;
  }
}

/** Whether it was stored. */
export async function writeItem(
  storage: OutboxStorage | undefined,
  key: string,
  value: string,
): Promise<boolean> {
  try {
    await storage?.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
