// Addresses live in the hash, so any static host serves them.
import type { ComponentType } from "react";
import { useHashLocation } from "wouter/use-hash-location";
import type { RefusalWords } from "../ui/problems.js";

/** What a game adds to the app. */
export interface GameScreens {
  /** By pattern, such as "/flood/:id/:tab?". Those under /host are for signed-in hosts. */
  readonly routes: Readonly<Record<string, ComponentType<{ id: string; tab?: string }>>>;
  readonly refusals: RefusalWords;
}

/** The router's location. Recruiting platforms add "?id=…" or "&id=…" to a link, which is no part of its path. */
export function usePath(): ReturnType<typeof useHashLocation> {
  const [path, navigate] = useHashLocation();
  return [path.replace(/[?&].*/, ""), navigate];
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
