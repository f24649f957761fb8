import { useState } from "react";
import type { Receipt } from "../../../client/index.js";
import { notify } from "./notice.js";
import { plainWords } from "./plainWords.js";

/** One action's receipt, or several steps that throw if one is refused. */
export type Sent = Promise<Receipt | void>;

interface Mover {
  readonly isBusy: boolean;
  readonly send: (move: () => Sent) => void;
}

/** Sends one move at a time, and says why if it is refused. `done` is said if it counts. */
export function useMove(done?: string): Mover {
  const [isBusy, setIsBusy] = useState(false);

  async function settle(move: () => Sent): Promise<void> {
    const receipt = await move();
    if (receipt && receipt.status !== "applied") notify({ tone: "bad", text: receipt.refusal.message });
    else if (done) notify({ tone: "good", text: done });
  }

  function send(move: () => Sent): void {
    if (isBusy) return;
    setIsBusy(true);
    notify(null);
    settle(move)
      .catch((error: unknown) => notify({ tone: "bad", text: plainWords(error) }))
      .finally(() => setIsBusy(false));
  }

  return { isBusy, send };
}
