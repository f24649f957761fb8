import type { ReactNode } from "react";
import { t } from "./text.js";

export interface Tab {
  /** In the address, which is the same in every language. Without it, the title in lower case. */
  readonly name?: string;
  readonly title: string;
  /** How many things wait there. */
  readonly alerts?: number;
  readonly content: ReactNode;
}

interface TabsProps {
  /** The address that each tab's name is added to. */
  readonly base: string;
  readonly current: string | undefined;
  readonly tabs: readonly Tab[];
}

const nameOf = ({ name, title }: Tab): string => name ?? title.toLowerCase();

/** Only the open tab is mounted, so only it listens to the server. */
export function Tabs({ base, current, tabs }: TabsProps): ReactNode {
  const open = tabs.find((tab) => nameOf(tab) === current) ?? tabs[0];
  return (
    <>
      <nav className="tabs" aria-label={t("Sections")}>
        {tabs.map((tab) => (
          <a
            onClick={() => scrollTo(0, 0)}
            key={tab.title}
            href={`${base}/${nameOf(tab)}`}
            aria-current={tab === open ? "page" : undefined}
          >
            {tab.title} {Boolean(tab.alerts) && <span className="alerts">{tab.alerts}</span>}
          </a>
        ))}
      </nav>
      {open?.content}
    </>
  );
}
