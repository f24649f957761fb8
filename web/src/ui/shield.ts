// A move often puts another button where its own was: the next stage's, or the next row's. The second half of a
// double tap must not land on it, so for a moment an invisible patch covers the spot that was tapped.

/** Longer than a slow double tap. */
export const DOUBLE_TAP_MS = 700;

/** Long enough to notice that the screen has changed. */
const REACTION_MS = 400;

let lastTap: MouseEvent | undefined;
addEventListener("click", (event) => (lastTap = event), { capture: true });

function cover({ clientX, clientY }: MouseEvent, duration: number): void {
  const patch = Object.assign(document.createElement("div"), { className: "shield", popover: "manual" });
  Object.assign(patch.style, { left: `${clientX}px`, top: `${clientY}px` });
  // All that is outside an open dialog ignores taps, the patch too.
  (document.querySelector("dialog[open]") ?? document.body).append(patch);
  patch.showPopover?.();
  setTimeout(() => patch.remove(), duration);
}

/** Covers the spot of the tap that is being handled. Call what it returns when a late answer changes the screen. */
export function shieldTap(): () => void {
  const tap = lastTap;
  // A key that presses a button counts no clicks.
  if (!tap?.detail) return () => undefined;
  cover(tap, DOUBLE_TAP_MS);
  return () => cover(tap, REACTION_MS);
}
