import { lazy, Suspense, type ReactNode } from "react";
import { Loading } from "../../../ui/Loading.js";
import type { Tab } from "../../../ui/Tabs.js";
import { t } from "../../../ui/text.js";

// They bring the game's rules and the file formats along, which the other screens can do without.
const Projector = lazy(() => import("./Projector.js"));
const TakeAways = lazy(() => import("./TakeAways.js"));

interface Subject {
  readonly name: string;
  readonly tables: readonly string[];
  /** The way to delete it, under its downloads. */
  readonly removal: ReactNode;
}

/** The tabs that a table and a workshop share. */
export function debriefTabs({ name, tables, removal }: Subject): Tab[] {
  const loaded = (screen: ReactNode): ReactNode => <Suspense fallback={<Loading />}>{screen}</Suspense>;
  const data = (
    <>
      <TakeAways name={name} tables={tables} />
      {removal}
    </>
  );
  return [
    {
      name: "debrief",
      title: t("Debrief"),
      content: loaded(<Projector tables={tables} />),
    },
    { name: "data", title: t("Data"), content: loaded(data) },
  ];
}
