import { useId, type ReactNode } from "react";

export type Tone = "good" | "bad" | "warn";

interface CardProps {
  readonly title?: string;
  readonly tone?: Tone;
  readonly children?: ReactNode;
}

export function Card({ title, tone, children }: CardProps): ReactNode {
  const id = useId();
  return (
    <section className="card" data-tone={tone} aria-labelledby={title && id}>
      {title && <h2 id={id}>{title}</h2>}
      {children}
    </section>
  );
}

/** Cards side by side where the screen is wide, and under each other on a phone. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className="columns">{children}</div>;
}

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}
