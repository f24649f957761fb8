import type { ReactNode } from "react";
import type { FootballWorldContract, Payload } from "../../../client/index.js";
import { parameter } from "../shell/route.js";
import type { Sent } from "../shell/useMove.js";
import { Card } from "../ui/Card.js";
import { Field, Select } from "../ui/fields.js";
import { NumberField } from "../ui/NumberField.js";
import { Form, type Entries } from "../ui/Form.js";
import { words } from "../ui/format.js";
import { Loading } from "../ui/Loading.js";
import { Page } from "../ui/Page.js";
import type { WorldProps } from "./documents.js";

// The world lists the nations and styles that these accept.
type Nation = Payload<FootballWorldContract, "foundClub">["nation"];
type Style = Payload<FootballWorldContract, "appointManager">["style"];

export function FoundClub({ world, root }: WorldProps): ReactNode {
  const found = (form: Entries): Sent =>
    world.act("foundClub", {
      name: form.text("name"),
      nation: form.text("nation") as Nation,
      kit: { primary: form.text("primary"), secondary: form.text("secondary") },
      code: form.optionalText("code"),
    });
  const nations = root.nations.toSorted().map((nation) => [nation, nation] as const);
  return (
    <Page game="football" title="Found your club" lead={`${root.name} · Step 1 of 2`}>
      {root.status === "building" ? (
        <Loading ifSlow="The world’s other clubs are still being founded." />
      ) : (
        <Card>
          <Form submit="Found the club" send={found}>
            <Field label="Club name" name="name" required />
            <Select label="Home nation" name="nation" options={nations} defaultValue="England" />
            <div className="pair">
              <Field label="Shirt colour" name="primary" type="color" defaultValue="#c8102e" />
              <Field label="Trim colour" name="secondary" type="color" defaultValue="#ffffff" />
            </div>
            {root.inviteOnly && (
              <Field
                label="Join code"
                name="code"
                className="code"
                defaultValue={parameter("code")}
                required
              />
            )}
          </Form>
        </Card>
      )}
    </Page>
  );
}

export function AppointManager({ world, root }: WorldProps): ReactNode {
  const appoint = (form: Entries): Sent =>
    world.act("appointManager", {
      name: form.text("name"),
      style: form.text("style") as Style,
      preferredAge: form.optionalNumber("age"),
    });
  return (
    <Page game="football" title="Name your manager" lead={`${root.name} · Step 2 of 2`}>
      <Card>
        <Form submit="Appoint the manager" send={appoint}>
          <Field label="Manager’s name" name="name" required />
          <Select
            label="Playing style"
            name="style"
            options={root.playingStyles.map((style) => [style, words(style)] as const)}
          />
          <NumberField label="Favourite age of signings" name="age" defaultValue={25} />
        </Form>
      </Card>
    </Page>
  );
}
