import type { ReactNode } from "react";
import { Loading } from "./Loading.js";

interface RowsProps {
  /** What to say when there are none. */
  readonly empty?: string;
  /** Undefined while they load. */
  readonly children: ReactNode[] | undefined;
}

export function Rows({ empty, children }: RowsProps): ReactNode {
  if (!children) return <Loading />;
  return children.length > 0 ? <ul className="rows">{children}</ul> : <p className="muted">{empty}</p>;
}

interface RowProps {
  readonly before?: ReactNode;
  readonly title: ReactNode;
  readonly about?: ReactNode;
  readonly after?: ReactNode;
  readonly children?: ReactNode;
}

function Line({ before, title, about, after }: RowProps): ReactNode {
  return (
    <span className="line">
      {before}
      <span className="words">
        <strong>{title}</strong>
        {about && <small>{about}</small>}
      </span>
      {after}
    </span>
  );
}

export function Row({ children, ...line }: RowProps): ReactNode {
  return (
    <li>
      <Line {...line} />
      {children}
    </li>
  );
}

/** A row whose children show when it is opened. */
export function FoldedRow({ children, ...line }: RowProps): ReactNode {
  return (
    <li>
      <details>
        <summary>
          <Line {...line} />
        </summary>
        <div className="stack">{children}</div>
      </details>
    </li>
  );
}

export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className="fold">
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
