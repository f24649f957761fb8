import { isValidElement, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { Loading } from "./Loading.js";

/** About how long it takes to see that a row has moved, and to stop a finger that is on its way. */
const STEADY_MS = 500;

interface RowsProps {
  /** What to say when there are none. */
  readonly empty?: string;
  /** Undefined while they load. */
  readonly children: ReactNode[] | undefined;
}

/** When a row takes another's place, the list ignores taps for a moment. */
export function Rows({ empty, children }: RowsProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const order = children?.map((row) => (isValidElement(row) ? `${row.key},` : "")).join("") ?? "";
  const lastOrder = useRef(order);
  useLayoutEffect(() => {
    const hasSlid = !order.startsWith(lastOrder.current) && !lastOrder.current.startsWith(order);
    lastOrder.current = order;
    if (hasSlid) list.current?.animate({ pointerEvents: ["none", "none"] }, STEADY_MS);
  }, [order]);
  if (!children) return <Loading />;
  return children.length > 0 ? (
    <ul ref={list} className="rows">
      {children}
    </ul>
  ) : (
    <p className="muted">{empty}</p>
  );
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

/** A row that is a link from edge to edge. */
export function LinkRow({ href, title, children, ...line }: RowProps & { href: string }): ReactNode {
  return (
    <li>
      <div className="linked">
        <Line {...line} title={<a href={href}>{title}</a>} />
      </div>
      {children}
    </li>
  );
}

interface DetailsProps {
  readonly summary: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Its children are mounted only while it is open, so a closed one listens to nothing. */
function Details({ summary, className, children }: DetailsProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details className={className} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  );
}

/** A row whose children show when it is opened. */
export function FoldedRow({ children, ...line }: RowProps): ReactNode {
  return (
    <li>
      <Details summary={<Line {...line} />}>{children}</Details>
    </li>
  );
}

export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Details className="fold" summary={title}>
      {children}
    </Details>
  );
}
