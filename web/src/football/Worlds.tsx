import type { ReactNode } from "react";
import { useClient } from "../backend/session.js";
import { useLive } from "../backend/useLive.js";
import { link } from "../shell/route.js";
import { Card } from "../ui/Card.js";
import { Page } from "../ui/Page.js";
import { LinkRow, Rows } from "../ui/Rows.js";
import { t } from "../ui/text.js";
import { worldText } from "./wording.js";

export default function Worlds(): ReactNode {
  const worlds = useLive(useClient().footballWorlds());
  return (
    <Page
      game="football"
      title={t("Football worlds")}
      lead={t("Found a club, pick your team, and climb the table.")}
    >
      <Card title={t("Choose a world")}>
        <Rows empty={t("There is no world yet.")}>
          {worlds?.map(({ id, data }) => (
            <LinkRow key={id} href={link("football", id)} title={data.name} about={worldText(data)} />
          ))}
        </Rows>
      </Card>
      <a className={worlds?.length === 0 ? "button" : "button quiet"} href={link("host", "football")}>
        {t("Create a world")}
      </a>
    </Page>
  );
}
