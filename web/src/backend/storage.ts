/** Undefined where the browser forbids storage. The app then works until the page is closed. */
export function browserStorage(): Storage | undefined {
  try {
    localStorage.setItem("roundkeeper-check", "");
    localStorage.removeItem("roundkeeper-check");
    return localStorage;
  } catch {
    return undefined;
  }
}
