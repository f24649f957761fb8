import type { ReactNode } from "react";
import { useClient } from "../backend/session.js";
import { useLive } from "../backend/useLive.js";
import { link } from "../shell/route.js";
import { Card } from "../ui/Card.js";
import { Page } from "../ui/Page.js";
import { LinkRow, Rows } from "../ui/Rows.js";
import { worldText } from "./wording.js";

export default function Worlds(): ReactNode {
  const worlds = useLive(useClient().footballWorlds());
  return (
    <Page
      game="football"
      title="Football worlds"
      lead="Found a club, and trade with people and computer clubs."
    >
      <Card title="Choose a world">
        <Rows empty="There is no world yet.">
          {worlds?.map(({ id, data }) => (
            <LinkRow key={id} href={link("football", id)} title={data.name} about={worldText(data)} />
          ))}
        </Rows>
      </Card>
      <a className={worlds?.length === 0 ? "button" : "button quiet"} href={link("host", "football")}>
        Create a world
      </a>
    </Page>
  );
}
