import type { ReactNode } from "react";
import { resultOf } from "../../../../client/index.js";
import { useClient } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { goTo, link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { Choice, Field } from "../../ui/fields.js";
import { NumberField } from "../../ui/NumberField.js";
import { Form, type Entries } from "../../ui/Form.js";
import { LinkList } from "../../ui/LinkList.js";
import { Page } from "../../ui/Page.js";
import { worldText } from "../wording.js";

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
  return (
    <Page game="football" title="Create a world" parent={{ href: link("football"), title: "Football" }}>
      <Card>
        <Form submit="Create the world" send={create}>
          <Field label="World name" name="name" defaultValue="Sunday League" required />
          <div className="pair">
            <NumberField label="Computer clubs" name="npcClubs" defaultValue={20} required />
            <Field label="Time zone" name="timeZone" defaultValue={timeZone} required />
          </div>
          <Choice
            type="checkbox"
            name="inviteOnly"
            label="By invitation"
            about="Founding a club takes the join code."
          />
        </Form>
      </Card>
      <LinkList title="Run a world" links={worlds} />
    </Page>
  );
}
