import type { ReactNode } from "react";
import { useMove, type Sent } from "../shell/useMove.js";

interface MoveButtonProps {
  readonly send: () => Sent;
  /** What to say once the move counts, where the screen would not show it. */
  readonly done?: string;
  /** A question to ask first, for a move that cannot be undone. */
  readonly confirm?: string;
  /** The full name, where several buttons have the same text. */
  readonly label?: string;
  readonly quiet?: boolean;
  readonly small?: boolean;
  readonly disabled?: boolean;
  readonly children: ReactNode;
}

export function MoveButton(props: MoveButtonProps): ReactNode {
  const { send, done, confirm, label, quiet, small, disabled, children } = props;
  const move = useMove(done);
  return (
    <button
      type="button"
      className={[quiet && "quiet", small && "small"].filter(Boolean).join(" ")}
      aria-label={label}
      // Unlike `disabled`, this keeps the keyboard's focus on the button while its move is under way.
      aria-disabled={move.isBusy}
      disabled={disabled}
      onClick={() => (!confirm || window.confirm(confirm)) && move.send(send)}
    >
      {children}
    </button>
  );
}
