import type { ReactNode } from "react";
import { resultOf } from "../../../../client/common.js";
import { useClient } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { goTo, link } from "../../shell/route.js";
import { Card, Columns } from "../../ui/Card.js";
import { Choice, Field, Select } from "../../ui/fields.js";
import { Form, type Entries } from "../../ui/Form.js";
import { LinkList } from "../../ui/LinkList.js";
import { NumberField } from "../../ui/NumberField.js";
import { Page } from "../../ui/Page.js";
import { t } from "../../ui/text.js";
import { worldText } from "../wording.js";

const MOST_NPC_CLUBS = 50_000;
const MANY_NPC_CLUBS = 1000;

export default function NewWorld(): ReactNode {
  const client = useClient();
  const worlds = useLive(client.footballWorlds())?.map(({ id, data }) => ({
    href: link("host", "football", id),
    title: data.name,
    about: worldText(data),
  }));

  async function create(form: Entries): Promise<void> {
    const world = client.footballWorld();
    await resultOf(
      world.act("create", {
        name: form.text("name"),
        npcClubs: form.number("npcClubs"),
        timeZone: form.text("timeZone"),
        inviteOnly: form.has("inviteOnly"),
      }),
    );
    goTo("host", "football", world.id);
  }

  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const zones = [...new Set([timeZone, ...Intl.supportedValuesOf("timeZone")])].sort();
  return (
    <Page
      game="football"
      title={t("Create a world")}
      parent={{ href: link("football"), title: t("Football") }}
    >
      <Columns>
        <Card>
          <Form
            submit={t("Create the world")}
            send={create}
            initial={{ name: t("Sunday League"), npcClubs: 16, timeZone }}
          >
            <Field label={t("World name")} name="name" required />
            <NumberField
              label={t("Computer clubs")}
              name="npcClubs"
              max={MOST_NPC_CLUBS}
              hint={t("A division holds 20 clubs. More are made to fill it, and they make room for people.")}
              query={(clubs) =>
                clubs > MANY_NPC_CLUBS
                  ? t("{clubs} clubs take long to found, and cost more to run.", { clubs })
                  : undefined
              }
              required
            />
            <Select
              label={t("Time zone")}
              name="timeZone"
              hint={t("A game week lasts a day, and opens at 06:00 there.")}
              options={zones.map((zone) => [zone, zone.replaceAll("_", " ")] as const)}
            />
            <Choice
              type="checkbox"
              name="inviteOnly"
              label={t("By invitation")}
              about={t("Founding a club takes the join code.")}
            />
          </Form>
        </Card>
        <LinkList title={t("Run a world")} links={worlds} />
      </Columns>
    </Page>
  );
}
