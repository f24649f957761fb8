import type { LucideIcon } from "lucide-react";
import { useId, type CSSProperties, type ReactNode } from "react";

const CONFETTI = 18;

interface MomentProps {
  readonly icon: LucideIcon;
  readonly title: string;
  /** Without it the news is told as plainly as any other. */
  readonly cheers?: boolean;
  readonly children?: ReactNode;
}

/** Something that has just happened, and deserves a look. */
export function Moment({ icon: Icon, title, cheers, children }: MomentProps): ReactNode {
  const id = useId();
  return (
    <section className="moment" data-cheers={cheers} aria-labelledby={id}>
      {cheers &&
        Array.from({ length: CONFETTI }, (_, index) => (
          <i key={index} style={{ "--i": index } as CSSProperties} />
        ))}
      <Icon />
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}
