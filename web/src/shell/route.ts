import { useSyncExternalStore } from "react";

function watchHash(changed: () => void): () => void {
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** "#/flood/abc/budget?x=1" gives ["flood", "abc", "budget"]. */
export function useRoute(): string[] {
  const hash = useSyncExternalStore(watchHash, () => location.hash);
  return hash
    .replace(/^#|[?&].*/g, "")
    .split("/")
    .filter(Boolean)
    .map(decoded);
}

export function link(...segments: string[]): string {
  return `#/${segments.map(encodeURIComponent).join("/")}`;
}

export function goTo(...segments: string[]): void {
  location.assign(link(...segments));
}

/** The first of these parameters that the address has. Recruiting platforms add theirs before or after the hash. */
export function parameter(...names: string[]): string | undefined {
  const queries = [location.hash.replace(/^[^?&]*/, ""), location.search];
  const values = queries.flatMap((query) => names.map((name) => new URLSearchParams(query).get(name)));
  return values.find(Boolean) ?? undefined;
}
