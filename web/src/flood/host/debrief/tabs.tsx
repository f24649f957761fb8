import { Download, Presentation } from "lucide-react";
import { lazy, Suspense, type ReactNode } from "react";
import { useClient } from "../../../backend/session.js";
import { useAnswer } from "../../../backend/useLive.js";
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

/** A workshop's tables hear of a new facilitator a moment after it does, and deny all reads until then. */
function OnceAdmitted({ tables, children }: Pick<Subject, "tables"> & { children: ReactNode }): ReactNode {
  const client = useClient();
  const places = useAnswer(`places at ${tables.join()}`, () =>
    Promise.all(tables.map((id) => client.floodTable(id).view("members", client.uid).until())),
  );
  return places ? <Suspense fallback={<Loading />}>{children}</Suspense> : <Loading />;
}

/** The tabs that a table and a workshop share. */
export function debriefTabs({ name, tables, removal }: Subject): Tab[] {
  const loaded = (screen: ReactNode): ReactNode => <OnceAdmitted tables={tables}>{screen}</OnceAdmitted>;
  const data = (
    <>
      <TakeAways name={name} tables={tables} />
      {removal}
    </>
  );
  return [
    {
      name: "debrief",
      icon: Presentation,
      title: t("Debrief"),
      content: loaded(<Projector tables={tables} />),
    },
    { name: "data", icon: Download, title: t("Data"), content: loaded(data) },
  ];
}
