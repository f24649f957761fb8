import { ChevronLeft, House, Languages } from "lucide-react";
import { createContext, useEffect, useRef, type ReactNode } from "react";
import { link } from "../shell/route.js";
import { Notices, notify } from "./notice.js";
import { language, LANGUAGES, switchLanguage, t } from "./text.js";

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
  /** Such as the step of a round. When it changes, the page starts from the top, and its notices and questions go. */
  readonly moment?: string;
  readonly parent?: { readonly href: string; readonly title: string };
  readonly children: ReactNode;
}

export const MomentContext = createContext<string | undefined>(undefined);

function LanguageSwitch(): ReactNode {
  return (
    <span className="language">
      <Languages />
      <select
        aria-label={t("Language")}
        value={language}
        onChange={({ target }) => switchLanguage(target.value)}
      >
        {LANGUAGES.map((code) => (
          <option key={code} value={code} lang={code}>
            {new Intl.DisplayNames(code, { type: "language" }).of(code)}
          </option>
        ))}
      </select>
    </span>
  );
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
  useEffect(() => () => notify(null), [moment]);
  return (
    <div className="page" data-game={game}>
      <header>
        <nav aria-label={t("Breadcrumb")}>
          <a href={link()}>
            <House />
            <span>Roundkeeper</span>
          </a>
          {parent && (
            <a href={parent.href}>
              <ChevronLeft />
              <span>{parent.title}</span>
            </a>
          )}
        </nav>
        <div className="masthead">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          <p aria-live="polite">{lead}</p>
        </div>
        {aside}
        <LanguageSwitch />
        {summary && <div className="summary">{summary}</div>}
      </header>
      <main>
        <Notices />
        <MomentContext value={moment}>{children}</MomentContext>
      </main>
    </div>
  );
}
