import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "./text.js";

export interface Tab {
  /** In the address, which is the same in every language. */
  readonly name: string;
  readonly title: string;
  /** A tab with an icon is a destination. One without lies under the destination before it. */
  readonly icon?: LucideIcon;
  /** What the destination is called, if other tabs lie under it. */
  readonly destination?: string;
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

const Alerts = ({ of }: { of: readonly Tab[] }): ReactNode => {
  const count = of.reduce((sum, { alerts = 0 }) => sum + alerts, 0);
  return count > 0 && <span className="alerts">{count}</span>;
};

/** Only the open tab is mounted, so only it listens to the server. A phone has the destinations at the bottom. */
export function Tabs({ base, current, tabs }: TabsProps): ReactNode {
  const open = tabs.find(({ name }) => name === current) ?? tabs[0];
  const groups: [Tab, ...Tab[]][] = [];
  for (const tab of tabs) {
    if (tab.icon || groups.length === 0) groups.push([tab]);
    else groups.at(-1)?.push(tab);
  }
  const siblings = groups.find((group) => group.some((tab) => tab === open)) ?? [];
  const linkTo = ({ name }: Tab) => ({ href: `${base}/${name}`, onClick: () => scrollTo(0, 0) });
  return (
    <>
      <nav className="tabs" aria-label={t("Sections")}>
        {groups.map((group) => {
          const [{ name, icon: Icon, title, destination = title }] = group;
          return (
            <a key={name} {...linkTo(group[0])} aria-current={group === siblings ? "page" : undefined}>
              {Icon && <Icon />}
              {destination} <Alerts of={group} />
            </a>
          );
        })}
      </nav>
      {siblings.length > 1 && (
        <nav className="segments" aria-label={t("Pages")}>
          {siblings.map((tab) => (
            <a key={tab.name} {...linkTo(tab)} aria-current={tab === open ? "page" : undefined}>
              {tab.title} <Alerts of={[tab]} />
            </a>
          ))}
        </nav>
      )}
      {open?.content}
    </>
  );
}
