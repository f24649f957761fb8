import type { ReactNode } from "react";
import { useClient } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { link } from "../../shell/route.js";
import { Card, Columns } from "../../ui/Card.js";
import { dateTime, dotted } from "../../ui/format.js";
import { LinkList } from "../../ui/LinkList.js";
import { Page } from "../../ui/Page.js";
import { t } from "../../ui/text.js";
import { tablesText } from "../wording.js";
import { NewWorkshop } from "./NewWorkshop.js";
import { useScenarios } from "./scenarios/library.js";

export default function Workshops(): ReactNode {
  const workshops = useLive(useClient().hosted("floodWorkshops"));
  const scenarios = useScenarios();
  const links = workshops
    ?.toSorted((a, b) => Number(b.data.createdAt) - Number(a.data.createdAt))
    .map(({ id, data }) => ({
      href: link("host", "workshop", id),
      title: data.name,
      about: dotted(tablesText(data.tables.length), dateTime(Number(data.createdAt))),
    }));
  return (
    <Page
      game="flood"
      title={t("Flood workshops")}
      lead={t("You lead the tables. Players join from their phones.")}
    >
      <Columns>
        <Card title={t("New workshop")}>
          <NewWorkshop scenarios={scenarios} />
        </Card>
        <div className="stack">
          <Card title={t("Your own scenario")}>
            <p>
              {t(
                "Change the houses, prices, news or questions in Excel, and see how the game balances before anyone plays it.",
              )}
            </p>
            <a className="button quiet" href={link("host", "scenarios")}>
              {t("Scenarios")}
            </a>
          </Card>
          <Card title={t("Several groups")}>
            <a className="button quiet" href={link("host", "compare")}>
              {t("Compare workshops")}
            </a>
          </Card>
          <LinkList title={t("Your workshops")} links={links} />
        </div>
      </Columns>
    </Page>
  );
}
