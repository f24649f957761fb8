import { useEffect, useReducer, useSyncExternalStore, type ReactNode } from "react";
import { createPortal } from "react-dom";
import type { Tone } from "./Card.js";

export interface Notice {
  readonly tone: Tone;
  readonly text: string;
}

interface Placed extends Notice {
  /** The elements around the control that it is about, innermost first. */
  readonly places: readonly Element[];
}

const listeners = new Set<() => void>();
let current: Placed | null = null;

/** Where a notice about this control may stand. Asked at the tap, since the control may be gone by the answer. */
export function placesAround(control: Element | null): Element[] {
  const place = control?.closest("form, .rows > li, .card");
  return place ? [place, ...placesAround(place.parentElement)] : [];
}

/** Shows one message, until the next move, the next moment of the game or the next address. */
export function notify(notice: Notice | null, places: readonly Element[] = []): void {
  current = notice && { ...notice, places };
  listeners.forEach((listener) => listener());
}

addEventListener("hashchange", () => notify(null));

function watchNotice(changed: () => void): () => void {
  listeners.add(changed);
  return () => listeners.delete(changed);
}

const reveal = (element: Element | null): void => element?.scrollIntoView({ block: "nearest" });

/** Puts the notice in the innermost of its places that is still there, or else at the top of the page. */
export function Notices(): ReactNode {
  const notice = useSyncExternalStore(watchNotice, () => current);
  const [, moveOutwards] = useReducer((moves: number) => moves + 1, 0);
  const place = notice?.places.find(({ isConnected }) => isConnected);
  useEffect(() => {
    if (!place) return;
    const observer = new MutationObserver(() => place.isConnected || moveOutwards());
    observer.observe(document.body, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [place]);
  if (!notice) return null;
  const { tone, text } = notice;
  const shown = (
    <p
      key={text}
      ref={reveal}
      className="notice"
      data-tone={tone}
      role={tone === "good" ? "status" : "alert"}
    >
      {text}
    </p>
  );
  return place ? createPortal(shown, place) : shown;
}
