import { use, useRef, useState } from "react";
import { RefusedError, type Receipt } from "../../../client/common.js";
import { notify, placesAround, type Notice } from "../ui/notice.js";
import { RefusalContext, wordFailure, type Problem } from "../ui/problems.js";
import { DOUBLE_TAP_MS, shieldTap } from "../ui/shield.js";

/** One action's receipt, or several steps that throw if one is refused. They may end in a notice of their own. */
export type Sent = Promise<Receipt | Notice | void>;

interface Move {
  readonly send: () => Sent;
  /** The button or form. Notices stand next to it. */
  readonly control: Element | null;
  /** What to say if it counts. */
  readonly done?: string;
  readonly onApplied?: () => void;
  /** Shows what problems it can, and returns the others. */
  readonly onProblems?: (problems: Problem[]) => Problem[];
}

/** Sends one move at a time, and says why if it is refused. */
export function useMove(): { isBusy: boolean; make: (move: Move) => void } {
  const words = use(RefusalContext);
  const [isBusy, setIsBusy] = useState(false);
  // Two events can come before the next render.
  const isUnderWay = useRef(false);

  async function settle({ send, done, onApplied, onProblems }: Move): Promise<Notice | null> {
    try {
      const answer = await send();
      if (answer && "refusal" in answer) throw new RefusedError(answer.refusal);
      onApplied?.();
      if (answer && "tone" in answer) return answer;
      return done ? { tone: "good", text: done } : null;
    } catch (error) {
      const problems = wordFailure(error, words);
      const [first] = onProblems?.(problems) ?? problems;
      return first ? { tone: "bad", text: first.text } : null;
    }
  }

  function make(move: Move): void {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setIsBusy(true);
    notify(null);
    const places = placesAround(move.control);
    const shieldAgain = shieldTap();
    const settled = settle(move).then((notice) => {
      if (notice) notify(notice, places);
      shieldAgain();
    });
    const rested = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    void Promise.all([settled, rested]).then(() => {
      isUnderWay.current = false;
      setIsBusy(false);
    });
  }

  return { isBusy, make };
}
