import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useParams } from "wouter";
import { Tabs, type Tab } from "../ui/Tabs.js";
import { t } from "../ui/text.js";
import type { WorldProps } from "./documents.js";
import { Match } from "./league/Match.js";
import { Fixtures, Standings } from "./league/Standings.js";

export function leagueTabs(props: WorldProps, ownDivision?: number | null): Tab[] {
  if (!props.root.league) return [];
  return [
    {
      name: "table",
      icon: Trophy,
      destination: t("League"),
      title: t("Table ## of a league"),
      content: <Standings {...props} ownDivision={ownDivision} />,
    },
    { name: "fixtures", title: t("Fixtures"), content: <Fixtures {...props} ownDivision={ownDivision} /> },
  ];
}

/** The open tab, and the match or club that the address names after it. */
export const useSection = (): { tab?: string; item?: string } => useParams();

interface SectionsProps extends WorldProps {
  readonly tabs: readonly Tab[];
  /** A club's page, and the tab that it shows under. */
  readonly club: { readonly under: string; readonly page: (clubId: string) => ReactNode };
  /** What shows above every tab's content. */
  readonly children: ReactNode;
}

/** Tabs, where a match's report or a club's page takes the place of the list that leads to it. */
export function Sections({ tabs, club, children, ...props }: SectionsProps): ReactNode {
  const { tab, item } = useSection();
  const page = item && { match: <Match {...props} matchId={item} />, clubs: club.page(item) }[tab ?? ""];
  const current = page ? { match: "fixtures", clubs: club.under }[tab ?? ""] : tab;
  const contentOf = ({ content }: Tab): ReactNode => (
    <>
      {children}
      {page ?? content}
    </>
  );
  return (
    <Tabs
      base={props.base}
      current={current}
      tabs={tabs.map((one) => ({ ...one, content: contentOf(one) }))}
    />
  );
}
