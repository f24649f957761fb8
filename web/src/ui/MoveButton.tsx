import { useRef, type ReactNode } from "react";
import { useMove, type Sent } from "../shell/useMove.js";
import { QuestionDialog, useAsking, type Question } from "./Question.js";

interface MoveButtonProps {
  readonly send: () => Sent;
  /** What to say once the move counts, where the screen would not show it. */
  readonly done?: string;
  readonly confirm?: Question;
  /** The full name, where several buttons have the same text. */
  readonly label?: string;
  readonly quiet?: boolean;
  readonly small?: boolean;
  readonly disabled?: boolean;
  readonly children: ReactNode;
}

export function MoveButton(props: MoveButtonProps): ReactNode {
  const { send, done, confirm: question, label, quiet, small, disabled, children } = props;
  const button = useRef<HTMLButtonElement>(null);
  const { isBusy, make } = useMove();
  const [isAsking, setIsAsking] = useAsking<true>();

  function answer(isYes: boolean): void {
    setIsAsking();
    if (isYes) make({ send, done, control: button.current });
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        className={[quiet && "quiet", small && "small"].filter(Boolean).join(" ")}
        aria-label={label}
        // Unlike `disabled`, this keeps the keyboard's focus on the button while its move is under way.
        aria-disabled={isBusy}
        disabled={disabled}
        onClick={() => (question && !isBusy ? setIsAsking(true) : answer(true))}
      >
        {children}
      </button>
      {isAsking && question && <QuestionDialog {...question} answer={answer} />}
    </>
  );
}
