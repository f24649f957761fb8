import { useEffect, useRef, type ReactNode } from "react";
import { link } from "../shell/route.js";

export type Game = "flood" | "market" | "football";

interface PageProps {
  /** Chooses the colours. */
  readonly game?: Game;
  readonly title: string;
  readonly lead?: ReactNode;
  /** Beside the title: a countdown, or a club's shirt. */
  readonly aside?: ReactNode;
  /** Under the title: the steps of a round, or the figures that matter throughout. */
  readonly summary?: ReactNode;
  /** Such as the step of a round. When it changes, the page starts again from the top. */
  readonly moment?: string;
  readonly parent?: { readonly href: string; readonly title: string };
  readonly children: ReactNode;
}

export function Page({ game, title, lead, aside, summary, moment, parent, children }: PageProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // A new screen starts at its heading, for keyboards and screen readers as for the eye.
  useEffect(() => {
    document.title = `${title} · Roundkeeper`;
    heading.current?.focus({ preventScroll: true });
  }, [title]);
  useEffect(() => {
    // The control that had the focus may have gone with the last step.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title, moment]);
  return (
    <div className="page" data-game={game}>
      <header>
        <nav aria-label="Breadcrumb">
          <a href={link()}>Roundkeeper</a>
          {parent && <a href={parent.href}>{parent.title}</a>}
        </nav>
        <div className="masthead">
          <div>
            <h1 ref={heading} tabIndex={-1}>
              {title}
            </h1>
            <p aria-live="polite">{lead}</p>
          </div>
          {aside}
        </div>
        {summary}
      </header>
      <main>{children}</main>
    </div>
  );
}
