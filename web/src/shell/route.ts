// Addresses live in the hash, so any static host serves them.
import type { ComponentType } from "react";
import { useHashLocation } from "wouter/use-hash-location";
import type { RefusalWords } from "../ui/problems.js";

export interface ScreenProps {
  readonly id: string;
  readonly tab?: string;
  readonly collection?: string;
}

/** What a game adds to the app. */
export interface GameScreens {
  /** By pattern, such as "/flood/:id/:tab?". Those under /host are for signed-in hosts. */
  readonly routes: Readonly<Record<string, ComponentType<ScreenProps>>>;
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

/** The address's parameters. Recruiting platforms add theirs before or after the hash. */
export function parameters(): Record<string, string> {
  const queries = [location.search, location.hash.replace(/^[^?&]*/, "")];
  return Object.fromEntries(
    queries.flatMap((query) => [...new URLSearchParams(query)]).filter(([, value]) => value),
  );
}

/** The first of these parameters that the address has, in any letter case. */
export function parameter(...names: string[]): string | undefined {
  const given = new Map(Object.entries(parameters()).map(([name, value]) => [name.toLowerCase(), value]));
  return names.map((name) => given.get(name.toLowerCase())).find(Boolean);
}

/** Takes a participant's id out of the address, and so out of the browser's history. The app's own parameters stay. */
export function dropParameters(): void {
  const own = [...new URLSearchParams(location.search)].filter(([name]) => ["player", "lang"].includes(name));
  const address = Object.assign(new URL(location.href), { search: new URLSearchParams(own).toString() });
  history.replaceState(null, "", address);
}
