import { use, useEffect, useId, useRef, useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { MomentContext } from "./Page.js";
import { shieldTap } from "./shield.js";
import { t } from "./text.js";

/** Asked before a move that cannot be undone. */
export interface Question {
  readonly title: string;
  /** What will happen, with its amounts. */
  readonly body?: ReactNode;
  /** The button that goes ahead. It names the deed: "Remove Ann", not "OK". */
  readonly yes: string;
  /** For a move that destroys something. */
  readonly grave?: boolean;
}

/** A question lapses when the game moves on, since its answer would then mean something else. */
export function useAsking<T>(): [T | undefined, (about?: T) => void] {
  const moment = use(MomentContext);
  const [asked, setAsked] = useState<{ moment?: string; about?: T }>({ moment });
  if (asked.moment !== moment) setAsked({ moment });
  return [asked.about, (about) => setAsked({ moment, about })];
}

export function QuestionDialog(props: Question & { answer: (isYes: boolean) => void }): ReactNode {
  const { title, body, yes, grave, answer } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    dialog.current?.showModal();
    shieldTap();
  }, []);

  function close(isYes: boolean): void {
    // Closing gives the focus back to the button that asked.
    dialog.current?.close();
    if (!isYes) shieldTap();
    answer(isYes);
  }

  return createPortal(
    <dialog
      ref={dialog}
      className="card"
      role="alertdialog"
      aria-labelledby={id}
      aria-describedby={`${id}-body`}
      onCancel={() => answer(false)}
    >
      <h2 id={id}>{title}</h2>
      <div id={`${id}-body`} className="stack">
        {typeof body === "string" ? <p>{body}</p> : body}
      </div>
      <div className="buttons">
        <button type="button" className="quiet" onClick={() => close(false)}>
          {t("Cancel")}
        </button>
        <button type="button" className={grave ? "grave" : undefined} onClick={() => close(true)}>
          {yes}
        </button>
      </div>
    </dialog>,
    document.querySelector("main") ?? document.body,
  );
}
